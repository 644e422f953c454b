"""What a server has last said about the people whom the player knows. No I/O."""

from collections import deque
from collections.abc import Callable

from big2.protocol import social as wire
from big2.protocol.social import CONTACTS_PER_PAGE, Contact, SocialReason
from big2.table.room import public_id

_MOST_CONTACTS = 50 * CONTACTS_PER_PAGE
"""More than any honest server lists."""


class ContactBook:
    def __init__(self, ask: Callable[[wire.SocialRequest], None]) -> None:
        self.offered = False
        self.code = ""
        self.recoverable = False
        self.people: dict[str, Contact] = {}
        self.problem: SocialReason | None = None
        self.done: deque[tuple[wire.SocialChange, Contact | None]] = deque(maxlen=8)
        """The changes that the server has made, until whoever shows them takes them."""
        self._ask = ask
        self._pages: list[Contact] = []
        self._unanswered: deque[wire.SocialChange | wire.GetContacts] = deque()
        """A server answers them in order."""

    def connected(self, *, offered: bool, seated: bool) -> None:
        """When a node dies, its players all come back at once, and their tables come first."""
        in_doubt = bool(self._unanswered) or not self.code
        self.offered = offered
        self._unanswered.clear()
        if in_doubt or not seated:
            self.look_up()

    def look_up(self) -> None:
        if self.offered:
            self._unanswered.append(wire.GetContacts())
            self._ask(wire.GetContacts())

    def change(self, change: wire.SocialChange) -> None:
        """The second half of a double tap is dropped."""
        self.problem = None
        if change not in self._unanswered:
            if self.offered:
                self._unanswered.append(change)
            self._ask(change)

    def hear(self, answer: wire.SocialAnswer) -> None:
        match answer:
            case wire.Contacts():
                self._take_page(answer)
            case wire.ContactChanged(contact):
                self._take(contact)
            case wire.SocialDone(contact):
                self._take(contact)
                if isinstance(change := self._answered(), wire.SocialChange):
                    self.done.append((change, contact))
                if isinstance(change, wire.RenewCode):
                    self.look_up()
            case wire.SocialRefused(reason):
                # The list that is on show will do, if a fresh one is refused.
                if not isinstance(self._answered(), wire.GetContacts):
                    self.problem = reason
                if reason is SocialReason.NO_SUCH_PERSON:
                    self.look_up()

    def at(self, table: str, person: str) -> Contact | None:
        """By the id that they have in a table's lobby."""
        return next((c for key, c in self.people.items() if public_id(table, key) == person), None)

    def silenced_at(self, table: str) -> set[str]:
        return {public_id(table, key) for key, c in self.people.items() if c.muted or c.blocked}

    def _answered(self) -> wire.SocialRequest | None:
        return self._unanswered.popleft() if self._unanswered else None

    def _take(self, contact: Contact | None) -> None:
        if contact is not None and len(self.people) < _MOST_CONTACTS:
            self.people[contact.profile.id] = contact

    def _take_page(self, page: wire.Contacts) -> None:
        self._pages = [*self._pages[: page.skip], *page.rows][:_MOST_CONTACTS]
        if not page.more:
            self._answered()
            self.code, self.recoverable = page.code, page.recoverable
            self.people = {contact.profile.id: contact for contact in self._pages}

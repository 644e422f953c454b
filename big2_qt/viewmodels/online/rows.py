"""The player and the lists as the Online screens show them."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from big2.online.client import Searching
from big2.protocol.answers import Account, HistoryEntry, OpenTable, Profile, rules_of
from big2.protocol.view import Player
from big2.wording.lan import match_summary, table_name
from big2.wording.names import player_name, preset_name
from big2.wording.scores import signed
from big2_qt.viewmodels.listed_table import ListedTable
from big2_qt.viewmodels.rows import Row
from big2_qt.wording import online as words
from big2_qt.wording import translate
from big2_qt.wording.history import day_text

Photo = Callable[[str | None], str]


class ListEntry(Row):
    """A person or a match. It shows a rank, an avatar or both."""

    id: str
    name: str
    detail: str
    avatar: int = -1
    picture: str = ""
    rank: int = 0
    note: str = ""
    lit: bool = False
    rematchable: bool = False


class OwnAccount(Row):
    person: ListEntry
    guest: bool
    shares_friends: bool
    seated: bool
    keeping: str
    """Says where the sign-in is kept."""


class SearchStatus(Row):
    summary: str
    others: int
    bots_offered: bool
    bots_accepted: bool


def person_entry(profile: Profile, photo: Photo) -> ListEntry:
    name, record = player_name(Player(profile.name, profile.avatar)), words.record_text(profile)
    return ListEntry(profile.id, name, record, profile.avatar, photo(profile.picture))


def own_account(account: Account, photo: Photo, in_keyring: bool) -> OwnAccount:
    return OwnAccount(
        person=person_entry(account.profile, photo),
        guest=not account.facebook,
        shares_friends=account.shares_friends,
        seated=account.table is not None,
        keeping=words.keeping_text(in_keyring=in_keyring),
    )


def search_status(searching: Searching) -> SearchStatus:
    others = translate("Online", "Others waiting: {count}").format(count=searching.others)
    if not searching.others:
        others = translate("Online", "Nobody else is waiting yet")
    summary = f"{preset_name(searching.preset)} · {others}"
    return SearchStatus(summary, searching.others, searching.bots_offered, searching.bots_accepted)


def leader_entries(leaders: Iterable[Profile], photo: Photo, own_id: str) -> tuple[ListEntry, ...]:
    return tuple(
        replace(
            person_entry(profile, photo),
            rank=rank,
            detail=words.wins_text(profile),
            note=str(profile.rating),
            lit=profile.id == own_id,
        )
        for rank, profile in enumerate(leaders, start=1)
    )


def open_table_row(table: OpenTable) -> ListedTable | None:
    rules = rules_of(table.rules)
    if rules is None:
        return None
    seats = translate("Online", "{taken} of {seats} seats")
    return ListedTable(
        id=table.id,
        name=table_name(table.name, Player(table.host, table.avatar)),
        avatar=table.avatar,
        detail=match_summary(rules, table.rules_name),
        note=seats.format(taken=table.people, seats=rules.players),
        people=table.people,
        seats=rules.players,
    )


def history_entry(match: HistoryEntry) -> ListEntry:
    rules = rules_of(match.rules)
    details = (
        match_summary(rules, match.rules_name) if rules else "",
        ", ".join(match.others) or translate("Online", "Against bots"),
        day_text(match.finished_at),
    )
    note = translate("Online", "Unrated")
    if match.rating_change is not None:
        note = translate("Online", "Rating {change}").format(change=signed(match.rating_change))
    return ListEntry(
        id=match.id,
        name=f"{words.place_text(match)} · {signed(match.total)}",
        rank=match.place,
        detail=" · ".join(filter(None, details)),
        note=note,
        lit=match.place == 1,
        rematchable=bool(match.others),
    )

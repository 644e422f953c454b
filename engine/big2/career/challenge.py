"""A finished deal as a code, with which a friend plays the same cards against the same bots.

A code is `DEAL` and a sealed body (see `big2.rules.sealing`). In version 1 the body is one number,
made of fields that each have a radix of their own, from the lowest: the rules, the hands, the
leader, the bots, the sender's picture, whether they had help, and their score. The sender's seat
is seat 0. A code needs no server, and so proves nothing: it is for friends.
"""

import re
from dataclasses import dataclass, replace
from enum import StrEnum
from hashlib import sha256
from math import comb
from typing import Self

from big2.bots import Bot, Level, Rival, bot_named
from big2.career.occasions import Occasion
from big2.protocol.fields import AVATARS
from big2.protocol.view import Player
from big2.rules import DECK, PRESETS, Cards, Problem, RulesError, Ruleset, score, start
from big2.rules.codes import mentions_code, rules_from_digits, rules_to_code, rules_to_digits
from big2.rules.dealing import has_spare_card
from big2.rules.limits import too_large
from big2.rules.sealing import from_digits, intact_codes, sealed, to_digits
from big2.rules.text import visible
from big2.table.record import DealRecord, MatchRecord
from big2.table.solo import new_record, opponents

PREFIX = "DEAL"
_VERSION = 1
_STARTS_LIKE_ONE = re.compile(rf"{PREFIX}(-\w|\s?\d\w\w)")
_GROUPS = re.compile(r"(\w{4}-){4}")
# Codes are kept for years, so another bot needs another version.
_BOTS: tuple[Bot, ...] = (*Level, *Rival)
_MOST_RULES_DIGITS = 256
_MOST_POINTS = 10**7
# The presets' length, which costs a code nothing.
_USUAL_DEALS = PRESETS["hong-kong"].match_deals


class CodeFault(StrEnum):
    NO_CODE = "no-code"
    MISTYPED = "mistyped"
    RULES_CODE = "rules-code"
    NEWER = "newer"
    TOO_LONG = "too-long"


class ChallengeError(ValueError):
    def __init__(self, fault: CodeFault) -> None:
        super().__init__(fault.value)
        self.fault = fault


@dataclass(frozen=True, slots=True)
class Challenge:
    rules: Ruleset
    hands: tuple[Cards, ...]
    leader: int | None
    bots: tuple[Bot, ...]
    avatar: int
    aided: bool
    """The sender had a hint or an undo."""
    points: int

    @classmethod
    def of(cls, record: MatchRecord, number: int) -> Self:
        """From a finished deal. Hard takes the seats of other people."""
        deal, own, players = record.deals[number - 1], record.own_seat, record.rules.players
        seats = [(own + step) % players for step in range(players)]
        return cls(
            rules=replace(record.rules, match_deals=1, match_points=0),
            hands=tuple(deal.hands[seat] for seat in seats),
            leader=None if deal.leader is None else seats.index(deal.leader),
            bots=tuple(bot_named(record.players[s].bot_level or Level.HARD) for s in seats[1:]),
            avatar=record.players[own].avatar,
            aided=bool(deal.hints or deal.undos),
            points=score(deal.replay(record.rules)).scores[own],
        )

    @property
    def match_id(self) -> str:
        return _match_id(self.rules, self.hands, self.leader)

    def record(self, person: Player) -> MatchRecord:
        players = [person, *opponents(self.rules, person, self.bots)]
        deals = (DealRecord(self.hands, self.leader),)
        return replace(new_record(self.rules, "", players), id=self.match_id, deals=deals)


def challenge_id(record: MatchRecord) -> str:
    """The `match_id` of a challenge with the cards of this match of one deal."""
    return _match_id(record.rules, record.deals[0].hands, record.deals[0].leader)


def _match_id(rules: Ruleset, hands: tuple[Cards, ...], leader: int | None) -> str:
    """The same for everybody who plays these cards, so that a reply finds the deal it answers."""
    deal = f"{rules_to_code(rules)} {leader} {' / '.join(map(str, hands))}"
    return f"{Occasion.CHALLENGE}{sha256(deal.encode()).hexdigest()[:24]}"


def challenge_code(challenge: Challenge) -> str:
    rules, hands = challenge.rules, challenge.hands
    digits = rules_to_digits(replace(rules, match_deals=_USUAL_DEALS))
    fields = [(0, 2)] if len(digits) == 1 else [(1, 2), (len(digits), _MOST_RULES_DIGITS)]
    fields += [(digit, 32) for digit in digits]
    if has_spare_card(rules):
        fields.append((hands.index(max(hands, key=len)), rules.players))
    left = list(DECK)
    for hand in hands:
        places = [place for place, card in enumerate(left) if card in hand]
        rank = sum(comb(place, count) for count, place in enumerate(places, 1))
        fields.append((rank, comb(len(left), len(hand))))
        left = [card for card in left if card not in hand]
    leader = rules.players if challenge.leader is None else challenge.leader
    fields.append((leader, rules.players + 1))
    fields += [(_BOTS.index(bot), len(_BOTS)) for bot in challenge.bots]
    fields += [(challenge.avatar, AVATARS), (challenge.aided, 2), (challenge.points < 0, 2)]
    number = abs(challenge.points)
    for value, radix in reversed(fields):
        number = number * radix + value
    return sealed(PREFIX, _VERSION, to_digits(number, -(-number.bit_length() // 5)))


def challenge_from(text: str) -> Challenge:
    """The first intact code anywhere in `text`. Raises `ChallengeError`."""
    if too_large(text):
        raise ChallengeError(CodeFault.TOO_LONG)
    for version, body in intact_codes(PREFIX, text):
        if version != _VERSION:
            raise ChallengeError(CodeFault.NEWER)
        try:
            return _read(_Fields(from_digits(iter(body), len(body))))
        except ValueError as error:
            newer = isinstance(error, RulesError) and error.problem is Problem.NEWER_CODE
            raise ChallengeError(CodeFault.NEWER if newer else CodeFault.MISTYPED) from None
    if _STARTS_LIKE_ONE.search(text := visible(text).upper()):
        raise ChallengeError(CodeFault.MISTYPED)
    if mentions_code(text):
        raise ChallengeError(CodeFault.RULES_CODE)
    raise ChallengeError(CodeFault.MISTYPED if _GROUPS.search(text) else CodeFault.NO_CODE)


class _Fields:
    def __init__(self, number: int) -> None:
        self.rest = number

    def take(self, radix: int) -> int:
        self.rest, value = divmod(self.rest, radix)
        return value


def _read(fields: _Fields) -> Challenge:
    length = fields.take(_MOST_RULES_DIGITS) if fields.take(2) else 1
    rules = rules_from_digits([fields.take(32) for _ in range(length)])
    rules = replace(rules, match_deals=1, match_points=0)
    taker = fields.take(rules.players) if has_spare_card(rules) else None
    hands: list[Cards] = []
    for seat in range(rules.players):
        hands.append(_read_hand(fields, rules.hand_size + (seat == taker), Cards(sum(hands))))
    seat = fields.take(rules.players + 1)
    leader = None if seat == rules.players else seat
    bots = tuple(_BOTS[fields.take(len(_BOTS))] for _ in hands[1:])
    avatar, aided, lost = fields.take(AVATARS), fields.take(2), fields.take(2)
    start(rules, hands, leader)  # It refuses hands that could not have been dealt.
    if fields.rest > _MOST_POINTS:
        raise ValueError("no deal scores so much")
    points = -fields.rest if lost else fields.rest
    return Challenge(rules, tuple(hands), leader, bots, avatar, bool(aided), points)


def _read_hand(fields: _Fields, size: int, dealt: Cards) -> Cards:
    left = list(DECK - dealt)
    rank, cards = fields.take(comb(len(left), size)), list[int]()
    for place in reversed(range(len(left))):
        if len(cards) < size and rank >= (below := comb(place, size - len(cards))):
            rank -= below
            cards.append(left[place])
    return Cards.of(cards)

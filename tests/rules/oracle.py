"""The rules again, slowly, sharing no code with the engine.

Cards are text such as "TD", a move is a tuple of them, and rules are the plain dictionary of a
rule file. Moves are found by trying every subset of the hand.
"""

from collections import Counter, namedtuple
from functools import cache
from itertools import combinations

RANKS = "3456789TJQKA2"
RUNS = [(RANKS * 2)[first : first + 5] for first in range(len(RANKS))]
FIVE_CARD_KINDS = ["straight", "flush", "full-house", "four-of-a-kind", "straight-flush"]
BOMBS = FIVE_CARD_KINDS[3:]

UNLESS_GIVEN = {"ending": "first-out", "place_points": [5, 3, 2, 0], "two_price": 1}

Play = namedtuple("Play", "kind key deciding cards")


def power(rules, card):
    return RANKS.index(card[0]), rules["suit_order"].index(card[1])


@cache
def shape_of(ranks):
    """How many cards there are of each rank, the most first."""
    return tuple(sorted(Counter(ranks).values(), reverse=True))


@cache
def runs_spelt_by(ranks):
    return [run for run in RUNS if set(run) == set(ranks)]


def identify(rules, cards):
    text = "".join(cards)
    ranks, suits = text[::2], text[1::2]
    shape = shape_of(ranks)
    if len(shape) == len(cards) == 5:
        return identify_five_ranks(rules, cards, ranks, suited=len(set(suits)) == 1)
    if len(shape) > 2:
        return None
    kinds = {
        (1,): "single",
        (2,): "pair",
        (3,): rules["triples"] and "triple",
        (2, 2): rules["two_pair"] and "two-pair",
        (3, 2): "full-house",
        (4,): rules["four_of_a_kind"] == "bare" and "four-of-a-kind",
        (4, 1): rules["four_of_a_kind"] == "with-kicker" and "four-of-a-kind",
    }
    kind = kinds.get(shape)
    if not kind:
        return None
    top = max((c for c in cards if ranks.count(c[0]) == shape[0]), key=lambda c: power(rules, c))
    return Play(kind, power(rules, top) if shape[0] < 3 else RANKS.index(top[0]), top, cards)


def identify_five_ranks(rules, cards, ranks, suited):
    for run in runs_spelt_by(ranks):
        if run in rules["straights"]:
            deciding = cards[ranks.index(rules["straight_tiebreak"].get(run, run[4]))]
            kind = "straight-flush" if suited else "straight"
            key = rules["straights"].index(run), power(rules, deciding)[1]
            return Play(kind, key, deciding, cards)
    if not suited or rules["flushes"] == "banned":
        return None
    top = max(cards, key=lambda card: power(rules, card))
    rank, suit = power(rules, top)
    keys = {
        "suit-first": (suit, rank),
        "top-card-first": (rank, suit),
        "all-ranks": (sorted(map(RANKS.index, ranks), reverse=True), suit),
    }
    return Play("flush", keys[rules["flushes"]], top, cards)


def beats(rules, play, table):
    if rules["bombs"] != "none" and (play.kind in BOMBS or table.kind in BOMBS):
        if table.kind not in BOMBS:
            top_two = list(table.cards) == ["2" + rules["suit_order"][3]]
            return not (top_two and rules["bombs"] == "beat-all-but-top-two")
        if play.kind != table.kind:
            return play.kind == "straight-flush"
    if len(play.cards) != len(table.cards):
        return False
    if play.kind == table.kind:
        return play.key > table.key
    if len(play.cards) == 4:
        return play.kind == "four-of-a-kind"
    stronger = FIVE_CARD_KINDS.index(play.kind) > FIVE_CARD_KINDS.index(table.kind)
    return stronger and rules["five_card_follow"] == "stronger-kind"


def plays_in(rules, hand):
    subsets = (cards for size in range(1, 6) for cards in combinations(sorted(hand), size))
    return [play for cards in subsets if (play := identify(rules, cards))]


def is_thrown_in(rules, hand):
    ranks = "".join(card[0] for card in hand)
    tops, faces = sum(map(ranks.count, "A2")), sum(map(ranks.count, "JQK"))
    weak = {"never": False, "nothing-above-ten": tops + faces == 0}
    weak["weak-hand"] = tops == 0 and faces < 3
    dragon = rules["hand_size"] == len(set(ranks)) == 13
    return weak[rules["redeal"]] or (dragon and rules["dragon"] == "redeal")


class Deal:
    def __init__(self, rules, hands, leader=None):
        self.rules = rules = UNLESS_GIVEN | rules
        self.out = []
        self.seats = range(len(hands))
        self.hands = [set(hand) for hand in hands]
        self.plays = [plays_in(rules, hand) for hand in hands]
        lowest = min(set().union(*hands), key=lambda card: power(rules, card))
        self.opener = lowest if leader is None and rules["opening"] != "free" else None
        [holder] = [seat for seat in self.seats if lowest in hands[seat]]
        self.turn = holder if leader is None else leader
        self.table = self.owner = self.winner = self.payer = None
        self.passed = set()
        self.previous = None  # The last mover, and the moves that were open to them.
        if rules["dragon"] == "wins" and rules["hand_size"] == 13:
            order = [*self.seats[self.turn :], *self.seats[: self.turn]]
            dragons = [seat for seat in order if len({card[0] for card in hands[seat]}) == 13]
            self.winner = dragons[0] if dragons else None

    def following(self):
        locked = self.passed if self.rules["passing"] == "locked-out" else ()
        return next((seat for seat in self.after(self.turn) if seat not in locked), None)

    def after(self, seat):
        order = [*self.seats[seat + 1 :], *self.seats[:seat]]
        return [other for other in order if self.hands[other]]

    def faces_last_card(self):
        return self.following() is not None and len(self.hands[self.following()]) == 1

    def allows(self, play):
        rules, hand, cards = self.rules, self.hands[self.turn], set(play.cards)
        if not cards <= hand or (self.table and not beats(rules, play, self.table)):
            return False
        if self.opener and self.opener not in cards:
            return False
        if self.opener and rules["opening"] == "lowest-alone" and len(cards) > 1:
            return False
        guarding = rules["last_card"] in ("highest-single", "must-beat") and self.faces_last_card()
        if guarding and len(cards) == 1 and cards != {max(hand, key=lambda c: power(rules, c))}:
            return False
        only_twos = cards == hand and all(card[0] == "2" for card in cards)
        if only_twos and rules["finish_on_two"] == "forbidden":
            return self.table is None and len(hand) == 1
        return True

    def legal(self):
        moves = [play.cards for play in self.plays[self.turn] if self.allows(play)]
        obliged = self.rules["last_card"] == "must-beat" and self.faces_last_card()
        if obliged and any(len(move) == 1 for move in moves):
            return moves
        return [*moves, ()] if self.table else moves

    def move(self, cards):
        seat, choices = self.turn, self.legal()
        if cards:
            self.hands[seat] -= set(cards)
            if not self.hands[seat]:
                self.out.append(seat)
                if self.rules["ending"] == "first-out":
                    self.winner, self.payer = seat, self.find_payer(cards)
                elif len(self.after(seat)) == 1:
                    self.winner = self.out[0]
            self.table, self.owner, self.opener = identify(self.rules, cards), seat, None
            if self.rules["passing"] == "re-enter":
                self.passed = set()
        else:
            self.passed.add(seat)
        self.previous = seat, choices
        if self.winner is None and self.passed >= set(self.after(self.owner)):
            leader = self.after(self.owner)[0] if self.owner in self.out else self.owner
            self.turn, self.table, self.passed = leader, None, set()
        else:
            self.turn = self.following()

    def find_payer(self, cards):
        rules = self.rules
        punished = rules["last_card"] in ("pays-for-all", "takes-penalties")
        if not punished or len(cards) != 1 or not self.table:
            return None
        seat, choices = self.previous
        singles = [move[0] for move in choices if len(move) == 1]
        return seat if any(power(rules, c) > power(rules, cards[0]) for c in singles) else None

    def penalty(self, seat):
        rules, hand, finish = self.rules, self.hands[seat], self.table
        if seat == self.winner:
            return 0
        reached = [int(cards) for cards in rules["multipliers"] if int(cards) <= len(hand)]
        worth = sum(rules["two_price"] if card[0] == "2" else 1 for card in hand)
        points = worth * (rules["multipliers"][str(max(reached))] if reached else 1)
        held = {play.kind for play in self.plays[seat] if set(play.cards) <= hand}
        ranks = Counter(card[0] for card in hand)
        times = {
            "held-two": ranks["2"],
            "held-bomb": (4 in ranks.values()) + ("straight-flush" in held),
            "finish-two": bool(finish and finish.deciding[0] == "2"),
            "finish-bomb": bool(finish and finish.kind in BOMBS),
        }
        return points * 2 ** sum(times[double] for double in rules["doubles"])

    def scores(self):
        if self.rules["ending"] == "places":
            *points, last = self.rules["place_points"]
            earned = dict(zip(self.out or [self.winner], points, strict=False))
            return [earned.get(seat, last) for seat in self.seats]
        penalties = [self.penalty(seat) for seat in self.seats]
        if self.payer is not None and self.rules["last_card"] == "takes-penalties":
            penalties = [sum(penalties) * (seat == self.payer) for seat in self.seats]
        scores = [-penalty for penalty in penalties]
        if self.rules["settlement"] == "winner-takes-all":
            scores[self.winner] = sum(penalties)
        if self.rules["settlement"] == "pairwise":
            scores = [sum(other - own for other in penalties) for own in penalties]
        for seat in self.seats:
            if self.payer not in (None, seat) and scores[seat] < 0:
                scores[self.payer] += scores[seat]
                scores[seat] = 0
        return scores

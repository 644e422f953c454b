"""Each reason is checked again here, by brute force and without the code that found it."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations as subsets

import pytest

from big2.review.reasons import Reason, Why, reason_for_better, reason_for_hint
from big2.rules import (
    PASS,
    Board,
    Cards,
    Double,
    SeatView,
    apply,
    beats,
    classify,
    combinations,
    deal,
    legal_moves,
    start,
)
from big2.rules.sampling import random_rules
from tests.review.layouts import hidden_cards, layouts, wins_in_all
from tests.support.deals import HONG_KONG, match_with
from tests.support.played import like_medium

SLOW = (Why.SURE_WIN, Why.UNBEATABLE, Why.HARDER_TO_BEAT, Why.TRIES_FOR_LEAD)


def fewest(rules, hand):
    plays = [play.cards for play in combinations(rules, hand)]
    reached, count = {hand}, 0
    while PASS not in reached:
        # Some play must hold the highest card, so only those need trying.
        reached = {
            left - play
            for left in reached
            for play in plays
            if max(left) in play and not play - left
        }
        count += 1
    return count


def factor(rules, cards):
    return [1, *(times for least, times in rules.multipliers if cards >= least)][-1]


def shapes(rules, five):
    """What a player would call five cards. A straight flush is both of its names."""
    ranks = sorted(str(card)[0] for card in five)
    found = {
        "straight": any(sorted(run) == ranks for run in rules.straights),
        "flush": len({card.suit for card in five}) == 1,
        "full house": sorted(map(ranks.count, set(ranks))) == [2, 3],
    }
    return {name for name in found if found[name]}


def threats(view, move):
    rules, play = view.rules, classify(view.rules, move)
    most = max(count for seat, count in enumerate(view.board.counts) if seat != view.seat)
    theirs = combinations(rules, hidden_cards(view))
    return {each.cards for each in theirs if len(each.cards) <= most and beats(rules, each, play)}


def is_true(reason, view, move, other):
    rules, hand, counts = view.rules, view.hand, view.board.counts
    play, held = classify(rules, move), [each.cards for each in combinations(rules, hand)]
    answers = [each for each in legal_moves(view) if each]
    for_cards = rules.ending == "first-out"
    match reason.why:
        case Why.GOES_OUT:
            return move == hand
        case Why.SURE_WIN | Why.SURE_PLACE:
            if (reason.count or 1) != counts.count(0) + 1:
                return False
            return len(hidden_cards(view)) > 6 or wins_in_all(layouts(view), view.seat, move)
        case Why.OUTSIZES_LAST_CARD:
            rival = reason.seat != view.seat and counts[reason.seat] == 1
            return rival and len(move) > 1 and view.board.to_beat is None
        case Why.GUARDS_LAST_CARD:
            rival = reason.seat != view.seat and counts[reason.seat] == 1
            top = max(map(rules.strength, hand))
            return rival and [rules.strength(card) for card in move] == [top]
        case Why.BLOCKS:
            left = classify(rules, other) or view.board.to_beat
            in_the_way = beats(rules, play, left) or len(move) != len(other)
            return (
                reason.seat != view.seat and counts[reason.seat] == reason.count <= 2 and in_the_way
            )
        case Why.TRIES_FOR_LEAD:
            above = [each for each in threats(view, move) if len(each) == 1]
            return len(move) == 1 and reason.cards == Cards.of(map(max, above))
        case Why.UNBEATABLE:
            return not threats(view, move)
        case Why.LOWERS_MULTIPLIER:
            cheaper = all(factor(rules, n) < factor(rules, len(hand)) for n in range(reason.count))
            return len(hand - move) < reason.count <= len(hand) and cheaper and for_cards
        case Why.SHEDS_TWO:
            return Double.HELD_TWO in rules.doubles and "2" in str(move) and for_cards
        case Why.SHEDS_PRICED_TWO:
            return rules.two_price == reason.count > 1 and "2" in str(move) and for_cards
        case Why.LOOSE_CARD:
            alone = [each for each in held if each & move] == [move]
            return reason.cards == move and alone and not set(str(move)) & set("JQKA2")
        case Why.LEADS_LOW:
            low = not set(str(move)) & set("JQKA2") and max(move) < max(other)
            return low and view.board.to_beat is None
        case Why.SHEDS_CARDS:
            return reason.count == len(move) > max(1, len(other or PASS))
        case Why.LOWEST_ANSWER:
            lower = (beats(rules, play, classify(rules, each)) for each in answers)
            return view.board.to_beat is not None and not any(lower)
        case Why.SHORTEST_WAY:
            return fewest(rules, hand - move) + 1 == fewest(rules, hand)
        case Why.NOTHING_BEATS:
            return not answers
        case Why.ANSWERS_SPLIT:
            return not move and all(
                any(one & each and one - each for one in held) for each in answers
            )
        case Why.ANSWERS_COST_HIGH_CARDS:
            return not move and all(set(str(each)) & set("KA2") for each in answers)
        case Why.SPLITS_ONLY:
            fives = [Cards.of(five) for five in subsets(hand, 5)]
            alike = [five for five in fives if shapes(rules, five) >= shapes(rules, reason.cards)]
            spared = reason.cards == move or not reason.cards & move
            return alike == [reason.cards] and spared and other & alike[0] and alike[0] - other
        case Why.SPLITS_SET:
            cards = reason.cards
            spared = not cards & move or not cards - move
            whole = cards == Cards.of(card for card in hand if card.rank == max(cards).rank)
            counts_as_one = cards in held or len(cards) == 4
            return whole and counts_as_one and cards & other and cards - other and spared
        case Why.FEWER_PLAYS:
            return fewest(rules, hand - other) - fewest(rules, hand - move) == reason.count > 0
        case Why.KEEPS_CARD:
            return len(reason.cards) == 1 and reason.cards & other and not reason.cards & move
        case Why.KEEPS_PLAY:
            return (move, reason.cards) == (PASS, other)
        case Why.KEEPS_FIVE:
            kind = classify(rules, reason.cards).kind
            left = {each.kind for each in combinations(rules, hand - other)}
            return len(reason.cards) == 5 and not reason.cards - (hand - move) and kind not in left
        case Why.HARDER_TO_BEAT:
            return threats(view, move) < threats(view, other)
        case Why.USES_THE_TURN:
            return len(move) == 1 and other == PASS and not set(str(move)) & set("KA2")
        case Why.NO_SIMPLE_FACT:
            return other is not None


@cache
def claims():
    """Reasons for random moves, in deals under random rules."""
    rng, found = random.Random(0), []
    for _ in range(22):
        rules = random_rules(rng)
        game = start(rules, deal(rules, rng))
        while game.board.winner is None:
            view = game.view(game.board.turn)
            moves, chosen = legal_moves(view), like_medium(view, rng)
            move = rng.choice([chosen, rng.choice(moves)])
            found.append((reason_for_hint(view, move), view, move, None))
            if others := [each for each in moves if each != move]:
                other = rng.choice(others)
                found.append((reason_for_better(view, move, other), view, move, other))
            game = apply(game, chosen)
    # Too rare to leave to chance.
    rules, two = replace(HONG_KONG, two_price=3), Cards.parse("2D")
    view = SeatView(rules, 0, Cards.parse("4D 7C 2D"), Board.opening((3, 3, 9, 9), 0))
    return [*found, (reason_for_hint(view, two), view, two, None)]


@pytest.mark.parametrize("why", Why)
def test_every_reason_comes_up_and_is_true(why):
    made = [claim for claim in claims() if claim[0] and claim[0].why is why][
        : 15 if why in SLOW else 60
    ]
    assert made
    assert [claim for claim in made if not is_true(*claim)] == []


def test_breaking_up_the_only_straight_is_named():
    hand = "3D 5C 6D 7H 8S 9C JD JC KH KS AH 2C 2S"
    view = match_with(hand, "4D", moves=["3D", "4D", "pass", "pass"]).game.view(0)
    reason = reason_for_better(view, Cards.parse("AH"), Cards.parse("7H"))
    assert reason == Reason(Why.SPLITS_ONLY, Cards.parse("5C 6D 7H 8S 9C"))


def test_a_straight_with_a_spare_card_is_named_too():
    hand = "3D 5C 6H 7S 8D 8S 9C JD QH KC KS AS 2H"
    view = match_with(hand, "4D", moves=["3D", "4D", "pass", "pass"]).game.view(0)
    reason = reason_for_better(view, Cards.parse("8S"), Cards.parse("7S"))
    assert reason == Reason(Why.KEEPS_FIVE, Cards.parse("5C 6H 7S 8D 9C"))


def test_spending_a_two_in_five_cards_is_a_reason():
    hand, better, made = map(Cards.parse, ("3C 4C 4S JC QH KC AC 2C", "4S", "3C JC KC AC 2C"))
    view = SeatView(HONG_KONG, 0, hand, Board.opening((8, 9, 9, 9), 0, winner_leads=True))
    view = replace(view, rules=replace(HONG_KONG, multipliers=()))
    assert reason_for_better(view, better, made) == Reason(Why.KEEPS_CARD, Cards.parse("2C"))


@pytest.mark.parametrize(
    ("hand", "made"),
    [
        ("3D 5C 5D QC QH AC AD AH 7S 8D TC KS 2S", "AC"),
        ("3D 5C 6D 7H 7S 8S 9C JD JC KH KS AH 2S", "8S"),
        ("3D 4C 5C 6C 7C 8C TD JD QS KH AH 2H 2S", "TD"),
    ],
)
def test_nothing_is_called_the_only_one_when_there_are_two(hand, made):
    view = match_with(hand, "4D", moves=["3D", "4D", "pass", "pass"]).game.view(0)
    assert reason_for_better(view, Cards.parse("2S"), Cards.parse(made)).why is not Why.SPLITS_ONLY


def test_a_rival_on_one_card_calls_for_the_pair():
    view = match_with("3D 5C 5D", moves=["3D", "pass", "pass", "pass"]).game.view(0)
    view = replace(view, board=replace(view.board, counts=(12, 13, 1, 13)))
    reason = reason_for_better(view, Cards.parse("5C 5D"), Cards.parse("5D"))
    assert reason == Reason(Why.OUTSIZES_LAST_CARD, seat=2)

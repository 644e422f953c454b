"""Each reason is checked again here, by brute force and without the code that found it."""

import random
from dataclasses import replace
from functools import cache
from itertools import combinations as subsets

import pytest

from big2.review.reasons import Reason, Why, reason_for_better, reason_for_hint
from big2.rules import (
    PASS,
    Cards,
    Double,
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
from tests.support.deals import match_with
from tests.support.played import like_medium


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


def is_true(reason, view, move, other):
    rules, hand, counts = view.rules, view.hand, view.board.counts
    play, held = classify(rules, move), [each.cards for each in combinations(rules, hand)]
    answers = [each for each in legal_moves(view) if each]
    match reason.why:
        case Why.GOES_OUT:
            return move == hand
        case Why.SURE_WIN:
            return len(hidden_cards(view)) > 6 or wins_in_all(layouts(view), view.seat, move)
        case Why.OUTSIZES_LAST_CARD:
            rival = reason.seat != view.seat and counts[reason.seat] == 1
            return rival and len(move) > 1 and view.board.to_beat is None
        case Why.GUARDS_LAST_CARD:
            rival = reason.seat != view.seat and counts[reason.seat] == 1
            top = max(map(rules.strength, hand))
            return rival and [rules.strength(card) for card in move] == [top]
        case Why.UNBEATABLE:
            most = max(count for seat, count in enumerate(counts) if seat != view.seat)
            theirs = combinations(rules, hidden_cards(view))
            return not any(len(each.cards) <= most and beats(rules, each, play) for each in theirs)
        case Why.LOWERS_MULTIPLIER:
            left = len(hand - move)
            cheaper = (
                factor(rules, reason.count - 1) == factor(rules, left) < factor(rules, len(hand))
            )
            return left < reason.count <= len(hand) and cheaper
        case Why.SHEDS_TWO:
            return Double.HELD_TWO in rules.doubles and "2" in str(move)
        case Why.LOOSE_CARD:
            return reason.cards == move and [each for each in held if each & move] == [move]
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
            whole = fewest(rules, hand)
            return not move and all(fewest(rules, hand - each) >= whole for each in answers)
        case Why.ANSWERS_COST_HIGH_CARDS:
            return not move and all(set(str(each)) & set("KA2") for each in answers)
        case Why.SPLITS_ONLY:
            kind = classify(rules, reason.cards).kind
            alike = [each for each in held if classify(rules, each).kind is kind]
            only = all(one & two for one, two in subsets(alike, 2))
            spared = reason.cards == move or not reason.cards & move
            return only and spared and other not in alike and all(each & other for each in alike)
        case Why.SPLITS_SET:
            cards = reason.cards
            spared = not cards & move or not cards - move
            return cards in held and len(cards) > 1 and cards & other and cards - other and spared
        case Why.FEWER_PLAYS:
            return fewest(rules, hand - other) - fewest(rules, hand - move) == reason.count > 0
        case Why.KEEPS_CARD:
            return len(reason.cards) == 1 and reason.cards & other and not reason.cards & move
        case Why.HARDER_TO_BEAT:
            return beats(rules, play, classify(rules, other))
        case Why.USES_THE_TURN:
            return len(move) == 1 and other == PASS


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
    return found


@pytest.mark.parametrize("why", Why)
def test_every_reason_comes_up_and_is_true(why):
    made = [claim for claim in claims() if claim[0] and claim[0].why is why][:40]
    assert made
    assert [claim for claim in made if not is_true(*claim)] == []


def test_breaking_up_the_only_straight_is_named():
    hand = "3D 5C 6D 7H 8S 9C JD JC KH KS AH 2C 2S"
    view = match_with(hand, "4D", moves=["3D", "4D", "pass", "pass"]).game.view(0)
    reason = reason_for_better(view, Cards.parse("AH"), Cards.parse("7H"))
    assert reason == Reason(Why.SPLITS_ONLY, Cards.parse("5C 6D 7H 8S 9C"))


def test_a_rival_on_one_card_calls_for_the_pair():
    view = match_with("3D 5C 5D", moves=["3D", "pass", "pass", "pass"]).game.view(0)
    view = replace(view, board=replace(view.board, counts=(12, 13, 1, 13)))
    reason = reason_for_better(view, Cards.parse("5C 5D"), Cards.parse("5D"))
    assert reason == Reason(Why.OUTSIZES_LAST_CARD, seat=2)

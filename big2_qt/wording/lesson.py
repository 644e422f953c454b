"""The first lesson's words, in the terms of the rules in force."""

import re

from big2.client.lesson import Gesture, Instruction, LessonStep, Tip
from big2.protocol.view import TableView
from big2.rules import (
    Bombs,
    Card,
    Cards,
    Ending,
    Flushes,
    FourOfAKind,
    Kind,
    Passing,
    Ruleset,
    SeatView,
    Settlement,
    classify,
    opening_card,
    why_illegal,
)
from big2.wording import paragraph, translate, turns
from big2.wording.cards import card_sign, kind_name
from big2.wording.scores import signed

_CARDS_ON_A_LINE = 5


def step_name(step: LessonStep) -> str:
    return {
        LessonStep.SINGLE: translate("Lesson", "A single"),
        LessonStep.PAIR: translate("Lesson", "A pair"),
        LessonStep.FIVE_CARDS: translate("Lesson", "Five cards"),
        LessonStep.PASSING: translate("Lesson", "Passing"),
        LessonStep.LEAD: translate("Lesson", "The lead"),
        LessonStep.SCORE: translate("Lesson", "The score"),
        LessonStep.GESTURES: translate("Lesson", "Gestures"),
    }[step]


def instruction_text(asked: Instruction, view: SeatView, selection: Cards) -> str:
    """It names the cards as well as pointing at them, for those who cannot see the pointers."""
    tip = asked.tip
    if not isinstance(tip, Tip):
        return _last_sentence_unbroken(_gesture(tip)) if tip else ""
    if asked.move and not asked.cards:
        return paragraph(
            _once_selected(tip, view.rules), _unbroken(translate("Lesson", "Press Play."))
        )
    signs = " ".join(map(card_sign, asked.cards))
    tap = translate("Lesson", "Tap {cards}.").format(cards=signs) if signs else ""
    if len(asked.cards) <= _CARDS_ON_A_LINE:
        tap = _unbroken(tap)
    if tip is Tip.NO_PLAY and (refusal := why_illegal(view, selection)):
        reason = turns.refusal(refusal, view, selection)
        return paragraph(translate("Lesson", "Not quite. {reason}.").format(reason=reason), tap)
    return paragraph(_reason(tip, view, asked.move), tap)


def score_text(view: TableView) -> str:
    if view.result is None:
        return ""
    rules, score = view.rules, view.result.score
    points = signed(score.scores[view.seat])
    if score.winner != view.seat:
        outcome = translate("Lesson", "Somebody else went out first, and you score {points}.")
    elif rules.settlement is Settlement.PENALTY and rules.ending is not Ending.PLACES:
        outcome = translate("Lesson", "Well done! You went out first, so you lose nothing.")
    else:
        outcome = translate("Lesson", "Well done! You went out first, and score {points}.")
    if rules.ending is Ending.PLACES:
        rule = translate("Lesson", "The sooner a player goes out, the more their place is worth.")
    elif rules.two_price > 1:
        rule = translate(
            "Lesson", "Each card left is a penalty point, and a 2 counts as {count} cards."
        ).format(count=rules.two_price)
    elif any(penalty.points > penalty.cards for penalty in score.penalties):
        rule = translate(
            "Lesson", "Each card left in a hand is a penalty point, and a bad hand costs extra."
        )
    else:
        rule = translate("Lesson", "Each card left in a hand is a penalty point.")
    match = translate("Lesson", "The highest total wins a match.")
    return paragraph(outcome.format(points=points), rule, match)


def _unbroken(action: str) -> str:
    """What to do stays on one line. Chinese would break beside any character."""
    return re.sub("(?<=[\u4e00-\u9fff])", "\u2060", action.replace(" ", "\u00a0"))


def _last_sentence_unbroken(text: str) -> str:
    return re.sub("[^.。 ][^.。]*[.。]$", lambda last: _unbroken(last[0]), text)


def _reason(tip: Tip, view: SeatView, move: Cards | None) -> str:
    play = classify(view.rules, move) if move else None
    if tip is Tip.OPEN and opening_card(view) is None:
        return translate("Lesson", "Be the first to play all your cards. You open, so start low.")
    if tip is Tip.PASS and view.rules.passing is Passing.LOCKED_OUT:
        return translate(
            "Lesson", "You cannot beat it, so press Pass. You then sit out until the next trick."
        )
    if tip is Tip.FIVE_CARDS and play and play.kind is Kind.FULL_HOUSE:
        return translate(
            "Lesson", "Five cards can go at once. Three of a rank and a pair make a full house."
        )
    return {
        Tip.OPEN: translate(
            "Lesson", "Be the first to play all your cards. The lowest card opens the deal."
        ),
        Tip.BEAT: translate(
            "Lesson", "Beat it with a higher card. 3 is the lowest rank, and 2 is the highest."
        ),
        Tip.PAIR: translate(
            "Lesson", "Nobody beat that, so you start again. Two cards of one rank are a pair."
        ),
        Tip.FIVE_CARDS: translate("Lesson", "Five cards can go at once."),
        Tip.PASS: translate(
            "Lesson", "You cannot beat it, so press Pass. You may play again on your next turn."
        ),
        Tip.WIN_LEAD: translate(
            "Lesson", "Whoever wins a trick leads the next. Win this one with your best."
        ),
        Tip.LEAD: translate(
            "Lesson", "Everyone passed, so the lead is yours. You may play anything."
        ),
        Tip.GO_ON: translate("Lesson", "Keep shedding cards."),
        Tip.GO_OUT: translate("Lesson", "One more play, and you are out."),
        Tip.WATCH: translate("Lesson", "In turn, each player beats the last play or passes."),
        Tip.WATCH_PLACES: translate("Lesson", "You are out! The others play on for their places."),
        Tip.OTHER_PLAY: translate("Lesson", "You may play that, but this step needs other cards."),
    }[tip]


def _once_selected(tip: Tip, rules: Ruleset) -> str:
    if tip is Tip.PAIR and rules.bombs is not Bombs.NONE:
        return translate("Lesson", "Only a higher pair can beat it, or a bomb: a rare, big hand.")
    suits = sorted(map(Card, range(4)), key=rules.strength)
    text = {
        Tip.OPEN: translate("Lesson", "One card on its own is a single."),
        Tip.BEAT: translate("Lesson", "Between cards of one rank, the suit decides: {suits}."),
        Tip.PAIR: translate("Lesson", "Only a higher pair can beat it."),
        Tip.FIVE_CARDS: translate("Lesson", "The five-card plays are: {kinds}."),
        Tip.WIN_LEAD: translate("Lesson", "If everyone else passes, the trick is yours."),
    }.get(tip, "")
    return text.format(
        suits="\u00a0<\u00a0".join(card_sign(card)[-1] for card in suits),
        kinds=translate("Scores", ", ").join(map(kind_name, _five_card_kinds(rules))),
    )


def _five_card_kinds(rules: Ruleset) -> list[Kind]:
    allowed = {
        Kind.STRAIGHT: True,
        Kind.FLUSH: rules.flushes is not Flushes.BANNED,
        Kind.FULL_HOUSE: True,
        Kind.FOUR_OF_A_KIND: rules.four_of_a_kind is FourOfAKind.WITH_KICKER,
        Kind.STRAIGHT_FLUSH: True,
    }
    return [kind for kind in allowed if allowed[kind]]


def _gesture(gesture: Gesture) -> str:
    return {
        Gesture.SLIDE: translate(
            "Lesson", "Slide slowly across two cards to select both. Key: 2 selects a pair."
        ),
        Gesture.SWIPE: translate("Lesson", "Swipe up to play your selection. Key: Enter."),
        Gesture.FLICK: translate(
            "Lesson",
            "Each quick flick changes the sort. Flick until your cards lie in groups. Key: S.",
        ),
        Gesture.TAB: translate("Lesson", "Tap a group’s tab to select the whole group. Key: G."),
        Gesture.DRAG: translate(
            "Lesson", "Hold a card, then drag it, to arrange your hand. Keys: Shift and an arrow."
        ),
    }[gesture]

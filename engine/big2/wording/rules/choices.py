"""What each value of an option means. A meaning stands on its own."""

from typing import NamedTuple

from big2.rules import Double
from big2.wording import translate


class Choice(NamedTuple):
    label: str
    meaning: str


Choices = dict[str, dict[str | int, Choice]]


def option_choices() -> Choices:
    """The options that take one of a few values, by their words in a rule file."""
    return _deal() | _plays() | _turns() | _settlement()


def double_choices() -> dict[Double, Choice]:
    return {
        Double.HELD_TWO: Choice(
            translate("Rules", "Caught with a 2"),
            translate("Rules", "Each 2 left in your hand doubles your penalty."),
        ),
        Double.HELD_BOMB: Choice(
            translate("Rules", "Caught with a bomb"),
            translate(
                "Rules",
                "Four of a kind left in your hand doubles your penalty, and so does a straight "
                "flush.",
            ),
        ),
        Double.FINISH_TWO: Choice(
            translate("Rules", "Winning with a 2"),
            translate(
                "Rules",
                "Every penalty doubles if a 2 is the deciding card of the winner’s last play.",
            ),
        ),
        Double.FINISH_BOMB: Choice(
            translate("Rules", "Winning with a bomb"),
            translate(
                "Rules",
                "Every penalty doubles if the winner goes out with four of a kind or a straight "
                "flush.",
            ),
        ),
    }


def _deal() -> Choices:
    return {
        "players": {
            2: Choice(translate("Rules", "Two"), translate("Rules", "Two play, head to head.")),
            3: Choice(
                translate("Rules", "Three"), translate("Rules", "Three play, each for themselves.")
            ),
            4: Choice(
                translate("Rules", "Four"), translate("Rules", "Four play, each for themselves.")
            ),
        },
        "hand_size": {
            13: Choice(
                translate("Rules", "13 cards"), translate("Rules", "Everyone is dealt 13 cards.")
            ),
            17: Choice(
                translate("Rules", "17 cards"), translate("Rules", "Everyone is dealt 17 cards.")
            ),
            21: Choice(
                translate("Rules", "21 cards"), translate("Rules", "Everyone is dealt 21 cards.")
            ),
        },
        "direction": {
            "counter-clockwise": Choice(
                translate("Rules", "Counter-clockwise"),
                translate(
                    "Rules", "Turns go counter-clockwise: the next player sits on your right."
                ),
            ),
            "clockwise": Choice(
                translate("Rules", "Clockwise"),
                translate("Rules", "Turns go clockwise: the next player sits on your left."),
            ),
        },
        "dragon": {
            "none": Choice(
                translate("Rules", "Nothing special"),
                translate(
                    "Rules",
                    "A dragon, a hand with one card of every rank, is played like any other.",
                ),
            ),
            "wins": Choice(
                translate("Rules", "Wins at once"),
                translate(
                    "Rules",
                    "A dragon, a hand with one card of every rank, wins before anyone plays. The "
                    "others are scored on all their cards.",
                ),
            ),
            "redeal": Choice(
                translate("Rules", "Deal again"),
                translate(
                    "Rules",
                    "If anyone is dealt a dragon, a hand with one card of every rank, the cards "
                    "are dealt again.",
                ),
            ),
        },
        "redeal": {
            "never": Choice(
                translate("Rules", "Play it"),
                translate("Rules", "You play the hand you are dealt, however weak."),
            ),
            "nothing-above-ten": Choice(
                translate("Rules", "Redeal if all low"),
                translate(
                    "Rules",
                    "If any hand has no jack, queen, king, ace or 2, the cards are dealt again.",
                ),
            ),
            "weak-hand": Choice(
                translate("Rules", "Redeal if weak"),
                translate(
                    "Rules",
                    "If any hand has no ace, no 2, and at most two jacks, queens or kings, the "
                    "cards are dealt again.",
                ),
            ),
        },
    }


def _plays() -> Choices:
    allowed, banned = translate("Rules", "Allowed"), translate("Rules", "Not allowed")
    return {
        "triples": {
            True: Choice(
                allowed,
                translate("Rules", "Three cards of one rank are a triple. The higher rank wins."),
            ),
            False: Choice(
                banned,
                translate("Rules", "Three of a rank cannot be played alone, only in a full house."),
            ),
        },
        "two_pair": {
            True: Choice(
                allowed,
                translate("Rules", "Two pairs can be played together. The highest card wins."),
            ),
            False: Choice(banned, translate("Rules", "Two pairs cannot be played together.")),
        },
        "four_of_a_kind": {
            "with-kicker": Choice(
                translate("Rules", "With a fifth card"),
                translate(
                    "Rules",
                    "Four of a kind is played with any fifth card. The rank of the four decides.",
                ),
            ),
            "bare": Choice(
                translate("Rules", "On its own"),
                translate(
                    "Rules",
                    "Four of a kind is played as four cards, with no fifth. The higher rank wins.",
                ),
            ),
        },
        "flushes": {
            "suit-first": Choice(
                translate("Rules", "Suit first"),
                translate(
                    "Rules",
                    "Five cards of one suit are a flush. The higher suit wins, then the higher "
                    "top card.",
                ),
            ),
            "top-card-first": Choice(
                translate("Rules", "Top card first"),
                translate(
                    "Rules",
                    "Five cards of one suit are a flush. The higher top rank wins, then the "
                    "higher suit.",
                ),
            ),
            "all-ranks": Choice(
                translate("Rules", "Card by card"),
                translate(
                    "Rules",
                    "Five cards of one suit are a flush. All five ranks are compared from the "
                    "top, and the suit comes last.",
                ),
            ),
            "banned": Choice(
                banned,
                translate(
                    "Rules", "Five cards of one suit are no play, unless they are a straight flush."
                ),
            ),
        },
        "five_card_follow": {
            "stronger-kind": Choice(
                translate("Rules", "Any stronger kind"),
                translate(
                    "Rules",
                    "A five-card hand is beaten by a higher one of its kind, or by any stronger "
                    "kind.",
                ),
            ),
            "same-kind": Choice(
                translate("Rules", "Same kind only"),
                translate(
                    "Rules",
                    "A five-card hand must be answered in kind: a straight with a straight, a "
                    "full house with a full house.",
                ),
            ),
        },
        "bombs": {
            "none": Choice(
                translate("Rules", "No bombs"),
                translate(
                    "Rules",
                    "There are no bombs: nothing beats a play with a different number of cards.",
                ),
            ),
            "beat-anything": Choice(
                translate("Rules", "Beat anything"),
                translate(
                    "Rules",
                    "Four of a kind and straight flushes are bombs. On your turn, a bomb beats "
                    "any other play of any size. Only a higher bomb answers it.",
                ),
            ),
            "beat-all-but-top-two": Choice(
                translate("Rules", "All but the top 2"),
                translate(
                    "Rules",
                    "Four of a kind and straight flushes are bombs. On your turn, a bomb beats "
                    "any other play of any size, except {top} played alone. Only a higher bomb "
                    "answers it.",
                ),
            ),
        },
    }


def _turns() -> Choices:
    return {
        "opening": {
            "includes-lowest": Choice(
                translate("Rules", "With the lowest"),
                translate(
                    "Rules",
                    "Whoever holds the lowest card dealt opens, with a play that includes it.",
                ),
            ),
            "lowest-alone": Choice(
                translate("Rules", "The lowest alone"),
                translate(
                    "Rules", "Whoever holds the lowest card dealt opens by playing it alone."
                ),
            ),
            "free": Choice(
                translate("Rules", "Anything"),
                translate("Rules", "Whoever holds the lowest card dealt opens, with any play."),
            ),
        },
        "later_deals": {
            "lowest-card": Choice(
                translate("Rules", "The lowest card"),
                translate(
                    "Rules", "The holder of the lowest card opens every deal, not just the first."
                ),
            ),
            "winner": Choice(
                translate("Rules", "The last winner"),
                translate(
                    "Rules", "From the second deal on, the last deal’s winner opens, with any play."
                ),
            ),
        },
        "passing": {
            "re-enter": Choice(
                translate("Rules", "Come back in"),
                translate(
                    "Rules",
                    "After passing, you may still play if the turn comes round again in the same "
                    "trick.",
                ),
            ),
            "locked-out": Choice(
                translate("Rules", "Sit out the trick"),
                translate("Rules", "Once you pass, you are skipped until the trick ends."),
            ),
        },
        "last_card": {
            "free": Choice(
                translate("Rules", "Play freely"),
                translate(
                    "Rules",
                    "When the next player is down to one card, you may still play whatever you "
                    "like.",
                ),
            ),
            "highest-single": Choice(
                translate("Rules", "Highest single"),
                translate(
                    "Rules",
                    "When the next player is down to one card, a single that you play must be "
                    "your highest card. You may still pass or play something else.",
                ),
            ),
            "must-beat": Choice(
                translate("Rules", "Must block"),
                translate(
                    "Rules",
                    "When the next player is down to one card, a single that you play must be "
                    "your highest card, and you may not pass on a single that it beats.",
                ),
            ),
            "pays-for-all": Choice(
                translate("Rules", "Block or pay"),
                translate(
                    "Rules",
                    "If the next player goes out by answering a single, and you could have played "
                    "a single higher than theirs, you pay everyone’s losses.",
                ),
            ),
            "takes-penalties": Choice(
                translate("Rules", "Block or take all"),
                translate(
                    "Rules",
                    "If the next player goes out by answering a single, and you could have played "
                    "a single higher than theirs, all the penalties become yours before anyone "
                    "settles.",
                ),
            ),
        },
        "finish_on_two": {
            "allowed": Choice(
                translate("Rules", "Allowed"),
                translate("Rules", "You may go out with any play, 2s included."),
            ),
            "forbidden": Choice(
                translate("Rules", "Not allowed"),
                translate(
                    "Rules",
                    "Your last play may not be only 2s, unless you lead with your one remaining "
                    "card.",
                ),
            ),
        },
    }


def _settlement() -> Choices:
    return {
        "ending": {
            "first-out": Choice(
                translate("Rules", "First out wins"),
                translate("Rules", "The deal ends as soon as one player has no cards left."),
            ),
            "places": Choice(
                translate("Rules", "Play on for places"),
                translate(
                    "Rules",
                    "Play goes on until only one player holds cards. If nobody beats a player’s "
                    "last cards, the next player who still has some leads.",
                ),
            ),
        },
        "settlement": {
            "pairwise": Choice(
                translate("Rules", "Everyone settles"),
                translate(
                    "Rules",
                    "Each two players settle the gap between their penalties, so second place can "
                    "gain too.",
                ),
            ),
            "winner-takes-all": Choice(
                translate("Rules", "Winner takes all"),
                translate("Rules", "Each loser pays their penalty to the winner."),
            ),
            "penalty": Choice(
                translate("Rules", "Penalties only"),
                translate("Rules", "Each loser loses their penalty, and the winner scores 0."),
            ),
        },
    }

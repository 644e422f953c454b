"""What each option is called."""

from big2.wording import translate


def option_titles() -> dict[str, str]:
    return {
        "players": translate("Rules", "Players"),
        "hand_size": translate("Rules", "Cards in a hand"),
        "suit_order": translate("Rules", "Suit order"),
        "direction": translate("Rules", "Direction of play"),
        "opening": translate("Rules", "The first play"),
        "later_deals": translate("Rules", "Who opens later deals"),
        "passing": translate("Rules", "After a pass"),
        "triples": translate("Rules", "Triples"),
        "two_pair": translate("Rules", "Two pair"),
        "four_of_a_kind": translate("Rules", "Four of a kind"),
        "flushes": translate("Rules", "Flushes"),
        "straights": translate("Rules", "Straight order"),
        "straight_tiebreak": translate("Rules", "Deciding cards"),
        "five_card_follow": translate("Rules", "Answering five cards"),
        "bombs": translate("Rules", "Bombs"),
        "last_card": translate("Rules", "A player’s last card"),
        "finish_on_two": translate("Rules", "Going out on a 2"),
        "dragon": translate("Rules", "Dragon"),
        "redeal": translate("Rules", "A hopeless hand"),
        "multipliers": translate("Rules", "Multipliers"),
        "doubles": translate("Rules", "Doubles"),
        "settlement": translate("Rules", "Who pays whom"),
        "match_deals": translate("Rules", "Deals in a match"),
        "match_points": translate("Rules", "Points limit"),
        "ending": translate("Rules", "When a deal ends"),
        "place_points": translate("Rules", "Points for places"),
        "two_price": translate("Rules", "The price of a 2"),
    }

"""A finished match in words. `reader` is the seat called "you", which a picture has none of."""

from big2.client.highlights import Feat, Highlight, led_since
from big2.protocol.view import TableView
from big2.rules import match_winners
from big2.wording import paragraph, translate
from big2.wording.names import name_at, seat_name
from big2.wording.scores import match_ending, signed


def label(view: TableView, seat: int, reader: int | None) -> str:
    return seat_name(view, seat) if seat == reader else name_at(view.players, seat)


def headline(view: TableView, reader: int | None) -> str:
    winners = match_winners(view.totals)
    if len(winners) > 1:
        if reader in winners:
            return translate("Scores", "You share the win")
        return translate("Scores", "The match is a tie")
    if winners[0] == reader:
        return translate("Scores", "You win the match")
    text = translate("Scores", "{name} wins the match")
    return text.format(name=name_at(view.players, winners[0]))


def story(view: TableView, reader: int | None) -> str:
    """How the match was won, and why it ended if that was early."""
    early = match_ending(view) if len(view.sheet) < view.rules.match_deals else ""
    return paragraph(_lead(view, reader), early)


def feat(view: TableView, highlight: Highlight, reader: int | None) -> str:
    caught = translate("Podium", "Caught {name} on {count} cards")
    pipped = translate("Podium", "Out with {name} down to one card")
    if highlight.rival == reader:
        caught = translate("Podium", "Caught you on {count} cards")
        pipped = translate("Podium", "Out with you down to one card")
    return {
        Feat.DRAGON: translate("Podium", "Dealt a dragon"),
        Feat.STRAIGHT_FLUSH: translate("Podium", "A straight flush"),
        Feat.FOUR_OF_A_KIND: translate("Podium", "Four of a kind"),
        Feat.CAUGHT: caught,
        Feat.RUN: translate("Podium", "Ran out {count} cards unanswered"),
        Feat.CLOSE_FINISH: pipped,
        Feat.BEST_DEAL: translate("Podium", "Won the deal, scoring {points}"),
    }[highlight.feat].format(
        name=name_at(view.players, highlight.rival),
        count=highlight.count,
        points=signed(highlight.count),
    )


def occasion(view: TableView, highlight: Highlight, reader: int | None) -> str:
    text = translate("Podium", "{name}, deal {deal}")
    return text.format(name=label(view, highlight.seat, reader), deal=highlight.deal)


def _lead(view: TableView, reader: int | None) -> str:
    winner, *level = match_winners(view.totals)
    if level:
        return translate("Podium", "The leaders finished level.")
    since, you = led_since(view.sheet, winner), winner == reader
    if len(view.sheet) == 1:
        text = translate("Podium", "One deal decided it.")
    elif since == 1 and you:
        text = translate("Podium", "You led from the start.")
    elif since == 1:
        text = translate("Podium", "{name} led from the start.")
    elif you:
        text = translate("Podium", "You took the lead for good in deal {deal}.")
    else:
        text = translate("Podium", "{name} took the lead for good in deal {deal}.")
    return text.format(name=name_at(view.players, winner), deal=since)

"""The plays of a hand, grouped by kind, for the chips that cycle through them."""

from collections.abc import Iterable

from big2.rules import Cards, Combination, Kind

Offers = dict[Kind, tuple[Cards, ...]]


def by_kind(plays: Iterable[Combination]) -> Offers:
    """Weakest first. Among equals, those that spend the lowest cards come first."""
    found: dict[Kind, list[Combination]] = {}
    for play in plays:
        found.setdefault(play.kind, []).append(play)
    return {
        kind: tuple(p.cards for p in sorted(found[kind], key=lambda p: (p.strength, int(p.cards))))
        for kind in Kind
        if kind in found
    }


def next_offer(plays: tuple[Cards, ...], selection: Cards) -> Cards:
    """The play after the selected one; else the first that builds on the selection."""
    if selection in plays:
        return plays[(plays.index(selection) + 1) % len(plays)]
    return next((play for play in plays if play & selection == selection), plays[0])

"""Places and ratings. The model is openskill's Plackett–Luce, with its usual settings."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()


@dataclass(frozen=True, slots=True)
class Skill:
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma

    @property
    def rating(self) -> int:
        """What the player very likely is worth at least, scaled so that a newcomer has 1000."""
        return round(1000 + 20 * (self.mu - 3 * self.sigma))


def places(totals: Sequence[int], deserters: Container[int]) -> list[int]:
    """From 1. Equal totals share a place, and those who left share the last."""
    stayed = [total for seat, total in enumerate(totals) if seat not in deserters]
    return [
        len(totals) if seat in deserters else 1 + sum(other > total for other in stayed)
        for seat, total in enumerate(totals)
    ]


def rate(skills: Sequence[Skill], finish: Sequence[int]) -> list[Skill]:
    teams = [[_MODEL.rating(skill.mu, skill.sigma)] for skill in skills]
    rated = _MODEL.rate(teams, ranks=list(map(float, finish)))
    return [Skill(player.mu, player.sigma) for (player,) in rated]

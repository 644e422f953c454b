"""The profile screen's content: what is read on the disk thread, and the rows made of it."""

from typing import TYPE_CHECKING, NamedTuple, Self

from big2.bots import Rival
from big2.review.achievements import PREFIX, Achievement, Best
from big2.review.rating import UNRATED, Course, Rating, course, rating_of
from big2.store.past import Tally
from big2.table.solo import face_of
from big2.wording.names import avatar_name
from big2.wording.scores import signed
from big2_qt.viewmodels.rows import Row
from big2_qt.viewmodels.shown_cards import pictured
from big2_qt.wording import profile as words
from big2_qt.wording import translate
from big2_qt.wording.history import day_text

if TYPE_CHECKING:
    from big2.store.matches import MatchStore

_POINTS_ON_THE_GRAPH = 80
_GRAPH_PADDING = 200
_NONE = "–"
_PICTURES = {
    Achievement.FIRST_OUT: "JS QH KS AD 2S",
    Achievement.TWO_OVER_TWO: "2H 2S",
    Achievement.BIG_FINISH: "QC QH QS 9D 9S",
    Achievement.NO_TWOS: "5D 8C JH KS",
    Achievement.NO_PASSES: "4C 9H QD AS",
    Achievement.SMALLEST_LAST: "3D",
    Achievement.FOUR_OF_A_KIND: "KD KC KH KS",
    Achievement.STRAIGHT_FLUSH: "9H TH JH QH KH",
    Achievement.FLAWLESS: "AD",
    Achievement.GATEKEEPER: "? KS",
    Achievement.CLEAN_RUN: "2S AH AS JD JC",
    Achievement.PATIENCE: "? ? ? 2S",
    Achievement.FROM_BEHIND: "? 6C 7D 8S 9H TC",
    Achievement.EXPRESS: "7C 8D 9S TH JC",
    Achievement.FROZEN_OUT: "? ? ? ? ?",
    Achievement.LONG_ODDS: "3C 4D 6S 7H 9C",
    Achievement.HAT_TRICK: "AC AH AS",
    Achievement.FULL_NET: "? ? ? KH",
    Achievement.LAST_TO_FIRST: "3D 2S",
    Achievement.GIANT_KILLER: "KC KH KS 2D",
}


class Standing(NamedTuple):
    course: Course
    first_at: float
    last_at: float
    feats: dict[str, Tally]
    unstudied: int

    @classmethod
    def read(cls, store: "MatchStore") -> Self:
        rated = store.rated_deals()
        ratings = course(rated.evidence, _POINTS_ON_THE_GRAPH)
        feats = store.fact_totals(PREFIX)
        return cls(ratings, rated.first_at, rated.last_at, feats, store.unstudied())


class RivalMark(Row):
    avatar: int
    rating: str
    y: float


class RatingCourse(Row):
    across: list[float]
    """With the next three, one entry a point. Each runs from 0 to 1."""
    values: list[float]
    lows: list[float]
    highs: list[float]
    rivals: list[RivalMark]
    first_day: str
    last_day: str


class PersonalBest(Row):
    id: str
    title: str
    value: str
    has_deal: bool


class Medal(Row):
    id: str
    emblem: str
    title: str
    task: str
    cards: list[int]
    earned: bool
    note: str


class ProfilePage(Row):
    line: str
    """The rating in a few words, or nothing."""
    rating: str
    margin: str
    place: str
    basis: str
    graph: RatingCourse
    bests: list[PersonalBest]
    medals: list[Medal]
    earned: int


def profile_page(standing: Standing) -> ProfilePage:
    deals, rating = standing.course.deals, standing.course.latest
    highest = standing.course.highest
    peak = PersonalBest("", translate("Profile", "Highest rating"), str(highest or _NONE), False)
    medals = _medals(standing.feats)
    return ProfilePage(
        line=words.rating_line(rating) if rating else "",
        rating=str(rating.value) if rating else "",
        margin=words.margin(rating) if rating else "",
        place=_place(rating) if rating else "",
        basis=words.basis(rating, deals, standing.unstudied),
        graph=_graph(standing),
        bests=[peak, *(_best(best, standing.feats.get(best)) for best in Best)],
        medals=medals,
        earned=sum(medal.earned for medal in medals),
    )


def _place(rating: Rating) -> str:
    below = [rival for rival in Rival if rating_of(rival) <= rating.value][-1:]
    above = [rival for rival in Rival if rating_of(rival) > rating.value][:1]
    names = (avatar_name(face_of(side[0])) if side else "" for side in (below, above))
    return words.place_among(*names)


def _graph(standing: Standing) -> RatingCourse:
    """Without a rating it shows the whole ladder."""
    deals, latest = standing.course.deals, standing.course.latest
    points = [(0, UNRATED), *standing.course.points] if latest else []
    shown = [rating.value for _, rating in points] or [rating_of(rival) for rival in Rival]
    padding = max(_GRAPH_PADDING, latest.margin) if latest else _GRAPH_PADDING / 2
    bottom, top = min(shown) - padding, max(shown) + padding

    def height(rating: float) -> float:
        return min(1, max(0, (rating - bottom) / (top - bottom)))

    band = [rating for _, rating in points] if latest and not latest.settled else []
    return RatingCourse(
        across=[done / deals for done, _ in points],
        values=[height(rating.value) for _, rating in points],
        lows=[height(rating.value - rating.margin) for rating in band],
        highs=[height(rating.value + rating.margin) for rating in band],
        rivals=[
            RivalMark(face_of(rival), str(rating_of(rival)), height(rating_of(rival)))
            for rival in Rival
            if bottom < rating_of(rival) < top
        ],
        first_day=day_text(standing.first_at) if latest else "",
        last_day=day_text(standing.last_at) if latest else "",
    )


def _best(best: Best, tally: Tally | None) -> PersonalBest:
    spell = signed if best in (Best.DEAL, Best.MATCH) else str
    value = spell(round(tally.most)) if tally else _NONE
    return PersonalBest(best.value, words.best_title(best), value, tally is not None)


def _medals(feats: dict[str, Tally]) -> list[Medal]:
    unearned = translate("Profile", "Not earned yet. Deals with a hint or an undo do not count.")
    return [
        Medal(
            id=each.value,
            emblem=each.removeprefix(PREFIX),
            title=title,
            task=task,
            cards=pictured(_PICTURES[each]),
            earned=(tally := feats.get(each)) is not None,
            note=words.earned_note(day_text(tally.first_at), tally.deals) if tally else unearned,
        )
        for each, (title, task) in words.achievement_words().items()
    ]

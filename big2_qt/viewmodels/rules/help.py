"""How to play, under the rules of a table or of the next match."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal, Slot

from big2.rules import Card, rules_from_toml
from big2.wording.cards import spoken_card
from big2.wording.rules.guide import chapter, chapter_titles
from big2.wording.rules.lessons import Lesson
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, TextOption, list_property
from big2_qt.viewmodels.rules.library import RulesLibrary
from big2_qt.viewmodels.shown_cards import ShownCards
from big2_qt.viewmodels.snapshot import publish


class ShownExample(Row):
    hand: ShownCards
    link: str
    against: ShownCards
    caption: str
    verdict: str


class ShownExplanation(Row):
    text: str
    examples: list[ShownExample]


class HelpTopic(Row):
    id: str
    """Its title."""
    explanations: list[ShownExplanation]
    terms: list[TextOption]


def shown_cards(cards: tuple[Card, ...]) -> ShownCards:
    return ShownCards(cards, ", ".join(map(spoken_card, cards)))


def shown_explanation(explanation: Lesson) -> ShownExplanation:
    marks = {True: "yes", False: "no", None: ""}
    examples = [
        ShownExample(
            shown_cards(e.cards), e.link, shown_cards(e.against), e.caption, marks[e.verdict]
        )
        for e in explanation.examples
    ]
    return ShownExplanation(explanation.text, examples)


def text_options(texts: Iterable[tuple[str, str]]) -> list[TextOption]:
    return [TextOption(*each) for each in texts]


@QmlElement
class HelpViewModel(QObject):
    changed = Signal()

    def __init__(self, library: RulesLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self.state: list[HelpTopic] = []
        self._library = library

    chapters = list_property(TextOption, lambda _: text_options(chapter_titles().items()), changed)
    topics = list_property(HelpTopic, lambda self: self.state, changed)

    @Slot(str, str)
    def show(self, rules: str, name: str) -> None:
        """`rules` is the text of a rule file, or empty for those of the next match."""
        topics = [
            HelpTopic(t.title, list(map(shown_explanation, t.lessons)), text_options(t.terms))
            for t in chapter(rules_from_toml(rules) if rules else self._library.rules, name)
        ]
        publish(self, topics)

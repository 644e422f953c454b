"""Find my rules: a few questions shown as cards, and the rules that they lead to."""

from collections.abc import Sequence
from dataclasses import replace

from PySide6.QtCore import Property, QObject, Signal, Slot

from big2.rules import PRESETS
from big2.rules.presets import DEFAULT_PRESET
from big2.wording.names import preset_name
from big2.wording.rules.choices import option_choices
from big2.wording.rules.examples import PLACES, laid, suited
from big2.wording.rules.lessons import lesson
from big2.wording.rules.presets import preset_description
from big2.wording.rules.titles import option_titles
from big2_qt.viewmodels.backend import QmlElement
from big2_qt.viewmodels.rows import Row, row_property
from big2_qt.viewmodels.rules.edits import changed_options
from big2_qt.viewmodels.rules.finding import NOT_SURE, QUESTIONS_ASKED, Finding
from big2_qt.viewmodels.rules.help import HelpTopic, shown_cards, shown_explanation
from big2_qt.viewmodels.rules.library import RulesLibrary
from big2_qt.viewmodels.shown_cards import ShownCards


class OfferedAnswer(Row):
    id: str
    text: str
    hand: ShownCards


class AskedQuestion(Row):
    name: str
    text: str
    hand: ShownCards
    against: ShownCards
    answers: list[OfferedAnswer]


class FoundRules(Row):
    preset: str
    description: str
    twos: Sequence[int]
    guessed: bool
    """The player was sure of no answer."""
    changes: list[HelpTopic]


@QmlElement
class RulesFinderViewModel(QObject):
    changed = Signal()

    def __init__(self, library: RulesLibrary, parent: QObject) -> None:
        super().__init__(parent)
        self._library = library
        self.finding = Finding(DEFAULT_PRESET)

    answered = Property(int, lambda self: len(self.finding.answers), notify=changed)
    questionCount = Property(int, lambda _: QUESTIONS_ASKED, constant=True)
    notSure = Property(str, lambda _: NOT_SURE, constant=True)
    question = row_property(AskedQuestion, lambda self: self._question(), changed)
    found = row_property(FoundRules, lambda self: self._found(), changed)

    @Slot()
    def start(self) -> None:
        self._become(Finding(self._library.current.preset))

    @Slot(str)
    def answer(self, answer: str) -> None:
        self._become(self.finding.answered(answer))

    @Slot()
    def takeBack(self) -> None:
        self._become(self.finding.taken_back())

    @Slot()
    def keep(self) -> None:
        """As changes to the preset, so that the editor shows them and can name them."""
        library = self._library
        library.choose(self.finding.preset)
        library.edit(replace(self.finding.rules, match_deals=library.rules.match_deals))

    def _become(self, finding: Finding) -> None:
        self.finding = finding
        self.changed.emit()

    def _question(self) -> AskedQuestion | None:
        question = self.finding.question
        if question is None:
            return None
        shown = question.shown(self.finding.rules)
        answers = [OfferedAnswer(a.id, a.text, shown_cards(a.cards)) for a in question.answers]
        return AskedQuestion(
            question.id,
            question.text,
            shown_cards(shown.cards),
            shown_cards(shown.against),
            answers,
        )

    def _found(self) -> FoundRules | None:
        if len(self.finding.answers) < QUESTIONS_ASKED:
            return None
        preset, rules = self.finding.preset, self.finding.rules
        titles, choices = option_titles(), option_choices()
        return FoundRules(
            preset=preset_name(preset),
            description=preset_description(preset),
            twos=laid(rules, suited("2222", PLACES)),
            guessed=set(self.finding.answers.values()) == {NOT_SURE},
            changes=[
                HelpTopic(titles[key], [shown_explanation(lesson(rules, key, choices))], [])
                for key in changed_options(rules, PRESETS[preset])
            ],
        )

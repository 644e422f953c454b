"""The browser's page has the app's colours, art and words, from the app's own files."""

import pytest
from PySide6.QtCore import QTranslator

from big2.store.settings import LANGUAGES
from big2.wording.languages import NAMES, translator_for
from big2_qt.viewmodels.language import TRANSLATIONS
from resources import make_page, make_translations
from tests.qt.test_languages import messages


def test_nothing_that_is_generated_for_the_page_is_stale(qapp):
    generated = make_page.generate()
    assert set(generated) == set((make_page.PAGE / "generated").iterdir())
    stale = [path.name for path, text in generated.items() if path.read_text("utf-8") != text]
    assert stale == [], "run python -m resources.make_page"


@pytest.mark.parametrize("language", make_translations.LANGUAGES)
def test_a_table_translates_as_qt_does(qapp, language):
    assert tuple(NAMES) == LANGUAGES
    qt, ours = QTranslator(), translator_for(language)
    assert qt.load(str(TRANSLATIONS / f"{language}.qm"))
    for context, text in messages(make_translations.SOURCES / f"{language}.ts"):
        assert ours(context, text) == (qt.translate(context, text) or text)

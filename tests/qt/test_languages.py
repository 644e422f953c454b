import re
from collections import Counter
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QLocale

from big2.rules import PRESETS
from big2.store.settings import LANGUAGES
from big2_qt.services.locale import regional_rules, system_language
from big2_qt.viewmodels import language
from resources import make_translations
from tests.support.deals import match_with
from tests.support.needs import require

PLACEHOLDER = re.compile(r"%\d|\{[^}]*\}")
REMEDY = "run resources/make_translations.py, and translate what it adds"


def messages(path):
    return {
        (context.findtext("name"), message.findtext("source")): message.find("translation")
        for context in ElementTree.parse(path).iter("context")
        for message in context.iter("message")
    }


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    path = tmp_path_factory.mktemp("sources") / "en.ts"
    make_translations.extract(path)
    return messages(path).keys()


@pytest.fixture
def chinese_font(qapp):
    require(language.can_draw("zh_HK"), "a Chinese font, such as fonts-wqy-microhei")


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_everything_is_translated_with_its_placeholders_and_compiled(code, sources, tmp_path):
    catalogue = make_translations.SOURCES / f"{code}.ts"
    done = {key: it.text for key, it in messages(catalogue).items() if not it.get("type")}
    assert [key for key in sources if not done.get(key)] == [], REMEDY
    holes = {key: [Counter(PLACEHOLDER.findall(t)) for t in (key[1], done[key])] for key in sources}
    assert [key for key, (ours, theirs) in holes.items() if ours.keys() != theirs.keys()] == []
    compiled = make_translations.compile_to(catalogue, tmp_path)
    assert compiled.read_bytes() == (language.TRANSLATIONS / compiled.name).read_bytes(), REMEDY


@pytest.mark.parametrize(
    ("locale", "code", "preset"),
    [
        ("zh_HK", "zh_HK", "hong-kong"),
        ("zh_MO", "zh_HK", "hong-kong"),
        ("zh_TW", "zh_TW", "taiwan"),
        ("zh_SG", "zh_CN", "classic"),
        ("id_ID", "id", "indonesia"),
        ("ms_MY", "ms", "classic"),
        ("en_PH", "en", "philippines"),
        ("de_DE", "en", "hong-kong"),
    ],
)
def test_a_first_launch_follows_the_region(locale, code, preset):
    assert system_language(QLocale(locale)) == code
    assert regional_rules(QLocale(locale)) == PRESETS[preset]


def test_the_language_switches_in_mid_deal_and_is_remembered(launch, chinese_font):
    player = launch()
    player.resume(match_with("3D", "", "", "8S", moves=["3D", "pass", "pass", "8S"]))
    for name in ("menu", "settings", "language:zh_HK", "back"):
        player.tap(name)
    player.item("hand")
    player.settle()
    assert [word for word in player.words() if re.search("[a-z]{3}", word)] == []
    player.quit()
    assert not launch().text("play").isascii()


def test_without_a_chinese_font_it_says_which_to_install(launch, monkeypatch):
    monkeypatch.setattr(language.QFontDatabase, "families", lambda _: [])
    player = launch()
    player.tap("settings")
    assert player.text("language:zh_TW") == "Chinese (Taiwan)"
    player.tap("language:zh_TW")
    assert "fonts-noto-cjk" in player.text("notice")

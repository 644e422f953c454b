"""The rules editor, How to play, Find my rules, and a deal that is played on for places."""

from dataclasses import replace

from big2.rules import PRESETS
from big2.wording.rules.guide import chapter_titles
from big2_qt.viewmodels.rules.form import GROUPS
from tests.support.deals import out_first


def walk_rules(player):
    player.tap("newMatch", "editRules")
    yield "rules"
    for group in GROUPS:
        player.tap(f"group:{group}", "moreOptions")
        yield f"rules-{group}"
    player.tap("ending:places")
    yield "rules-places"
    player.tap("shareRules")
    yield "share-rules"


def walk_help(player):
    player.tap("help")
    yield "help"
    for chapter in list(chapter_titles())[1:]:
        player.tap(f"chapter:{chapter}")
        yield f"help-{chapter}"


def walk_finder(player):
    player.tap("newMatch", "findRules")
    finder = player.load("rules").finder_view
    family = replace(PRESETS["taiwan"], ending="places")
    while question := finder.finding.question:
        yield f"find-{question.id}"
        player.tap(f"answer:{question.answer_under(family)}")
        player.settle()
    yield "find-outcome"


def walk_watching(player):
    player.table.changed.connect(lambda: player.table.setPaused(True))
    player.resume(out_first())
    yield "table-watching"

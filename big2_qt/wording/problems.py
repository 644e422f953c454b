"""Trouble with the disk, in plain words: what happened, what was kept, and what goes on."""

from pathlib import Path

from big2.store.problems import StorageFault, StorageProblem
from big2_qt.wording import translate


def storage_problem_text(problem: StorageProblem, folder: Path) -> str:
    return {
        StorageFault.DAMAGED: translate(
            "Problems",
            "A saved file was damaged, so Big 2 went on without what it could not read. "
            "The file was kept as {file} in {folder}.",
        ),
        StorageFault.MATCH_DAMAGED: translate(
            "Problems",
            "A saved match is damaged and cannot be continued. It was kept in {file}, "
            "and your other matches are safe.",
        ),
        StorageFault.NEWER: translate(
            "Problems",
            "{file} was saved by a newer Big 2, so it was left untouched. Update the game to "
            "use it. Until then you can play, but nothing is saved to that file.",
        ),
        StorageFault.NOT_UPGRADED: translate(
            "Problems",
            "{file} in {folder} could not be converted for this version of Big 2, so it was left "
            "untouched. You can play, but nothing is saved to that file.",
        ),
        StorageFault.DISK_FULL: translate(
            "Problems",
            "The disk is full, so your progress is not being saved. You can play on. "
            "Free some space in {folder} to save again.",
        ),
        StorageFault.READ_ONLY: translate(
            "Problems",
            "{folder} is read-only, so your progress is not being saved. You can play on.",
        ),
        StorageFault.UNWRITABLE: translate(
            "Problems",
            "Big 2 cannot write {file} in {folder}, so your progress is not being saved. "
            "You can play on.",
        ),
        StorageFault.IN_USE: translate(
            "Problems",
            "Big 2 is already open in another window, which keeps your saved matches. "
            "You can play here too, but this window saves nothing.",
        ),
        StorageFault.DRIVE_MISSING: translate(
            "Problems",
            "Your data is in {file}, and that drive or folder is not there. You can play on: "
            "new progress is kept on this computer, and added to your data when Big 2 next "
            "starts with the drive connected.",
        ),
        StorageFault.NOT_MERGED: translate(
            "Problems",
            "What you played while your drive was away could not be added to {folder}. "
            "It is safe in {file}, and Big 2 will try again when it next starts.",
        ),
    }[problem.fault].format(file=problem.file_name, folder=folder)

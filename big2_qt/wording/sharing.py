"""What came of copying or saving something to pass on."""

from pathlib import PurePath

from big2_qt.wording import translate


def copied_text() -> str:
    return translate("Sharing", "Copied. Paste it into any chat.")


def saved_text(path: str, cause: str | None) -> str:
    """With a `cause`, it says why the file was not saved."""
    text = translate("Sharing", "Saved as {file}.")
    if cause:
        text = translate("Sharing", "{file} could not be saved: {cause}")
    return text.format(file=PurePath(path).name, cause=cause)

"""Rule files: TOML, read as editors really save it."""

import codecs
import re
from os import PathLike
from pathlib import Path

from big2.rules.errors import Problem, RulesError
from big2.rules.limits import MAX_BYTES, MAX_DEPTH, too_deep, too_large
from big2.rules.mapping import rules_from, rules_to_dict
from big2.rules.ruleset import Ruleset
from big2.rules.text import quoted, shown, visible

# UTF-32's little-endian mark begins with UTF-16's, so it is tried first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_TYPEWRITER_QUOTES = str.maketrans("“”„‘’", '"""\'\'')
_DOS_END_OF_FILE = "\x1a"


def rules_to_toml(rules: Ruleset, name: str | None = None) -> str:
    """A complete rule file. `name` becomes a comment on its first line."""
    lines = [f"{key} = {_toml(value)}" for key, value in rules_to_dict(rules).items()]
    if name:
        lines.insert(0, "# " + "".join(char if char.isprintable() else " " for char in name))
    return "\n".join(lines) + "\n"


def rules_from_toml(source: str | bytes) -> Ruleset:
    """The rules in a rule file's content."""
    import tomllib  # Slow to import, and most runs read no file.

    if too_large(source):
        raise RulesError(Problem.TOO_LARGE, f"a rule file may be at most {MAX_BYTES // 1024} KB")
    text = _tidied(source if isinstance(source, str) else decoded(source))
    if "\0" in text:
        raise RulesError(Problem.NOT_TEXT, "a rule file must be plain text, and this is not")
    if too_deep(text):
        raise RulesError(Problem.TOO_DEEP, f"a rule file may nest at most {MAX_DEPTH} deep")
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise _syntax_error(text, str(error)) from None
    except ValueError:  # Python refuses to convert a number of thousands of digits.
        raise RulesError(Problem.BAD_SYNTAX, "a number in the rule file is too long") from None
    return rules_from(table)


def rules_from_file(path: str | PathLike[str]) -> Ruleset:
    """The rules in the file at `path`."""
    try:
        with Path(path).open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise RulesError(
            Problem.UNREADABLE_FILE,
            f"cannot read the rule file {quoted(str(path), longest=200)}: {cause}",
            value=str(path),
        ) from None
    return rules_from_toml(content)


def _toml(value: object) -> str:
    """No escaping is needed: a valid rule set holds only letters, digits and hyphens."""
    match value:
        case str():
            return f'"{value}"'
        case list():
            return f"[{', '.join(map(_toml, value))}]"
        case dict() if value:
            return f"{{ {', '.join(f'{key} = {_toml(item)}' for key, item in value.items())} }}"
    return str(value).lower()


def decoded(content: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if content.startswith(mark)), "utf-8")
    if encoding == "utf-8" and content[:2].count(0) == 1:  # UTF-16 saved without its mark.
        encoding = "utf-16-le" if content[0] else "utf-16-be"
    # Comments in Big5 or Windows-1252 do no harm, and elsewhere a replaced byte gets refused.
    return content.decode(encoding, errors="replace")


def _tidied(text: str) -> str:
    """Undo what editors, phone keyboards and chat apps do to text, keeping its line numbers."""
    text = visible(text).translate(_TYPEWRITER_QUOTES).rstrip(_DOS_END_OF_FILE)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = re.sub(r"^```\w*$", "", text, flags=re.MULTILINE)
    return re.sub(r"\b(true|false)\b", lambda word: word[0].lower(), text, flags=re.IGNORECASE)


def _syntax_error(text: str, complaint: str) -> RulesError:
    lines = text.rstrip().split("\n")
    place = re.search(r"at line (\d+)", complaint)
    number = min(int(place[1]), len(lines)) if place else len(lines)
    line = lines[number - 1].strip()
    cause = complaint.rpartition(" (at ")[0]
    problem = Problem.BAD_SYNTAX
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        problem, cause = Problem.REPEATED, "a key is given twice"
    elif cause == "Invalid value":
        cause = 'a value must be a number, true, false, "a word in quotes", a list or a table'
    message = f"line {number}, {quoted(line)}: {cause}"
    return RulesError(problem, message, value=shown(line), line=number)

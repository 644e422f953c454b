"""A table's rules, as the app's help explains them."""

from functools import lru_cache

from big2.protocol.codec import encode
from big2.protocol.scenes import Chapter, Illustration, Passage
from big2.rules import Ruleset
from big2.web.table_scene import laid
from big2.wording import translating
from big2.wording.languages import translator_for
from big2.wording.rules.examples import Example
from big2.wording.rules.guide import chapter


@lru_cache(maxsize=64)
def chapter_of(rules: Ruleset, name: str, language: str) -> str:
    """As the text of a message."""
    with translating(translator_for(language)):
        passages = tuple(
            Passage("" if number else topic.title, lesson.text, tuple(map(_drawn, lesson.examples)))
            for topic in chapter(rules, name)
            for number, lesson in enumerate(topic.lessons)
        )
    return encode(Chapter(name, passages))


def _drawn(example: Example) -> Illustration:
    cards, against = laid(example.cards), laid(example.against)
    return Illustration(cards, example.link, against, example.caption, example.verdict)

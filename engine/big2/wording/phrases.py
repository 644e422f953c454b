"""The one-tap phrases."""

from big2.protocol.messages import Phrase
from big2.wording import translate


def phrase_text(phrase: Phrase) -> str:
    return {
        Phrase.HELLO: translate("Phrases", "Hello!"),
        Phrase.WELL_PLAYED: translate("Phrases", "Well played"),
        Phrase.OH_NO: translate("Phrases", "Oh no!"),
        Phrase.THINKING: translate("Phrases", "Let me think"),
        Phrase.YOUR_TURN: translate("Phrases", "Your turn!"),
        Phrase.THANKS: translate("Phrases", "Thanks"),
        Phrase.GOOD_GAME: translate("Phrases", "Good game"),
        Phrase.ONE_MORE: translate("Phrases", "One more?"),
    }[phrase]

"""A language that notes what the pages ask of it, which is how a site knows its messages."""

from collections.abc import Mapping

from plainodds.core.spec import Texts
from plainodds.web.language import SOURCE_LANGUAGE, Language, Message
from plainodds.web.plurals import forms_of

MessageId = str | tuple[str, str]
"""A message's English, or its singular and plural."""


class NotingLanguage(Language):
    def __init__(
        self, code: str, shipped: Mapping[str, str], publishers: Mapping[str, str]
    ) -> None:
        self.asked: dict[MessageId, bool] = {}
        """In order, each with whether it is translated."""
        self.game_texts: dict[str, Texts] = {}
        """The texts that came from game files, by their English."""
        self.has_publishers_texts = bool(publishers)
        super().__init__(code, shipped, publishers)

    def gettext(self, message: str) -> str:
        self.asked[message] = message in self.texts
        return super().gettext(message)

    def plural(self, one: str, many: str) -> Message:
        self.asked[one, many] = bool(forms_of(self.texts, one))
        return super().plural(one, many)

    def pick(self, words: Texts) -> str:
        text = super().pick(words)
        if english := words.get(SOURCE_LANGUAGE):
            self.game_texts[english] = words
            # One text alone stands for every language, so it lacks no translation.
            if self.code not in words and len(words) > 1:
                self.asked[english] = english in self.texts
        return text

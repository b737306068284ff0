"""The key that lets a game's modes be played at once."""

from pydantic import StrictBool

from plainodds.reading.keys import Section


class TogetherFile(Section):
    together: StrictBool = False

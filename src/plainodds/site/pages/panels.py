"""The History and Settings panels of one language. A game's page fetches them when one opens."""

import json

from plainodds.web.english import unmarked
from plainodds.web.language import Language
from plainodds.web.messages.panels import messages


def panels_file(html: bytes, language: Language) -> bytes:
    panels = {"html": html.decode(), "messages": messages(language)}
    return unmarked(json.dumps(panels, ensure_ascii=False, separators=(",", ":"))).encode()

"""What a guide is rendered from. `data` is what its script gets."""

from typing import Any

from plainodds.site.evidence import Evidence
from plainodds.site.game_page import game_values
from plainodds.site.language import Language


def guide_values(evidence: Evidence, language: Language) -> dict[str, Any]:
    return game_values(evidence, language)

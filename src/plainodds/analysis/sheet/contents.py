"""What a PAR sheet says, before it is laid out."""

from dataclasses import asdict, dataclass, fields
from fractions import Fraction
from typing import Any

from plainodds.analysis.listed import Listed
from plainodds.analysis.prove import proved_in_words
from plainodds.analysis.sheet.lines import Line
from plainodds.core.proof import Proof


@dataclass(frozen=True, kw_only=True)
class Contents(Listed):
    game: str
    title: dict[str, str]
    rules_hash: str
    version: str
    """Of the program that made the sheet."""
    stated: Fraction | None
    rules: tuple[str, ...]
    proofs: tuple[Proof, ...]
    lines: tuple[Line, ...]
    outcomes: tuple[Any, ...]
    steps: tuple[Any, ...]
    """The listing's sections of these names. Most games fill just one."""

    @property
    def holds(self) -> bool:
        return all(proof.holds for proof in self.proofs)

    @property
    def answer(self) -> str:
        """The proved return, or why there is none."""
        return proved_in_words(self.proofs)

    @property
    def sections(self) -> dict[str, tuple[Any, ...]]:
        return {"outcomes": self.outcomes, "steps": self.steps, **self.listing.sections()}

    @property
    def titles(self) -> str:
        return " / ".join(dict.fromkeys(self.title.values()))

    @property
    def heading(self) -> str:
        return f"PAR sheet: {self.titles}"

    def as_json(self) -> dict[str, Any]:
        found = {each.name: getattr(self, each.name) for each in fields(self)}
        found["holds"] = self.holds
        found["proofs"] = tuple(proof.as_json() for proof in self.proofs)
        lists = {"lines": self.lines, **self.sections}
        return found | {name: tuple(map(asdict, rows)) for name, rows in lists.items()}

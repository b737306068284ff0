"""What a PAR sheet says, before it is laid out."""

from dataclasses import asdict, dataclass, field, fields
from fractions import Fraction
from typing import Any

from plainodds.analysis.prove import proved_in_words
from plainodds.analysis.sheet.lines import Line
from plainodds.core.game import AnyGame
from plainodds.core.listing import Listing
from plainodds.core.proof import Proof
from plainodds.core.report import Reported


@dataclass(frozen=True, kw_only=True)
class Contents(Reported):
    game: str
    title: dict[str, str]
    rules_hash: str
    version: str
    """Of the program that made the sheet."""
    stated: Fraction | None
    rules: tuple[str, ...]
    proofs: tuple[Proof, ...]
    lines: tuple[Line, ...]
    listing: Listing = field(repr=False, compare=False)
    source: AnyGame = field(repr=False, compare=False)

    @property
    def holds(self) -> bool:
        return all(proof.holds for proof in self.proofs)

    @property
    def answer(self) -> str:
        """The proved return, or why there is none."""
        return proved_in_words(self.proofs)

    @property
    def sections(self) -> dict[str, tuple[Any, ...]]:
        """Every sheet has the first two, though most games fill just one."""
        return {"outcomes": (), "steps": (), **self.listing.sections()}

    @property
    def outcomes(self) -> tuple[Any, ...]:
        return self.sections["outcomes"]

    @property
    def steps(self) -> tuple[Any, ...]:
        return self.sections["steps"]

    @property
    def titles(self) -> str:
        return " / ".join(dict.fromkeys(self.title.values()))

    @property
    def heading(self) -> str:
        return f"PAR sheet: {self.titles}"

    def as_json(self) -> dict[str, Any]:
        found = {each.name: getattr(self, each.name) for each in fields(self)}
        del found["listing"], found["source"]
        found["holds"] = self.holds
        found["proofs"] = tuple(proof.as_json() for proof in self.proofs)
        lists = {"lines": self.lines, **self.sections}
        return found | {name: tuple(map(asdict, rows)) for name, rows in lists.items()}

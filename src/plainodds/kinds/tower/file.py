"""From a tower's file to its spec."""

from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from plainodds.core.file import CapSection, Exact, GameFile, Modes, ModeSection, numbered_modes
from plainodds.core.spec import Origin
from plainodds.errors import FileError
from plainodds.families.steps.prices import check_ladder
from plainodds.kinds.tower.spec import Tower, TowerSpec
from plainodds.reading.keys import Listed, check, whole

MAX_FLOORS = 20
MAX_DOORS = 6


class TowerSection(ModeSection):
    floors: Annotated[int, whole(1, MAX_FLOORS)] = Field(description="floors = 8")
    doors: Annotated[int, whole(2, MAX_DOORS)] = Field(description="doors = 4")
    traps: Annotated[int, whole(1, MAX_DOORS)] = Field(description="traps = 1")
    pays: Annotated[list[Exact], Field(min_length=1), Listed] | None = None


class TowerFile(GameFile):
    mode: Modes[TowerSection] = Field(description="[[mode]] and, below it, floors, doors and traps")
    payout: CapSection = CapSection()


def read_spec(origin: Origin, tables: Mapping[str, object]) -> TowerSpec:
    file, source = check(TowerFile, tables, origin.source), origin.source
    towers = {mode: _tower(each, source, f"mode[{mode}]") for mode, each in enumerate(file.mode, 1)}
    file.payout.check_cap(source)
    if not all(tower.pays for tower in towers.values()):
        file.payout.require_rtp(source)
    elif file.payout.decimals is not None:
        problem = "pays are paid as written, so they do not go with decimals. Remove one."
        raise FileError(source, "payout.decimals", problem)
    return TowerSpec(
        **file.shared(origin),
        **numbered_modes(file.mode, source),
        payout=file.payout.payout(at_cap=file.payout.at_cap),
        towers=towers,
    )


def _tower(section: TowerSection, source: str, key: str) -> Tower:
    floors, doors, traps, pays = section.floors, section.doors, section.traps, section.pays
    if traps >= doors:
        problem = f"{traps} traps among {doors} doors leave no safe door."
        raise FileError(
            source, f"{key}.traps", f"{problem} Use at most {doors - 1}, or more doors."
        )
    if pays:
        check_ladder(pays, floors, "floors", source, f"{key}.pays")
        if len(pays) < floors:
            problem = f"there are {floors} floors, but prizes for only {len(pays)}."
            raise FileError(source, f"{key}.pays", f"{problem} Give one for each, from the first.")
    return Tower(floors, doors, traps, tuple(pays) if pays else None)

"""What a slot's page is rendered from."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass

from plainodds.core.chance import fixed_sample
from plainodds.kinds.slot.faces import Face, faces
from plainodds.kinds.slot.game import SlotGame
from plainodds.kinds.slot.messages import messages
from plainodds.kinds.slot.prizes import gain_chance, pay_table
from plainodds.kinds.slot.spec import ByCount, Machine, SlotSpec, Strips
from plainodds.kinds.slot.spin import Stops, entry_for, spin, stops_of, tickets
from plainodds.web.kind_page import KindPage, name_modes
from plainodds.web.language import Language


@dataclass(frozen=True)
class Pace:
    """In milliseconds. No result changes it."""

    first: int
    """Until the first reel stops."""
    beat: int
    """From one reel's stop to the next one's."""
    pause: int
    """For which a window, or one of its prizes, is on show."""


PAID_PACE = Pace(first=900, beat=300, pause=1100)
FREE_PACE = Pace(first=600, beat=150, pause=750)


def page(game: SlotGame, show: Language) -> KindPage:
    _ = show.gettext
    looks = faces(game.spec, show)
    has_free_spins = any(game.figures(mode).free for mode in game.modes)
    hotkeys = {"S": _("Spin the reels"), "R": _("Review")}
    return KindPage(
        compiled=_compiled(game.spec, looks),
        messages=messages(game.spec.machine, show),
        mode_names=name_modes(game, show, None),
        hotkeys=hotkeys | {"X": _("Skip free spins")} if has_free_spins else hotkeys,
        values={
            "machine": game.spec.machine,
            "faces": looks,
            "table": pay_table(game),
            "figures": {mode: game.figures(mode) for mode in game.modes},
            "has_free_spins": has_free_spins,
            "gain_chances": {mode: gain_chance(game, mode) for mode in game.modes},
        },
    )


def _compiled(spec: SlotSpec, looks: Mapping[str, Face]) -> dict[str, object]:
    """script/rules.js describes the fields. Symbols go by number, and tables have every count."""
    machine = spec.machine
    number = machine.symbols.index

    def numbered(strips: Strips) -> list[list[int]]:
        return [list(map(number, strip)) for strip in strips]

    def in_full(table: ByCount, most: int) -> list[int]:
        return [table.get(entry_for(table, count), 0) for count in range(most + 1)]

    cells = machine.reels * machine.rows
    return {
        "names": [face.name for face in looks.values()],
        "rows": machine.rows,
        "lines": machine.lines,
        "stake": machine.stake,
        "runs": [in_full(machine.runs.get(each, {}), machine.reels) for each in machine.symbols],
        "patterns": [
            {"allowed": [sorted(map(number, one)) for one in each.allowed], "units": each.units}
            for each in machine.patterns
        ],
        "wilds": [machine.wilds.get(symbol, 0) for symbol in machine.symbols],
        "scatter": number(machine.scatter) if machine.scatter else -1,
        "scatterPays": in_full(machine.scatter_pays, cells),
        "scatterSpins": in_full(machine.scatter_spins, cells),
        "freeTimes": machine.free_times,
        "cap": machine.cap,
        "strips": {mode: numbered(strips) for mode, strips in spec.strips.items()},
        "freeStrips": numbered(spec.free_strips) if spec.free_strips else None,
        "opening": {mode: _opening(machine, strips) for mode, strips in spec.strips.items()},
        "pace": {"paid": asdict(PAID_PACE), "free": asdict(FREE_PACE)},
    }


def _opening(machine: Machine, strips: Strips) -> Stops:
    """A page should not open on a prize that nobody has won."""
    tried = (spin(machine, strips, stops_of(strips, one)) for one in fixed_sample(tickets(strips)))
    return min(tried, key=lambda each: (each.spins, each.units)).stops

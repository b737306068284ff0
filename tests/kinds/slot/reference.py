"""Real rounds of a slot, for the contract."""

from random import Random

from plainodds.kinds.slot import spin

ROUNDS = 150
"""For each mode."""


def played(game, mode, ticket, rng):
    """A round that starts on that ticket, and the tickets of all its spins."""
    tickets = []

    def next_stops(strips):
        tickets.append(rng.randrange(spin.tickets(strips)) if tickets else ticket)
        return spin.stops_of(strips, tickets[-1])

    return spin.play_round(game.spec, mode, next_stops), tickets


def paid(game, policy, ticket):
    return played(game, policy.mode, ticket, Random(ticket))[0].multiplier


def always_draw_the_first_ticket(game, monkeypatch):
    monkeypatch.setattr(spin, "stops_of", lambda strips, ticket: (0,) * len(strips))


def playthroughs(game, rng, rounds=ROUNDS):
    for mode in game.modes:
        count = spin.tickets(game.spec.strips[mode])
        for first in [0, count - 1, *(rng.randrange(count) for _ in range(rounds))]:
            whole, tickets = played(game, mode, first, rng)
            spins = [
                {
                    "stops": each.stops,
                    "window": [list(map(game.spec.machine.symbols.index, c)) for c in each.window],
                    "prizes": sorted(win.units * times(game, at) for win in each.wins),
                    "units": each.units,
                }
                for at, each in enumerate(whole.spins)
            ]
            given = {"mode": mode, "tickets": list(map(str, tickets))}
            yield given, {"spins": spins, "multiplier": str(whole.multiplier)}


def times(game, at):
    return game.spec.machine.free_times if at else 1

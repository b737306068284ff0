"""Real rounds of any one-draw kind."""

TICKETS = 300
"""For each mode and pick. A mode with no more has every ticket played."""


def paid(game, policy, ticket):
    mode = policy.mode
    return game.settle(mode, game.result(mode, ticket), policy.pick).multiplier


def always_draw_the_first_ticket(game, monkeypatch):
    result = type(game).result
    monkeypatch.setattr(
        type(game), "result", lambda self, mode, ticket: result(self, mode, ticket * 0)
    )


def playthroughs(game, rng):
    for mode in game.modes:
        count = game.tickets(mode)
        for pick in game.picks(mode):
            some = [0, count - 1, *(rng.randrange(count) for _ in range(TICKETS))]
            for ticket in range(count) if count <= TICKETS else some:
                drawn = game.settle(mode, game.result(mode, ticket), pick)
                expected = {
                    "tickets": str(count),
                    "result": drawn.result,
                    "score": drawn.score,
                    "multiplier": str(drawn.multiplier),
                }
                given = {"kind": game.kind, "mode": mode, "ticket": str(ticket), "pick": pick}
                yield given, expected

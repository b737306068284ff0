"""Real rounds of a tower, for the contract."""


def paid(game, policy, ticket):
    play = game.start_on(policy.mode, game.tower(policy.mode).board(ticket))
    for cell in policy.path:
        if play.outcome == "playing":
            play = play.open(cell)
    return (play.bank() if play.outcome == "playing" else play).multiplier


def always_draw_the_first_ticket(game, monkeypatch):
    drawing = type(game.tower())
    board = drawing.board
    monkeypatch.setattr(drawing, "board", lambda self, _: board(self, 0))


def playthroughs(game, rng):
    for mode in game.modes:
        count = game.position(mode).boards
        for number in (0, count - 1, *(rng.randrange(count) for _ in range(10))):
            yield _playthrough(game, mode, number, rng)


def _playthrough(game, mode, number, rng):
    """Mostly safe doors, so that the top is reached."""
    play = game.start_on(mode, game.tower(mode).board(number))
    moves, states = [], []
    while play.outcome == "playing":
        doors = play.position.available
        if moves and rng.random() < 0.05:
            move, play = "bank", play.bank()
        else:
            safe = [cell for cell in doors if cell not in play.board]
            play = play.open(move := rng.choice(safe if rng.random() < 0.93 else doors))
        moves.append(move)
        cells = " ".join(odds.state for odds in play.position.cells)
        states.append([play.outcome, str(play.multiplier), cells])
    given = {"mode": mode, "number": str(number), "moves": moves}
    return given, {"board": sorted(play.board), "states": states}

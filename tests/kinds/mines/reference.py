"""Real rounds of Mines, for the contract."""


def paid(game, policy, ticket):
    """Rule E2, by the moves of a real round."""
    mode = policy.mode
    play = game.start_on(mode, game.boards(mode).board(ticket))
    for cell in policy.path:
        if play.outcome == "playing" and cell in play.position.available:
            play = play.open(cell)
    return (play.bank() if play.outcome == "playing" else play).multiplier


def always_draw_the_first_ticket(game, monkeypatch):
    drawing = type(game.boards())
    board = drawing.board
    monkeypatch.setattr(drawing, "board", lambda self, _: board(self, 0))


def playthroughs(game, rng):
    for mode in game.modes:
        count = game.boards(mode).count()
        for number in (0, rng.randrange(count), count - 1):
            yield playthrough(game, mode, number, rng, longest=64)


def playthrough(game, mode, number, rng, longest):
    """Mostly safe moves, so that deep positions are reached. Ends on a mine or by banking."""
    play = game.start_on(mode, game.boards(mode).board(number))
    moves, states = [], []
    while play.outcome == "playing":
        available = play.position.available
        safe = [cell for cell in available if cell not in play.board]
        if len(moves) == longest:
            move, play = "bank", play.bank()
        else:
            move = rng.choice(safe if safe and rng.random() < 0.93 else available)
            play = play.open(move)
        moves.append(move)
        states.append(_state(play))
    given = {"mode": mode, "number": str(number), "moves": moves}
    return given, {"board": sorted(play.board), "states": states}


def _state(play):
    position = play.position
    return {
        "outcome": play.outcome,
        "multiplier": str(play.multiplier),
        "boardsLeft": str(position.boards_left),
        "cells": " ".join(f"{c.state}:{c.safe_chance}:{c.multiplier or 0}" for c in position.cells),
    }

"""Real rounds of Hi-Lo, for the contract."""

from plainodds.families.decisions.cards import DECK, card_of
from plainodds.kinds.hilo import guesses
from plainodds.kinds.hilo.habits import Habit


def paid(game, policy, ticket):
    """A policy's ticket has a digit for each rank that it can turn up."""
    board = [card_of(ticket // 13**place % 13 + 1, 1) for place in range(game.board_size(1))]
    play, habit = game.start_on(None, board), Habit.keyed(policy.key)
    while play.outcome == "playing":
        guess = habit.choose(game.prices, play.streak, play.rank)
        play = play.bank() if guess is None else play.guess(guess)
    return play.multiplier


def always_draw_the_first_ticket(game, monkeypatch):
    deal = guesses.deal
    monkeypatch.setattr(guesses, "deal", lambda _, size: deal(0, size))


def playthroughs(game, rng):
    tickets = DECK ** game.board_size(1)
    for ticket in (0, tickets - 1, *(rng.randrange(tickets) for _ in range(60))):
        yield _playthrough(game, ticket, rng)


def _playthrough(game, ticket, rng):
    """Mostly right guesses, so that the cap and the last guess are reached."""
    play = game.start_on(None, guesses.deal(ticket, game.board_size(1)))
    moves, states = [], [_state(play)]
    while play.outcome == "playing":
        right = [guess for guess in play.available if play.guess(guess).outcome != "wrong"]
        if moves and rng.random() < 0.03:
            move, play = "bank", play.bank()
        else:
            move = rng.choice(right if right and rng.random() < 0.96 else play.available)
            play = play.guess(move)
        moves.append(move)
        states.append(_state(play))
    return {"ticket": str(ticket), "moves": moves}, {"board": play.board, "states": states}


def _state(play):
    offers = [play.prices.offered(play.streak.after(play.rank, guess)) for guess in (0, 1)]
    shown = [None if offer is None else str(offer) for offer in offers] if play.available else []
    return [play.outcome, str(play.multiplier), play.seen, shown]

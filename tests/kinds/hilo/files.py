"""Hi-Lo games for the tests."""

import json

from plainodds import load_game
from plainodds.families.decisions.cards import read_card


def file_text(guesses, rtp="0.99", **payout):
    keys = "".join(f"{key} = {json.dumps(value)}\n" for key, value in payout.items())
    return f'kind = "hilo"\n[hilo]\nguesses = {guesses}\n[payout]\nrtp = {rtp}\n{keys}'


def hilo(guesses, rtp="0.99", **payout):
    return load_game(file_text(guesses, rtp, **payout))


def cards(text):
    return [read_card(card) for card in text.split()]

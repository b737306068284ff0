import json

from plainodds import load_game


def cards_file(*scores, deal=2, decks=1, keys="", top="", price="pays = [0]"):
    modes = "".join(f"[[mode]]\nscore = {json.dumps(score)}\n{price}\n" for score in scores)
    return f'kind = "cards"\n{top}\n[cards]\ndeal = {deal}\ndecks = {decks}\n{keys}\n{modes}'


def cards(*scores, name=None, **keys):
    return load_game(cards_file(*scores, **keys), name=name)

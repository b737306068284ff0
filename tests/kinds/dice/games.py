import json

from plainodds import load_game


def dice_file(*scores, count=3, faces=6, price="pays = [0]", top=""):
    modes = "".join(f"[[mode]]\nscore = {json.dumps(score)}\n{price}\n" for score in scores)
    return f'kind = "dice"\n{top}\n[dice]\ncount = {count}\nfaces = {faces}\n{modes}'


def dice(*scores, name=None, **keys):
    return load_game(dice_file(*scores, **keys), name=name)

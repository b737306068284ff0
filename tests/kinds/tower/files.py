def tower_file(floors=3, doors=3, traps=1, pays=None, payout="rtp = 0.96"):
    mode = f"floors = {floors}\ndoors = {doors}\ntraps = {traps}\n"
    mode += f"pays = {pays}\n" if pays else ""
    return f'kind = "tower"\n[payout]\n{payout}\n[[mode]]\n{mode}'

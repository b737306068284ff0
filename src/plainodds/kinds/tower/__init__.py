"""A tower: one door on each floor, from the bottom, until the player banks or meets a trap."""

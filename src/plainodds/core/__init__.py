"""What every kind of game is made of. Pure and exact: no clock, no global random state."""

"""Score formulas: a game whose result is a row of values, scored by an expression in its file."""

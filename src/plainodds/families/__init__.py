"""The families of games. Each folder is one: what several kinds share, in every language."""

"""A wheel: segments as wide as their chances, each with a prize."""

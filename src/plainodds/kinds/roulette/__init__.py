"""Roulette: a ball stops in one of a wheel's pockets, and several bets ride on it."""

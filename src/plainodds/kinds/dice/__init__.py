"""Dice and coins, scored by a formula."""

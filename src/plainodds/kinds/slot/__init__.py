"""Reel slots: lines or ways, wilds, scatters and free spins."""

"""Keno: the player picks numbers, and is paid by how many of them are drawn."""

"""Cutting a word into Lyndon factors, and counting the words of each score without cutting any."""

from collections import Counter
from functools import cache
from math import comb


def lyndon_factors(word: str) -> tuple[str, ...]:
    """The word's Lyndon factorisation (L2), by Duval's algorithm."""
    factors = []
    start = 0
    while start < len(word):
        # Grow word[start:end] while it is a Lyndon word, repeated, plus a prefix of it.
        match, end = start, start + 1
        while end < len(word) and word[match] <= word[end]:
            match = match + 1 if word[match] == word[end] else start
            end += 1
        length = end - match
        while start <= match:
            factors.append(word[start : start + length])
            start += length
    return tuple(factors)


def score(word: str) -> int:
    """The sum of the squared factor lengths, less the word's length (L3)."""
    return sum(len(factor) ** 2 for factor in lyndon_factors(word)) - len(word)


def words_by_score(length: int) -> dict[int, int]:
    """A word folds in just one way, so it is the same thing as a bag of Lyndon words."""
    bags = Counter({(0, 0): 1})  # By their total length and their sum of squared lengths.
    for size in range(1, length + 1):
        before, bags = bags, Counter()
        for (filled, squares), count in before.items():
            for copies in range((length - filled) // size + 1):
                choices = comb(_lyndon_words(size) + copies - 1, copies)
                bags[filled + copies * size, squares + copies * size**2] += count * choices
    return {squares - length: n for (filled, squares), n in bags.items() if filled == length}


@cache
def _lyndon_words(size: int) -> int:
    """Each word of this size is one rotation of one Lyndon word, repeated to fill it."""
    shorter = sum(part * _lyndon_words(part) for part in range(1, size) if size % part == 0)
    words: int = 2**size
    return (words - shorter) // size

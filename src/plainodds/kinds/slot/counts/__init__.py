"""The two counts of a spin, which share nothing but the file.

`automata` and `whole` find its whole distribution, and never call the code that pays a spin.
`diagrams` and `pairs` find its moments from that code alone.
"""


class TooLargeError(Exception):
    """A count that would pass its limit on work or memory."""

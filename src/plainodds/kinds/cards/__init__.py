"""Playing cards dealt from a shoe, scored by a formula."""

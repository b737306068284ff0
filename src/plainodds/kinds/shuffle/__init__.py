"""Cards dealt in a row, scored by a formula."""

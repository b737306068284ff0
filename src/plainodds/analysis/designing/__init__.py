"""The machinery behind `design`: a smooth curve of prizes, and the grid point nearest to it."""

"""A finished site: its offline copy, and the folder that it is written to."""

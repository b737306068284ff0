"""Mines: open safe cells of a board that obeys a rule, and bank in time."""

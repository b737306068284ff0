"""Several bets on one draw: `together = true`. A game without it loads none of these scripts."""

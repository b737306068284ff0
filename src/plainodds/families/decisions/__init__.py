"""What the games share in which a player sees some of the round's cards, and then chooses."""

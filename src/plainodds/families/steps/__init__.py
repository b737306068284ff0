"""What the games share in which a player opens cells one at a time, and may bank after any."""

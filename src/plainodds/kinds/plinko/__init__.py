"""Plinko: a ball bounces left or right on each row of pegs, and its slot pays."""

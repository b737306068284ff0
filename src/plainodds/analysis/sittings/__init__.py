"""The machinery behind `risk`: betting systems, and the ways to follow a sitting to its end."""

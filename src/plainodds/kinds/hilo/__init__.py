"""Hi-Lo: guess whether the next card is higher or lower, and bank before a guess is wrong."""

"""Five-card draw against a pay table: hold any of the cards, and draw once for the rest."""

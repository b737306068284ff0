"""What all one-draw kinds share: a ticket gives a result, whose score a pay table pays."""

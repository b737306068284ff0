"""What a kind needs to show itself: a language of the site, and the values of its page."""

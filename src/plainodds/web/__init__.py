"""The page that every game shares: its scripts, styles, templates, messages and language."""

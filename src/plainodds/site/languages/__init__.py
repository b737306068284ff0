"""The site's translations: those that ship, and a publisher's."""

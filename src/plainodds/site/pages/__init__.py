"""Rendering the pages of a site, and the evidence that its guides show."""

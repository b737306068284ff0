"""Serving a site from memory, for `plainodds play`."""

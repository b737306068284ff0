"""Results as files: for spreadsheets, for reading, and for programs."""

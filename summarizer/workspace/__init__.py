"""A user's work: as a value, as a file, as a link, and saved as it goes."""

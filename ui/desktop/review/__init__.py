"""The review of an ended game: step through it, and see where it turned."""

"""The review of an ended game, worked out from its last board alone."""

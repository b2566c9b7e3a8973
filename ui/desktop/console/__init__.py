"""The Spirit Wolves moderator's console."""

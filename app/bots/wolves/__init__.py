"""Computer players for Spirit Wolves."""

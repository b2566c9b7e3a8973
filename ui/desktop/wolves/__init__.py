"""Spirit Wolves' board and its reveals."""

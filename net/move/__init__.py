"""The host move: sealed copies of the journal, the shared key, and the take-over."""

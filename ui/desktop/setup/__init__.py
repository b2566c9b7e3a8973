"""Choosing the players, the game and its options."""

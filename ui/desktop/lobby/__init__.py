"""A room before the deal, and the state of its connection."""

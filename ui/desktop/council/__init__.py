"""Council's board and its reveals."""

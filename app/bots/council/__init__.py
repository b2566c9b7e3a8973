"""Council's computer players, and the beliefs that the review shares with them."""

"""The screen on which either game is played, and the widgets that both games share."""

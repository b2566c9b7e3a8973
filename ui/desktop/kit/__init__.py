"""The look of every screen: the theme, and widgets that follow it."""

"""Scripts: whole or partial games as JSON, read as people save them and played by the rules."""

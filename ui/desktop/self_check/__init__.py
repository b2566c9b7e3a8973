"""What `turncoat self-check` tries, for smoke tests and bug reports."""

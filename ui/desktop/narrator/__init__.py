"""Speech and sound cues, for public facts only."""

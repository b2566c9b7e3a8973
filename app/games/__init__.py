"""What every game offers, and the games. Pure: no clock, files or global random."""

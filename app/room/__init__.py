"""Seats, lobby, chat, deadlines and the host's controls. No I/O."""

"""Rules, rooms, saves and bots. No Qt and no sockets."""

VERSION = "1.0.0"

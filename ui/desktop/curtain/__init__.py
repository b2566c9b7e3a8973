"""What keeps a seat's secrets from the rest of the table."""

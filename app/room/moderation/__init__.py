"""What a Spirit Wolves moderator sees and may do."""

"""Spirit Wolves: Mafia with a Virus."""

"""The SQLite journal and the settings."""

"""The entry point, with a file for each command."""

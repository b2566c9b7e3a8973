"""Hosting a room, and finding one."""

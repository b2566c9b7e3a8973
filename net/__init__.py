"""Server, client, discovery and the host move. No Qt and no rules."""

"""Council's bots. The review draws on the same suspicion figures."""

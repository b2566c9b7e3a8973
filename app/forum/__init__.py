"""Reading pasted votes and writing posts."""

"""Train the pair reader. docs/pairs.md gives the commands."""

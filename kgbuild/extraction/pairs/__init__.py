"""The pair reader: a small encoder names the core relation, if any, between two mentions."""

"""Infoboxes: whom each is about, how its fields go together, and what they state."""

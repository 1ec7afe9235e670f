"""Semantic role labelling: who did what to whom, where, when and why (Trandabăț, section 4)."""

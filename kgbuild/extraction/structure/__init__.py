"""Statements from infoboxes, lists and tables, with no rule for any one template."""

"""Mentions, anaphora, redirects, categories and classes."""

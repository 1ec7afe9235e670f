"""Dumps, files and URLs, each read into documents."""

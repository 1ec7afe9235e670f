"""Moro & Navigli's reader: `--method paper`."""

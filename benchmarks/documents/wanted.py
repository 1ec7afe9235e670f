"""Wanted facts."""

from pathlib import Path

TEXTS = Path(__file__).with_name("texts")

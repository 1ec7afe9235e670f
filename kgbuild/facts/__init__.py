"""Weighing statements: which become facts, and with what evidence."""

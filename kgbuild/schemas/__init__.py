"""The columns of each table, by the stage that writes it.

The tables are the truth of a graph, and hold keys rather than IRIs. A column is never null unless
its comment says so. Columns are added at the end: a graph of an earlier format lacks them, and is
read as if it held their defaults.
"""

from kgbuild.schemas import entities, facts, own, reading, relations

SCHEMAS = reading.SCHEMAS | entities.SCHEMAS | relations.SCHEMAS | facts.SCHEMAS | own.SCHEMAS

FORMER_NAMES = {"statements": "instances", "descriptions": "hints"}
"""What format 1 called the tables that are still read once a graph is built."""

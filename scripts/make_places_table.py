"""Make the table that kgbuild.language.places reads, from the database files of WordNet 3.0.

python scripts/make_places_table.py /usr/share/wordnet
"""

import argparse
import gzip
import json
from pathlib import Path

from make_wordnet_table import HYPERNYM, INSTANCE_OF, Address, Database

from kgbuild.language.places import TABLE

PART_OF, PERTAINS_TO = "#p", "\\"

CORRECTIONS = {
    "Australian": "Australia", "British": "United Kingdom", "Chinese": "China",
    "Czech": "Czech Republic", "Estonian": "Estonia", "Irish": "Ireland", "Latvian": "Latvia",
    "Lithuanian": "Lithuania", "Mauritanian": "Mauritania", "New Zealander": "New Zealand",
    "Russian": "Russia", "Serbian": "Serbia", "Slovak": "Slovakia", "Taiwanese": "Taiwan",
    "Welsh": "Wales", "Yugoslav": "Yugoslavia", "Yugoslavian": "Yugoslavia",
}  # fmt: skip
"""Where WordNet points to a continent, an island, a former state or nothing."""


def reached(database: Database, start: Address, *symbols: str) -> list[Address]:
    """The synset itself, and all that these pointers lead to."""
    found = [start]
    for address in found:
        for symbol in symbols:
            found += (to for to in database.synsets[address].targets(symbol) if to not in found)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds data.noun, index.noun and the rest")
    database = Database(parser.parse_args().folder)

    def is_a(address: Address, kind: str) -> bool:
        above = reached(database, address, INSTANCE_OF, HYPERNYM)[1:]
        return bool(database.synsets[address].targets(INSTANCE_OF)) and any(
            database.name(other) == kind for other in above
        )

    wholes: dict[str, list[list[int]]] = {}
    countries: dict[str, str] = {}
    for (pos, word), addresses in database.senses.items():
        for address in addresses:
            synset = database.synsets[address]
            name = next(w for w in synset.words if w.lower() == word).replace("_", " ")
            if pos == "n" and is_a(address, "location.n.01"):
                chain = [int(offset) for _, offset in reached(database, address, PART_OF)]
                wholes.setdefault(name, []).append(chain)
            for target in synset.targets(PERTAINS_TO) if pos == "a" else ():
                if is_a(target, "country.n.02"):
                    countries.setdefault(name, database.synsets[target].words[0].replace("_", " "))
    table = json.dumps({"wholes": wholes, "countries": countries | CORRECTIONS}, sort_keys=True)
    TABLE.write_bytes(gzip.compress(table.encode(), mtime=0))


if __name__ == "__main__":
    main()

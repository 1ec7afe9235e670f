"""What the stages of a build left out, and why."""

from collections import Counter
from dataclasses import dataclass, field

NAMES_KEPT = 100
"""How many skipped things the manifest names for each reason."""


@dataclass(slots=True)
class Tally:
    skipped: dict[str, int] = field(default_factory=dict)
    names: dict[str, list[str]] = field(default_factory=dict)

    def __add__(self, other: "Tally") -> "Tally":
        skipped = Counter(self.skipped) + Counter(other.skipped)
        return Tally(dict(sorted(skipped.items())), self.names | other.names)

    def lines(self, examples: int = 3) -> list[str]:
        """The commonest reason first.

        >>> Tally({"empty": 1, "not English": 2}, {"not English": ["a.txt", "b.txt"]}).lines(1)
        ['not English: 2 (a.txt, ...)', 'empty: 1']
        """
        lines = []
        for reason, count in sorted(self.skipped.items(), key=lambda pair: (-pair[1], pair[0])):
            names = self.names.get(reason, [])[:examples]
            listed = ", ".join([*names, "..."] if count > len(names) else names)
            lines.append(f"{reason}: {count:,}" + (f" ({listed})" if names else ""))
        return lines

"""One row of an infobox as its reader sees it, which may be made of several fields."""

from dataclasses import dataclass, field

from kgbuild.document import Paragraph
from kgbuild.extraction.structure.labels import Label


@dataclass(slots=True, eq=False)
class Entry:
    label: Label
    lines: tuple[Paragraph, ...]
    fields: tuple[str, ...]
    """The names of those that it is made of."""
    in_group: bool = False
    """Its numbers and texts mean nothing without the other fields of its group."""
    times: list["Entry"] = field(default_factory=list)
    """Those that say when it held."""
    remarks: list["Entry"] = field(default_factory=list)
    """Figures that go with it, such as the goals for a club."""
    office: str = ""
    """That of its group, in which a predecessor was one."""

    def relabel(self, *words: str) -> None:
        self.label = self.label._replace(words=words)

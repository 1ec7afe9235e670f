"""PropBank's frame files: which words evoke each roleset, and what its roles are called."""

import tarfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from kgbuild.errors import SourceError

PLAIN_NAMES = {
    "ARG0": "agent",
    "ARG1": "patient",
    "ARG2": "complement",
    "ARG3": "start or beneficiary",
    "ARG4": "end",
    "ARG5": "direction",
    "ARGA": "causer",
    "ADJ": "quality",
    "ADV": "circumstance",
    "CAU": "cause",
    "COM": "companion",
    "CXN": "construction",
    "DIR": "direction",
    "DIS": "connective",
    "EXT": "extent",
    "GOL": "goal",
    "LOC": "place",
    "LVB": "light verb",
    "MNR": "manner",
    "MOD": "modal",
    "NEG": "negation",
    "PNC": "purpose",
    "PRD": "state",
    "PRP": "purpose",
    "PRR": "action",
    "REC": "reciprocal",
    "TMP": "time",
    "V": "particle",
}


class Role(NamedTuple):
    name: str
    """Such as "buyer"."""
    function: str
    """PropBank's function tag, such as pag (agent) or gol (goal)."""


class Roleset(NamedTuple):
    aliases: tuple[tuple[str, str], ...]
    """Lemmas, such as take_off, each with its word class: v, n or j."""
    roles: Mapping[str, Role]
    """By label, such as ARG0."""


Rolesets = Mapping[str, Roleset]


def read_rolesets(path: Path) -> dict[str, Roleset]:
    """The rolesets in a folder or tar archive of frame files, by name."""
    parser = etree.XMLParser(recover=True, resolve_entities=False)
    rolesets = {
        element.get("id"): _roleset(element)
        for content in _frame_files(path)
        if content and (root := etree.fromstring(content, parser)) is not None
        for element in root.iterfind("predicate/roleset[@id]")
    }
    if not rolesets:
        raise SourceError(f"{path} holds no PropBank frame file; give their folder or tar archive")
    return dict(sorted(rolesets.items()))


def role_name(label: str, sense: str = "", rolesets: Rolesets | None = None) -> str:
    """The role's own name where its roleset is known, and otherwise a plain one.

    >>> role_name("ARG0"), role_name("R-ARGM-LOC")
    ('agent', 'place')
    """
    label = label.removeprefix("R-").removeprefix("C-").removesuffix("-DSP")
    if rolesets and sense in rolesets and (role := rolesets[sense].roles.get(label)) and role.name:
        return role.name
    return PLAIN_NAMES.get(label.removeprefix("ARGM-"), label)


def _frame_files(path: Path) -> Iterator[bytes]:
    if path.is_dir():
        yield from (file.read_bytes() for file in sorted(path.rglob("*.xml")))
    elif tarfile.is_tarfile(path):
        with tarfile.open(path) as archive:
            for member in archive:
                if member.name.endswith(".xml") and (file := archive.extractfile(member)):
                    yield file.read()


def _roleset(element: etree._Element) -> Roleset:
    aliases = {
        (alias.text.strip().lower(), alias.get("pos", ""))
        for alias in element.iterfind("aliases/alias")
        if alias.text
    }
    roles = {
        f"ARG{role.get('n')}": Role(role.get("descr", "").strip(), role.get("f", "").lower())
        for role in element.iterfind("roles/role")
        if role.get("n", "").isdigit()
    }
    return Roleset(tuple(sorted(aliases)), roles)

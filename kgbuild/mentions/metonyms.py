"""A place's name that stands for its team or its university: "signed for Leeds"."""

import re
from functools import cached_property

from kgbuild.classes import title_class
from kgbuild.document import Document
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names
from kgbuild.mentions.mention import Referent


def _before_name(name: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(sorted(word_list(name)))}) $")


_SPORTING, _SCHOOLING = _before_name("mentions.sporting"), _before_name("mentions.schooling")
_PLAYERS = word_list("mentions.players")
_CUES = tuple(
    f"{cue.rpartition(' ')[2]} "
    for cue in word_list("mentions.sporting") | word_list("mentions.schooling")
)


class Metonyms:
    def __init__(self, document: Document) -> None:
        self._document = document
        self._linked: dict[str, Referent] = {}

    def note(self, anchor: str, referent: Referent) -> None:
        """The page has [[Leeds United F.C.|Leeds]]."""
        if anchor in referent.name:
            self._linked[anchor] = referent

    def meant(self, text: str, start: int, name: str, referent: Referent) -> Referent | None:
        """Who is meant by a name that was taken for `referent`; None if that is unsure."""
        if not text.endswith(_CUES, 0, start) or not _is_place(referent):
            return referent
        before = text[max(0, start - 20) : start]
        if _SCHOOLING.search(before):
            return self._body(name, ("University", "School"))
        if self._is_sporting and _SPORTING.search(before):
            return self._body(name, ("SportsTeam", "Organisation", None))
        return referent

    def _body(self, name: str, kinds: tuple[str | None, ...]) -> Referent | None:
        body = self._linked.get(name)
        return body if body and title_class(body.name) in kinds else None

    @cached_property
    def _is_sporting(self) -> bool:
        return any(not _PLAYERS.isdisjoint(name.split()) for name in self._document.categories)


def is_team_for_place(text: str, start: int, name: str, referent: Referent) -> bool:
    """ "Born in Aberdeen", on a page that links only Aberdeen F.C."""
    located = text.endswith((" in ", "In ", " near "), 0, start) and name != referent.name
    return located and names.is_place(name) and title_class(referent.name) == "SportsTeam"


def _is_place(referent: Referent) -> bool:
    return title_class(referent.name) in ("Settlement", "Country", "District", "Place")

"""A place's name that stands for its team or its university: "signed for Leeds"."""

from kgbuild.classes import title_class
from kgbuild.document import Document
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names, nearby_words
from kgbuild.mentions.mention import Referent

_SPORTING = tuple(f" {cue} " for cue in sorted(word_list("mentions.sporting")))
_SCHOOLING = tuple(f" {cue} " for cue in sorted(word_list("mentions.schooling")))
_LOCATING = word_list("mentions.locating")
_PLAYERS = word_list("mentions.players")


class Metonyms:
    def __init__(self, document: Document, topic: Referent | None) -> None:
        self._is_sporting = not _PLAYERS.isdisjoint(" ".join(document.categories).split())
        self._linked: dict[str, Referent] = {}
        self._team = topic if topic and topic.nouns & {"team", "university"} else None
        """The topic, if it may go by the name of its town or state."""

    def note(self, anchor: str, referent: Referent) -> None:
        """The page has [[Leeds United F.C.|Leeds]]."""
        if anchor in referent.name:
            self._linked[anchor] = referent

    def meant(self, text: str, start: int, name: str, referent: Referent) -> Referent | None:
        """Who is meant by a name that was taken for `referent`; None if that is unsure."""
        if (
            self._team
            and f"{self._team.name} ".removeprefix("University of ").startswith(f"{name} ")
            and _is_own_town(text, start, name)
        ):
            return self._team if _is_place(referent) else referent
        if text.endswith(_SCHOOLING, 0, start) and _is_place(referent):
            return self._body(name, ("University", "School"))
        if self._is_sporting and text.endswith(_SPORTING, 0, start) and _is_place(referent):
            return self._body(name, ("SportsTeam", "Organisation", None))
        return referent

    def _body(self, name: str, kinds: tuple[str | None, ...]) -> Referent | None:
        body = self._linked.get(name)
        return body if body and title_class(body.name) in kinds else None


def is_team_for_place(text: str, start: int, name: str, referent: Referent) -> bool:
    """ "Born in Aberdeen", on a page that links only Aberdeen F.C."""
    located = text.endswith((" in ", "In ", " near ", " into "), 0, start) and name != referent.name
    return located and names.is_place(name) and title_class(referent.name) == "SportsTeam"


def _is_own_town(text: str, start: int, name: str) -> bool:
    """On the page of Boston United, "Boston won" and "Boston's rivals" are about the team."""
    end = start + len(name)
    if nearby_words.word_before(text, start) in _LOCATING:
        return False
    return text.startswith(("'s ", "’s "), end) or nearby_words.acts(text, start, end)


def _is_place(referent: Referent) -> bool:
    return title_class(referent.name) in ("Settlement", "Country", "District", "Place")

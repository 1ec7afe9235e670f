"""Who in a document may go by one part of a name: Caesar, after Julius Caesar."""

from collections import defaultdict

from kgbuild.language import given_names
from kgbuild.mentions import names
from kgbuild.mentions.mention import Kind, Referent

Identity = tuple[Kind, Referent | None, bool]
"""How a name was identified, as whom, and whether that is doubtful."""

MOST_BEARERS = 20
"""Names kept for one first word or one surname, so that a long text takes linear time."""

_MOST_WORDS = 6
_HABIT = 2
"""Uses of a bare surname after which it stays with its bearer when a namesake appears."""


class Bearers:
    def __init__(self, topic: Referent | None, from_wiki: bool) -> None:
        self._topic, self._from_wiki = topic, from_wiki
        self.surnames: dict[str, list[Referent]] = {}
        self._given: dict[str, list[Referent]] = {}
        self._endings: set[str] = set()
        self._bare_uses: defaultdict[tuple[str, Referent], int] = defaultdict(int)
        self._unsorted: defaultdict[str, list[tuple[str, Referent]]] = defaultdict(list)
        """By their last words, names that are looked into only once that word stands alone."""

    def add_person(self, person: Referent, first: str, last: str) -> None:
        if last:
            _note(self.surnames, last, person)
        if len(first) > 2 and (person is self._topic or given_names.gender(first) is not None):
            _note(self._given, first, person)

    def add_topic(self, topic: Referent, name: str, text: str) -> None:
        """A text may call Luis Cantú Garza "Cantú Garza", or "Cantú" if that is its habit."""
        words = name.partition(" of ")[0].partition(", ")[0].split()
        if not 2 < len(words) <= _MOST_WORDS:
            return
        for start in range(1, len(words) - 1):
            if words[start].istitle() and given_names.gender(words[start]) is None:
                self._endings.add(" ".join(words[start:]))
        usual = max(reversed(words), key=lambda word: text.count(word) * word[0].isupper())
        if usual.istitle() and usual.isalpha() and len(usual) > 2 and not names.is_place(usual):
            _note(self.surnames, usual, topic)

    def ends_topic(self, name: str) -> bool:
        return name in self._endings

    def add_lone_name(self, person: Referent, name: str) -> None:
        """[[William II|William]], which is as good as a surname, for the topic too."""
        _note(self.surnames, name, person)
        if self._topic and self._topic in self._given.get(name, ()):
            _note(self.surnames, name, self._topic)

    def add_other(self, referent: Referent, name: str) -> None:
        self._unsorted[name.rpartition(" ")[2]].append((name, referent))

    def prefer(self, surname: str, person: Referent) -> None:
        self._bare_uses[surname, person] = _HABIT

    def identify(self, name: str, titles: tuple[str, ...], bare: str) -> Identity | None:
        """Who is meant by a part of a name, perhaps after forms of address."""
        last = bare.rpartition(" ")[2]
        for whole, bearer in self._unsorted.pop(last, ()):
            if _goes_by_last_word(whole, bearer, self._from_wiki):
                _note(self.surnames, last, bearer)
        bearers = self.surnames.get(last) or self._given.get(bare)
        if not bearers:
            return None
        if titles and (gender := names.noun_gender(titles[-1])):
            bearers = [bearer for bearer in bearers if bearer.gender in (gender, "", None)]
        kind = Kind.ADDRESS if titles else Kind.PARTIAL
        if len(bearers) == 1:
            self._bare_uses[name, bearers[0]] += 1
            return kind, bearers[0], bearers[0].gender is None or last not in self.surnames
        # A text keeps the bare surname for its main bearer, and spells out the relatives' names.
        if self._topic in bearers:
            return kind, self._topic, True
        title = self._topic.name if self._topic else ""  # Early life of Keith Miller
        main = (b for b in bearers if self._bare_uses[name, b] >= _HABIT or title.endswith(b.name))
        return kind, next(main, None), True

    def family(self, surname: str) -> Referent | None:
        """The Smiths: the couple of that name."""
        bearers = self.surnames.get(surname, [])
        if sorted(bearer.gender or "" for bearer in bearers) != ["f", "m"]:
            return None
        return Referent("", nouns={"family"}, members=tuple(bearers))


def _note(table: dict[str, list[Referent]], part: str, referent: Referent) -> None:
    bearers = table.setdefault(part, [])
    if referent not in bearers and len(bearers) < MOST_BEARERS:
        bearers.append(referent)


def _goes_by_last_word(name: str, referent: Referent, from_wiki: bool) -> bool:
    """Zoltan Gera may be a person, and Amazon S3 is S3; "West Allis, Wisconsin" is no Wisconsin."""
    last = name.rpartition(" ")[2]
    if referent.nouns or name.count(" ") > 2 or "," in name or names.is_place(last):
        return False
    if not from_wiki and name.count(" ") == 1 and referent.sort != "place":
        return last.istitle() and not (names.is_common_word(last) or names.is_demonym(last))
    return bool(names.surname(name)) and not referent.sort and not names.has_common_noun(name)

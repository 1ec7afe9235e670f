"""One sentence's mentions, from left to right, each taken in before the next is resolved."""

import re
from collections.abc import Iterator

from kgbuild.language.dates import MONTH_NUMBERS
from kgbuild.language.tokens import DEGREE
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import defined_terms, names, nearby_words, values
from kgbuild.mentions.anaphora import ORGANISATIONS, Anaphora
from kgbuild.mentions.capitalised import name_at, numbered_name_at
from kgbuild.mentions.cataphora import look_ahead
from kgbuild.mentions.lead import definitions
from kgbuild.mentions.links import marked_mention
from kgbuild.mentions.markup import Marked
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.referents import Referents

# It opens with the character before a word, which the engine can skip to, so it is given the
# sentence with a space in front. A match then starts where its word does in the sentence.
_OPENING = r"""[ "“‘(\[/–—,;:*&\u00a0\ufffc](?:
      (?P<pronoun>(?:[Hh](?:e|is|im|er)|[Ss]he|[Ii]ts?|[Tt]he(?:y|ir|m))(?![\w-]))
    {}
    | (?P<digit>\d)
    | (?!{})(?P<capital>[ie]?[A-ZÀ-ÞĀ-ſȘȚ]\w*)
    )"""
_DESCRIPTION = r"| [Tt]h(?:e|is)\ (?:[\w-]+\ (?=giant\b))?(?P<noun>[a-z]+)(?![\w-])"
_CANDIDATE = re.compile(_OPENING.format("", DEGREE.pattern), re.VERBOSE)
_CANDIDATE_OR_NOUN = re.compile(_OPENING.format(_DESCRIPTION, DEGREE.pattern), re.VERBOSE)
_NO_NAMES = frozenset(word.title() for word in FUNCTION_WORDS if len(word) > 1)
_PRONOUN, _CONCEPT = Kind.PRONOUN, Kind.CONCEPT  # an enum is slow to look in
_OPEN_DATES = frozenset([*MONTH_NUMBERS, "AD"])


class Scanner:
    def __init__(self, referents: Referents, in_bold: Referent | None) -> None:
        """`in_bold` is whom the document names in bold."""
        self.referents, self.in_bold = referents, in_bold
        self.anaphora = Anaphora(referents.topic, referents.from_wiki)

    def read(self, text: str, spans: list[Marked | Mention]) -> list[Mention]:
        anaphora = self.anaphora
        anaphora.start_sentence(text)
        stranger = nearby_words.stranger(text)
        found = self.referents.start_sentence(text)
        led = False
        for mention in self._scan(text, spans):
            found.append(mention)
            if mention.literal:
                continue
            start, referent = mention.start, mention.referent
            mention.acts = _acts(mention, text)
            main = (
                mention.acts
                and not led
                and nearby_words.opens_clause(text, start - (text[start - 1] in '"“'))
            )
            described = text.startswith(", a", mention.end)
            if referent and described:
                _describe(referent, text[mention.end + 1 : mention.end + 121])
                anaphora.nouns |= referent.nouns
            if stranger and referent and _is_apposed(text, stranger[0], mention):
                referent.gender = referent.gender or stranger[1]  # The claimant, Ann Lee, left.
                main, stranger = True, None
            if referent or main:
                anaphora.see(mention, main)
                led = led or main
            if main and described:
                stranger = None  # Ann Lee, a teacher, left.
            if stranger and stranger[0] - 25 < mention.end and not main:
                anaphora.see_referent(Referent("", gender=stranger[1]), acts=True, main=True)
                led, stranger = True, None
        if stranger:
            anaphora.see_referent(Referent("", gender=stranger[1]), acts=True, main=True)
        look_ahead(text, found)
        return found

    def _scan(self, text: str, spans: list[Marked | Mention]) -> Iterator[Mention]:
        """Yields each mention before it looks for the next, whose meaning may depend on it."""
        position, may_define, spaced = 0, " (" in text, f" {text}"
        nouns = self.anaphora.nouns
        describes = not self.referents.from_wiki or any(map(text.__contains__, nouns))
        search = (_CANDIDATE_OR_NOUN if describes else _CANDIDATE).search
        for span in (*spans, None):
            limit = span.start if span else len(text)
            while position < limit and (found := search(spaced, position, limit + 1)):
                if found.lastgroup == "noun" and found["noun"] not in nouns:
                    position = found.end() - 1
                    continue
                mention, position = self._candidate(text, found, limit)
                if mention:
                    position = self._define(text, mention) if may_define else mention.end
                    yield mention
            if not span or span.start < position:
                continue
            position = span.end
            if isinstance(span, Mention):
                yield span
            elif mention := marked_mention(text, span, self.in_bold, self.referents):
                position = self._define(text, mention) if may_define else mention.end
                yield mention

    def _candidate(self, text: str, found: re.Match[str], limit: int) -> tuple[Mention | None, int]:
        """The mention that begins at a candidate, if one does; and where to go on if none does."""
        start, end, kind = found.start(), found.end() - 1, found.lastgroup
        if kind == "noun":
            return self._description(text, found, limit), end
        word = text[start:end]
        if kind == "pronoun":
            is_object = nearby_words.is_object_pronoun(text, start, end)
            referent, doubtful = self.anaphora.resolve(word.lower(), is_object, end)
            return Mention(start, end, _PRONOUN, referent, None, doubtful), end
        if kind == "digit" and (year := values.plain_year_at(text, start)):
            return year, end
        if kind == "digit" and (name := numbered_name_at(text, start, limit, self.referents)):
            return name, end
        if (kind == "digit" or word in _OPEN_DATES) and (value := values.value_at(text, start)):
            return value, end
        if kind == "digit":
            return None, start + len(nearby_words.word_after(text, start))
        if word in _NO_NAMES and not self._opens_name(text, start, word):
            return None, end
        return name_at(text, start, limit, self.referents), end

    def _opens_name(self, text: str, start: int, word: str) -> bool:
        return bool(
            nearby_words.is_own_word(text, start) or self.referents.longest_name(text, start, word)
        )

    def _description(self, text: str, found: re.Match[str], limit: int) -> Mention | None:
        """The band; but not in "the band Queen", or "the band of the Guards"."""
        referent, doubtful = self.anaphora.describe(found["noun"])
        if not referent:
            return None
        start, end = found.start(), found.end() - 1
        following = nearby_words.word_after(text, end)
        if following[:1].isupper() or following in ("of", '"', "“") or end + 2 >= limit < len(text):
            return None
        return Mention(start, end, Kind.DESCRIPTION, referent, doubtful=doubtful)

    def _define(self, text: str, mention: Mention) -> int:
        """Learn the short names that are defined after a name. Returns where to go on."""
        referent = mention.referent
        apart = self.referents.from_wiki and not text.startswith(" (", mention.end)
        if apart or not referent or mention.kind in (Kind.PRONOUN, Kind.DESCRIPTION):
            return mention.end
        if acronym := defined_terms.acronym_after(text, mention.start, mention.end):
            self.referents.abbreviate(referent, acronym[0])
            self.referents.named[referent.key, acronym[0]] += 1
            return acronym[1]
        if not self.referents.from_wiki:
            for start, end in defined_terms.terms_after(text, mention.end):
                self.referents.define(referent, text[start:end])
        return mention.end


def _acts(mention: Mention, text: str) -> bool:
    kind, start, end = mention.kind, mention.start, mention.end
    if kind is _PRONOUN and (pronoun := text[start:end].lower()) != "it":
        return pronoun in ("he", "she", "they")
    closed = end + text.startswith(('"', "”"), end) + 2 * text.startswith(('."', ',"'), end)
    return kind is not _CONCEPT and nearby_words.acts(text, start, closed)


def _is_apposed(text: str, noun_end: int, mention: Mention) -> bool:
    referent = mention.referent
    follows = mention.start == noun_end + 2 and text.startswith(",", mention.end)
    return follows and bool(referent and referent.gender is not None and mention.kind != _PRONOUN)


def _describe(referent: Referent, apposition: str) -> None:
    """After "Acme, a robotics company", Acme is "the company"."""
    for phrase in definitions(f"is {apposition.lstrip().partition(',')[0]}")[:1]:
        noun = phrase.rpartition(" ")[2]
        if referent.gender is None and names.noun_gender(noun) is None:
            referent.nouns.add(noun)
            if noun in ORGANISATIONS:
                referent.sort = "organisation"

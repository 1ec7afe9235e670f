"""A sentence as the parser should see it: each name one familiar word, and no asides.

That makes the parse both quicker and better, as a title such as Gone with the Wind cannot mislead.
"""

import re
from dataclasses import dataclass

from kgbuild.document import BARRIER
from kgbuild.language.parser import Sort, Word
from kgbuild.language.tokens import WORD
from kgbuild.mentions import names, nearby_words
from kgbuild.mentions.mention import Kind, Mention, Sentence

LONGEST_SENTENCE = 90
"""In words. Longer ones are lists or text without punctuation, and parse badly."""

_ASIDE = re.compile(r"[(\[][^()\[\]]*(?:\([^()]*\)[^()\[\]]*)*[)\]]")
_FORMS = {"’s": "'s", "’": "'", "“": '"', "”": '"', "n’t": "n't", "—": "--", "–": "-", BARRIER: "5"}
_LIST_GOES_ON = re.compile(r",? (?:and|or|&) (?:the )?[A-Z]|, (?:the )?[A-Z]")
_COMMA_NAME = re.compile(r", [^a-z]")
_HONOURS = re.compile(r"(?:,? (?:(?:[A-Z][a-z]?\.?){2,7}|[JS]r\.?)(?!\w))+,?")
_LOCATIVES = frozenset("in at near from to of outside".split())
_UNCOLLAPSED = (Kind.CONCEPT, Kind.DESCRIPTION, Kind.PRONOUN)


@dataclass(frozen=True, slots=True)
class Simplified:
    sentence: Sentence
    words: list[Word]
    mentions: dict[Word, Mention]
    """The usable ones, by the word that stands for each: the last, where it has several."""
    addresses: list[list[Mention]]
    """Only the first place of each is among the words."""


def simplify(sentence: Sentence, end: int | None = None) -> Simplified:
    """The sentence's words up to the offset `end`."""
    text = sentence.text
    hidden = [*asides(sentence), *_honours(sentence)]
    chains = addresses(sentence)
    for address in chains:
        closing = text.startswith(",", address[-1].end) and not _clause_follows(text, address)
        hidden.append((address[0].end, address[-1].end + closing))
    hidden.sort(reverse=True)
    pending = sentence.mentions[::-1]
    words = [Word('"', "", 0, 0)] if sentence.quoted else []
    mentions = {}
    position, limit = 0, len(text) if end is None else end
    while found := WORD.search(text, position, limit):
        start, position = found.span()
        if hidden and hidden[-1][0] <= start:
            position = max(start, hidden.pop()[1])
            continue
        while pending and pending[-1].end <= start:
            pending.pop()
        mention = pending[-1] if pending else None
        if mention and mention.start <= start and mention.kind not in _UNCOLLAPSED:
            word = _stand_in(text, mention)
            position = mention.end
            opened = words and words[-1].text in ('"', "“")
            if opened and (closing_quote := _closing(text, position)):
                words.pop()
                hidden.append(closing_quote)
                hidden.sort(reverse=True)
        else:
            word = Word(_form(found[0]), found[0], start, position)
        words.append(word)
        if mention and mention.end == position and mention.is_usable:
            mentions[word] = mention
    if words and words[-1].form not in '.!?"':
        words.append(Word(".", "", limit, limit))
    return Simplified(sentence, words, mentions, chains)


def asides(sentence: Sentence) -> list[tuple[int, int]]:
    """The spans in brackets, except those that are part of a name."""
    return [
        found.span()
        for found in _ASIDE.finditer(sentence.text)
        if not any(m.start <= found.start() < m.end for m in sentence.mentions)
    ]


def _honours(sentence: Sentence) -> list[tuple[int, int]]:
    """The letters after a name, as in "Sir Henry Digby, GCB, FRS was an admiral"."""
    found = (
        _HONOURS.match(sentence.text, mention.end)
        for mention in sentence.mentions[:3]
        if mention.kind == Kind.BOLD and mention.referent and mention.referent.gender is not None
    )
    return [letters.span() for letters in found if letters]


def addresses(sentence: Sentence) -> list[list[Mention]]:
    """Places followed by those that contain them, as in "born in Leeds, Yorkshire, England"."""
    text = sentence.text
    if len(sentence.mentions) < 2 or not _COMMA_NAME.search(text):
        return []
    chains: list[list[Mention]] = []
    for mention in sentence.mentions:
        if not _may_be_place(mention):
            continue
        if chains and text[chains[-1][-1].end : mention.start] in (", ", " , "):
            chains[-1].append(mention)
        else:
            chains.append([mention])
    trimmed = (
        chain[:-1] if _is_subject(text, chain) else chain for chain in chains if len(chain) > 1
    )
    return [chain for chain in trimmed if len(chain) > 1 and _is_address(text, chain)]


def _may_be_place(mention: Mention) -> bool:
    referent = mention.referent
    return bool(referent and not referent.work and mention.kind not in _UNCOLLAPSED)


def _is_subject(text: str, chain: list[Mention]) -> bool:
    """While in Leeds, *Smith* wrote..."""
    return chain[-1].acts and not text.startswith(",", chain[-1].end)


def _is_address(text: str, chain: list[Mention]) -> bool:
    first, *_, last = spelled = [text[m.start : m.end] for m in chain]
    inner = chain[0].referent
    if inner and inner.name.endswith(f", {spelled[1]}") and len(chain) == 2:
        return True
    if len(chain) > 6 or (inner and inner.gender) or names.is_country(first):
        return False
    regions = [names.is_region(name.rpartition(", ")[2]) for name in spelled]
    if regions[0] and not names.is_country(last) and not names.is_place(first.partition(",")[0]):
        return False
    if _LIST_GOES_ON.match(text, chain[-1].end):
        return regions[-1] and len(chain) == 2 and not names.is_place(first)
    elsewhere = inner and ", " in inner.name and inner.name.rpartition(", ")[2] not in spelled
    if len(chain) == 2 and (names.is_continent(last) or (elsewhere and not names.is_country(last))):
        return False
    if regions[-1]:
        return len(chain) == 2 or not all(regions[:2]) or names.is_country(last)
    outer = chain[-1].referent
    ends = text[chain[-1].end : chain[-1].end + 1] in ".,;"
    located = nearby_words.word_before(text, chain[0].start) in _LOCATIVES
    return ends and located and bool(outer and outer.gender is None)


def _clause_follows(text: str, address: list[Mention]) -> bool:
    """Whether the comma after an address does more than close it."""
    following = nearby_words.word_after(text, address[-1].end + 1)
    return following not in ("in", "on", "to", "for", "from", "at", "is", "was", "by")


def _closing(text: str, position: int) -> tuple[int, int] | None:
    for at in (position, position + 1):
        if text[at : at + 1] in ('"', "”"):
            return at, at + 1
    return None


def _stand_in(text: str, mention: Mention) -> Word:
    sort: Sort = "name"
    if literal := mention.literal:
        sort = "time" if literal.is_time else "amount"
        form = {"date": "Monday", "gYearMonth": "January", "gYear": "1990"}.get(
            literal.datatype, "500"
        )
    elif mention.referent and mention.referent.gender is not None:
        form = "Smith"
    elif text[max(0, mention.start - 4) : mention.start].lower() == "the ":
        form = "Pentagon"
    else:
        form = "Chicago"
    return Word(form, text[mention.start : mention.end], mention.start, mention.end, sort)


def _form(text: str) -> str:
    return _FORMS.get(text) or (text[3:] if text.startswith(("co-", "re-")) else text)

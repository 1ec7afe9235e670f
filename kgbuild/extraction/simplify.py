"""A sentence as the parser should see it: each name one familiar word, and no asides.

That makes the parse both quicker and better, as a title such as Gone with the Wind cannot mislead.
"""

import re
from dataclasses import dataclass

from kgbuild.document import BARRIER
from kgbuild.extraction.addresses import UNCOLLAPSED, addresses
from kgbuild.language.assertion import remark_on
from kgbuild.language.parser import Sort, Word
from kgbuild.language.tokens import DEGREE, WORD
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import names, nearby_words
from kgbuild.mentions.mention import Kind, Mention, Sentence

_ASIDE = re.compile(r"[(\[][^()\[\]]*(?:\([^()]*\)[^()\[\]]*)*[)\]]")
_FORMS = {"’s": "'s", "’": "'", "“": '"', "”": '"', "n’t": "n't", "—": "--", "–": "-", BARRIER: "5"}
_HONOURS = re.compile(r"(?:,? (?:(?:[A-Z][a-z]?\.?){2,7}|[JS]r\.?)(?!\w))+,?")


@dataclass(frozen=True, slots=True)
class Parsed:
    sentence: Sentence
    words: list[Word]
    mentions: dict[Word, Mention]
    """The usable ones, by the word that stands for each: the last, where it has several."""
    addresses: list[list[Mention]]
    """Only the first place of each is among the words."""

    def word_at(self, mention: Mention) -> Word:
        """The mention's last word, or the one before it where the mention is left out."""
        before = [word for word in self.words if word.start < mention.end]
        return before[-1] if before else self.words[0]


def simplify(sentence: Sentence, end: int | None = None) -> Parsed:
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
    aside = ""
    position, limit = 0, len(text) if end is None else end
    while found := WORD.search(text, position, limit):
        start, position = found.span()
        if hidden and hidden[-1][0] <= start:
            position = max(start, hidden.pop()[1])
            aside += text[start:position] if found[0] in "([" else ""
            if not words and names.is_common_word(aside[1:-1]) and len(aside) > 5:
                aside = "?"  # a label, such as [Satire]
            if words and aside:
                words[-1].aside, aside = aside, ""
            continue
        while pending and pending[-1].end <= start:
            pending.pop()
        mention = pending[-1] if pending else None
        if mention and mention.start <= start and _is_one_word(mention, text):
            word = _stand_in(text, mention)
            position = mention.end
            opened = words and words[-1].text in ('"', "“")
            if opened and (closing_quote := _closing(text, position)):
                words.pop()
                hidden.append(closing_quote)
                hidden.sort(reverse=True)
        elif text[start].isupper() and (degree := DEGREE.match(text, start)):
            position = degree.end()
            word = Word("degree", "degree", start, position)
        else:
            spelled = found[0]
            word = Word(spelled if spelled.isalpha() else _form(spelled), spelled, start, position)
        word.aside, aside = aside, ""
        words.append(word)
        if mention and mention.end == position and mention.is_usable:
            mentions[word] = mention
    if words and words[-1].form not in '.!?"':
        words.append(Word(".", "", limit, limit))
    if words and (remark := remark_on(sentence.before, sentence.after)):
        words[-1].aside = remark
    return Parsed(sentence, words, mentions, chains)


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


def _is_one_word(mention: Mention, text: str) -> bool:
    """A name or a value. "Spanish" is a name in "speaks Spanish", but not in "a Spanish film"."""
    if mention.kind not in UNCOLLAPSED:
        return True
    if not (mention.referent and mention.referent.name.endswith(" language")):
        return False
    following = nearby_words.word_after(text, mention.end)
    alone = following in FUNCTION_WORDS or not following[:1].isalnum()
    return alone and text[mention.start].isupper()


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
    work = bool(mention.referent and (mention.referent.work or mention.referent.sort == "work"))
    spelled = text[mention.start : mention.end]
    return Word(form, spelled, mention.start, mention.end, sort, is_work=work)


def _form(text: str) -> str:
    return _FORMS.get(text) or (text[3:] if text.startswith(("co-", "re-")) else text)

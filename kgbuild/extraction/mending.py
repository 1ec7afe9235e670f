"""Mend the parser's usual mistakes, where the order of the words leaves no doubt.

It is weakest on lists whose items have labels or phrases of their own, and on what follows a date.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list
from kgbuild.mentions import names

MENDED = -1.0
"""The margin of a word that the parser had put elsewhere."""

_LABELS = ("NN", "NNP", "NNS", "JJ", "JJR", "JJS", "DT", "PRP$", "CD", "HYPH", "SYM")
_LISTED = ("dobj", "pobj", "attr", "appos", "nsubj", "nsubjpass", "oprd")
_SUBJECTS = ("nsubj", "nsubjpass")
_ASIDES = word_list("clauses.directions") | word_list("clauses.instruments")


class Item(NamedTuple):
    """One member of a list: "guitarist B", "C in 2006", "D to the north"."""

    start: int
    name: Word
    tail: Word | None
    """The preposition of its own phrase."""
    end: int


def mend(words: Sequence[Word]) -> None:
    for word in words:
        if word.dep == "acl":
            _make_main(word, words)
        elif word.dep == "prep":
            _lift_from_date(word)
        elif word.sort == "name" and word.dep in ("npadvmod", "compound"):
            _make_argument(word)
        elif word.dep == "appos":
            _make_predicative(word)
            _make_subject(word)
        elif word.dep == "conj" and word.sort == "name":
            if _is_gapped(word, words):
                _cut_off(word, words)
            else:
                _make_label(word, words)
    if any(word.lower == "and" for word in words):
        for items in _lists(words):
            _chain(items, words)


def hidden_verb(words: Sequence[Word]) -> Word | None:
    """The "stars" of "A stars in B", where the parser has found no main verb."""
    if any(word.is_verb and word.dep != "compound" for word in words):
        return None
    for name, word in pairwise(words[:-2]):
        if name.sort == "name" and word.tag in ("NNS", "VBZ") and wordnet.can_be(word.lemma, "v"):
            return word
    return None


def move(word: Word, head: Word, dep: str) -> None:
    if word is head or word in head.ancestors() or not word.head:
        return
    if (word.head, word.dep) != (head, dep):
        word.move(head, dep)
        word.margin = MENDED


def _make_main(verb: Word, words: Sequence[Word]) -> None:
    """ "The band toured with B." is a sentence, and no band that was toured."""
    noun = verb.head
    if not noun or noun.head or noun.is_verb or verb.tag not in ("VBN", "VBD"):
        return
    if noun.index + 1 == verb.index and not verb.child("agent") and words[-1].text == ".":
        verb.tag = "VBD"
        verb.move(None, "ROOT")
        for word in list(noun.children):
            if word.index > verb.index or word.dep == "prep":
                move(word, verb, word.dep)
        noun.move(verb, "nsubj")


def _make_argument(name: Word) -> None:
    """A sponsors B: a name next to a verb is neither an adverb nor part of the verb."""
    verb = name.head
    if verb and verb.tag in ("VBZ", "VBD") and abs(name.index - verb.index) == 1:
        dep = "nsubj" if name.index < verb.index else "dobj"
        if not verb.child(dep):
            move(name, verb, dep)


def _lift_from_date(preposition: Word) -> None:
    """Studied as a pupil from 1931 to 1934 *at B*: a date has no place, nor agent."""
    above = preposition.head
    object_ = preposition.child("pobj")
    if not above or not object_ or preposition.lower == "of" or object_.sort == "time":
        return
    link = above.head if above.sort == "time" and above.dep == "pobj" else above
    if not link or link.dep != "prep" or not any(w.sort == "time" for w in link.under("pobj")):
        return
    head = link.head
    while head and (head.dep == "prep" or head.sort == "time" or _is_role(head)):
        head = head.head
    if head and (head.is_verb or head.is_common_noun):
        move(preposition, head, "agent" if preposition.lower == "by" and head.is_verb else "prep")


def _make_predicative(noun: Word) -> None:
    """In "were A a member of B", no comma makes the noun an apposition."""
    name = noun.head
    if name and name.dep == "nsubj" and name.head and name.head.lemma == "be":
        glued = any(word.index == name.index + 1 for word in noun.under("det"))
        if glued and name.head.index < name.index:
            move(noun, name.head, "attr")


def _make_subject(name: Word) -> None:
    """In "in her dream A married B", A is not the dream."""
    *above, root = name, *name.ancestors()
    opening = len(above) == 3 and above[-1].dep == "prep" and name.index < root.index
    if opening and (root.is_verb or root.child("auxpass")) and not root.child(*_SUBJECTS, "expl"):
        move(name, root, "nsubjpass" if root.child("auxpass") else "nsubj")


def _is_role(noun: Word) -> bool:
    return noun.dep == "pobj" and noun.head is not None and noun.head.lower == "as"


def _is_gapped(name: Word, words: Sequence[Word]) -> bool:
    """A was born in Leeds and *B* in York: a second subject, whose verb is left out."""
    verb = next((above for above in name.ancestors() if above.is_verb), None)
    subject = verb and verb.child(*_SUBJECTS)
    if not verb or not subject or name.index < verb.index or name.index + 1 >= len(words):
        return False
    earlier = words[verb.index + 1 : name.index]
    first = next((word for word in earlier if word.sort != "word"), None)
    following = words[min(name.index + 1 + (words[name.index + 1].form == ","), len(words) - 1)]
    if not first or not any(word.lower in ("and", ",") for word in earlier[-3:]):
        return False
    if earlier[-1].form == "Smith" and subject.form == "Smith":  # A joined B, and C D
        return True
    if following.tag in ("IN", "TO") and first.head and first.head.lower == following.lower:
        if first.sort == "time" and not verb.child("dobj"):
            return True
        return following.lower != "of" and first.sort == "name" and not _is_alike(name, first)
    if following.sort == "name" and following.dep == "npadvmod":  # A founded B and C, D
        return True
    personal = subject.form == "Smith" or subject.lower in ("he", "she")
    goes_on = following.sort == "name" or following.tag in ("IN", "TO", "NN", "NNS", "DT")
    return personal and goes_on and name.form == "Smith" and first.form != "Smith"


def _is_alike(name: Word, first: Word) -> bool:
    """In "played in Leeds and York in England", York is no subject."""
    return names.is_place(name.text) and first.form != "Smith"


def _cut_off(name: Word, words: Sequence[Word]) -> None:
    verb = next(above for above in name.ancestors() if above.is_verb)
    move(name, verb, "gapped")
    for word in words[name.index + 1 :]:
        if word.is_verb or word.form == ";":
            break
        if word.head and word.head.index < name.index and word.dep != "punct":
            move(word, name, "gapped")


def _make_label(name: Word, words: Sequence[Word]) -> None:
    """In "members of A and *B* guitarist C", B is no conjunct of A."""
    if name.index + 2 >= len(words):
        return
    noun, person = words[name.index + 1 : name.index + 3]
    if noun.is_common_noun and names.noun_gender(noun.lower) is not None and person.sort == "name":
        first = name.head
        if person.dep not in _SUBJECTS and first and first.head and first.head.head:
            move(person, first.head.head, "conj")
        move(noun, person, "compound")
        move(name, noun, "compound")


def _lists(words: Sequence[Word]) -> Iterator[list[Item]]:
    position = 0
    for word in words:
        if word.index < position or word.sort != "name" or word.dep not in _LISTED:
            continue
        items = [_item(word.index, word, words)]
        closed = 0
        while following := _next_item(items[-1].end, words):
            if following.name.dep in (*_SUBJECTS, "gapped") and word.dep not in _SUBJECTS:
                break
            if any(w.lower == "and" for w in words[items[-1].end : following.start]):
                closed = len(items) + 1
            items.append(following)
        if closed:
            position = items[closed - 1].end
            yield items[:closed]


def _next_item(position: int, words: Sequence[Word]) -> Item | None:
    start = position + (words[position].form in (",", ";"))
    start += start < len(words) and words[start].lower == "and"
    if start == position:
        return None
    for word in words[start : min(start + 7, len(words) - 1)]:
        following = words[word.index + 1]
        labels = following.sort == "name" or following.is_common_noun or following.tag == "POS"
        if word.sort == "name" and not labels:
            return _item(start, word, words)
        if word.sort == "word" and word.tag not in (*_LABELS, "POS") and word.lower != "lead":
            break
    return None


def _item(start: int, name: Word, words: Sequence[Word]) -> Item:
    after = words[name.index + 1 : name.index + 5]
    if len(after) > 2 and after[0].tag in ("IN", "TO"):
        for noun in after[1:-1]:
            if noun.sort == "time" or noun.lemma in _ASIDES:
                return Item(start, name, after[0], noun.index + 1)
            if noun.tag not in ("DT", "JJ") and noun.lower != "lead":
                break
    return Item(start, name, None, min(name.index + 1, len(words) - 1))


def _chain(items: Sequence[Item], words: Sequence[Word]) -> None:
    """Two plain names may as well be an apposition and a conjunct, so there the parser is right."""
    parallel = sum(item.tail is not None for item in items) > 1
    last = items[-1].name
    stray = last.dep == "conj" and last.head is not None and last.head.is_verb
    if len(items) < 3 and not parallel and not (stray and items[0].tail is None):
        return
    for before, item in zip((None, *items), items, strict=False):
        if before:
            _gather(item, words)
            move(item.name, before.name, "conj")
            for joint in words[before.end : item.start]:
                if joint.lower == "and":
                    move(joint, before.name, "cc")
        if item.tail and parallel:
            move(item.tail, item.name, "prep")


def _gather(item: Item, words: Sequence[Word]) -> None:
    """The labels of "guitarist B" belong to B, though the parser may have made one the head."""
    for word in words[item.start : item.name.index]:
        if word in item.name.ancestors() and word.head:
            move(item.name, word.head, word.dep)
        if word.head and not item.start <= word.head.index <= item.name.index:
            move(word, item.name, "det" if word.tag == "DT" else "compound")

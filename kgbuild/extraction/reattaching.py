"""Mend what the parser hangs on the nearest name, where that name is of the wrong kind.

The parser sees every name as the same word, so it cannot know that a town is nobody's son.
"""

from kgbuild.extraction.clauses.mention_features import broad_class
from kgbuild.extraction.mending import move
from kgbuild.extraction.simplify import Parsed
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import KIN
from kgbuild.mentions.names import is_office, noun_gender

_SUBJECTS = ("nsubj", "nsubjpass")
_IN_NOUN_PHRASE = ("pobj", "prep", "conj", "appos", "acl", "relcl", "dobj", "agent")


def reattach(parsed: Parsed) -> None:
    for word in parsed.words:
        if word.is_common_noun:
            if word.children and noun_gender(word.lemma) is not None:
                _place_role(word, parsed)
        elif word.dep == "relcl":
            _place_relative(word, parsed)


def _place_role(noun: Word, parsed: Parsed) -> None:
    head = noun.head
    if not head:
        return
    if noun.dep in _SUBJECTS:
        _appose_fronted(noun, head, parsed)
    elif noun.lemma in KIN and (child := _born(noun)):
        move(noun, child, "appos")
    elif noun.dep == "appos" and noun.child("prep") and noun.tag != "NNS":
        # A is a graduate of B, *a member* of C; A is a poet, *professor* at B
        role = _role_above(head) if _is_impersonal(head, parsed) else head
        if role and _is_role(role) and _is_predicative(role):
            move(noun, role, "conj")


def _appose_fronted(noun: Word, verb: Word, parsed: Parsed) -> None:
    """*A native of B*, A attended C."""
    subject = verb.under(*_SUBJECTS)[-1]
    opens = noun.index < 4 and noun.child("prep") and parsed.words[subject.index - 1].form == ","
    if opens and subject is not noun and (subject.sort == "name" or subject.lower in ("he", "she")):
        move(noun, subject, "appos")


def _born(noun: Word) -> Word | None:
    """Who is meant by "the son" of "A was born in B, the son of C"."""
    if noun.dep not in ("appos", "npadvmod", "attr", "dobj", "oprd") or noun.child("poss"):
        return None
    for above in noun.ancestors():
        if above.is_verb:
            shares = above.dep == "conj" and above.lemma != "be"  # born and raised in B
            verb = above.head if shares and above.head else above
            return verb.child("nsubjpass") if verb.lower == "born" else None
        if above.form == "Smith" or above.is_common_noun or above.lower in ("to", "of"):
            break
    return None


def _place_relative(verb: Word, parsed: Parsed) -> None:
    """A is a footballer in B, *who* played for C."""
    name = verb.head
    pronouns = {word.lower for word in verb.under(*_SUBJECTS)}
    if name and name.form == "Smith" and "which" in pronouns and (thing := _thing_above(name)):
        move(verb, thing, "relcl")  # A is a song by B, *which* was released on C
    if not name or "who" not in pronouns:
        return
    if name.dep == "appos" and name.head and name.head.sort == "name" and is_office(name.text):
        move(verb, name.head, "relcl")  # A, the Governor of B, *who* was in C
        return
    role = _role_above(name) if _is_impersonal(name, parsed) else None
    if role and role.tag != "NNS":
        move(verb, role, "relcl")


def _role_above(name: Word) -> Word | None:
    """The person in whose description a name stands."""
    word = name
    while word.dep in _IN_NOUN_PHRASE and word.head:
        word = word.head
        if _is_role(word):
            return word
        if word.form == "Smith":
            break
    return None


def _thing_above(person: Word) -> Word | None:
    """What the subject is said to be, if a person's name stands directly in its description."""
    noun = next((word for word in person.ancestors() if word.is_common_noun), None)
    return noun if noun and noun.dep == "attr" and not _is_role(noun) else None


def _is_role(noun: Word) -> bool:
    return noun.is_common_noun and noun_gender(noun.lemma) is not None


def _is_predicative(noun: Word) -> bool:
    while noun.dep == "conj" and noun.head:
        noun = noun.head
    return noun.dep == "attr"


def _is_impersonal(word: Word, parsed: Parsed) -> bool:
    mention = parsed.mentions.get(word) if word.sort == "name" else None
    return mention is not None and broad_class(mention) in ("Place", "Organisation", "Event")

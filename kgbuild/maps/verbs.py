"""How a predicate is worded, and whether the sentence vouches for it."""

from typing import NamedTuple

from kgbuild.language.lexicon import words
from kgbuild.maps.concepts import NEGATIONS, Parsed
from kgbuild.maps.entity_map import Status
from kgbuild.roles.sentence import ROOT, Word

_CONDITIONS = words("if unless whether lest")
_DOUBTING = words(
    "deny doubt dispute hope wish imagine pretend wonder ask fear suppose joke assume"
)
_HEDGES = words("reportedly allegedly supposedly nearly almost probably possibly likely perhaps")
_FULFILLED = words("begin start continue go manage proceed help keep finish end")
_PARTICLES = words("back out up down off away over through together forward ahead apart along")
_BEFORE_A_FACT = words("by after before while since upon")
_COMPLEMENTS = ("xcomp", "ccomp", "advcl", "pcomp", "acomp", "conj", "prep")
_SHARING = ("xcomp", "advcl", "pcomp", "acomp", "conj", "prep")
_CONTRACTIONS = dict(
    zip(
        "'s 're 've 'll 'd n't wo ca".split(),
        "is are have will would not will can".split(),
        strict=True,
    )
)
_PRESENT, _PAST = ("VB", "VBP"), ("VBD", "VBN")


class Verb(NamedTuple):
    text: str
    """With its auxiliaries, its particle and the verbs that govern it: "plans to lay off"."""
    status: Status
    passive: bool
    words: list[int]


def is_vouched_for(parsed: Parsed, predicate: int) -> bool:
    """False in a question, a condition, a wish, a denial or "without paying"."""
    all_words = parsed.sentence.words
    if parsed.passage.text.rstrip("\"'”’) ").endswith("?"):
        return False
    word = predicate
    while True:
        if any(parsed.lower(mark) in _CONDITIONS for mark in parsed.under(word, "mark")):
            return False
        dep, above = all_words[word].dep, all_words[word].head
        if above == ROOT or dep not in _COMPLEMENTS:
            return True
        if dep == "ccomp" and all_words[word].tag == "VB" and not parsed.under(word, "aux"):
            return False  # let it play; insisted that it pay
        if dep == "pcomp" and parsed.lower(above) not in _BEFORE_A_FACT:
            return False
        if dep == "ccomp" and (all_words[above].lemma in _DOUBTING or _negations(parsed, above)):
            return False
        word = above


def subject_in_tree(parsed: Parsed, verb: int) -> int | None:
    """Its own subject, the noun that it modifies, or the subject of the verb above it."""
    all_words = parsed.sentence.words
    while not (own := parsed.under(verb, "nsubj", "nsubjpass", "csubj", "expl")):
        word = all_words[verb]
        if word.dep in ("acl", "relcl"):
            return word.head
        if word.dep not in _SHARING:
            return None
        if word.dep == "xcomp" and (objects := parsed.under(word.head, "dobj")):
            return objects[0]
        if word.dep == "conj" and word.tag in _PRESENT and all_words[word.head].tag in _PAST:
            return None  # "founded by A (guitar, lead vocals)": most such verbs are nouns
        verb = word.head
    return own[-1]


def verb_of(parsed: Parsed, predicate: int) -> Verb:
    all_words, word = parsed.sentence.words, parsed.sentence.words[predicate]
    first = _first_conjunct(parsed, predicate)
    helpers = parsed.under(predicate, "aux", "auxpass")
    if not helpers and word.tag in ("VB", "VBN", "VBG") and all_words[first].tag == word.tag:
        helpers = parsed.under(first, "aux", "auxpass", "neg")
    adverbs = [w for w in parsed.under(predicate, "advmod") if parsed.lower(w) in _HEDGES]
    negations = _negations(parsed, predicate)
    below = parsed.under(predicate, "prt", "advmod", "prep")
    particles = [w for w in below if _is_particle(parsed, w)]
    own = sorted({*helpers, *adverbs, *negations, predicate, *particles})
    has_perfect = any(all_words[helper].lemma == "have" for helper in helpers)
    passive = word.tag == "VBN" and (
        any(all_words[helper].dep == "auxpass" for helper in helpers)
        or (not has_perfect and all_words[first].dep in ("acl", "advcl", "amod", "oprd"))
        or bool(parsed.under(predicate, "agent"))
    )
    text = " ".join(_spelled_out(all_words[w], word.tag == "VBN" and not passive) for w in own)
    status = Status.STATED
    if adverbs or any(all_words[helper].tag in ("MD", "TO") for helper in helpers):
        status = Status.POSSIBLE
    if (above := _governor(parsed, first)) is not None:
        governor = verb_of(parsed, above)
        text = f"{governor.text} {text}"
        fulfilled = all_words[above].lemma in _FULFILLED and not adverbs
        status = governor.status if fulfilled else Status.POSSIBLE
    if any(parsed.lower(word) in NEGATIONS for word in own):
        status = Status.NEGATED
    return Verb(text, status, passive, own)


def _spelled_out(word: Word, perfect: bool) -> str:
    form = word.form.lower().replace("’", "'")
    return "has" if form == "'s" and perfect else _CONTRACTIONS.get(form, form)


def _is_particle(parsed: Parsed, word: int) -> bool:
    alone = not parsed.sentence.children[word]
    return parsed.sentence.words[word].dep == "prt" or (alone and parsed.lower(word) in _PARTICLES)


def _negations(parsed: Parsed, verb: int) -> list[int]:
    """Those of "no longer" too, but not that of "not only"."""
    text, all_words = parsed.passage.text, parsed.sentence.words
    found = [w for w in parsed.under(verb, "neg") if not text.startswith(" only", all_words[w].end)]
    for adverb in parsed.under(verb, "advmod"):
        if negations := parsed.under(adverb, "neg"):
            found += [*negations, adverb]
    return found


def _first_conjunct(parsed: Parsed, verb: int) -> int:
    """A verb with no subject of its own shares the auxiliaries of the one it is joined to."""
    while parsed.sentence.words[verb].dep == "conj" and not parsed.under(
        verb, "nsubj", "nsubjpass"
    ):
        verb = parsed.sentence.words[verb].head
    return verb


def _governor(parsed: Parsed, verb: int) -> int | None:
    """The "plans" of "plans to go", where both have one subject."""
    word = parsed.sentence.words[verb]
    if word.dep != "xcomp" or parsed.under(word.head, "dobj"):
        return None
    above = parsed.sentence.words[word.head]
    return word.head if above.pos in ("VERB", "AUX") else None

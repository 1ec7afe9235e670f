"""How a predicate is worded, and whose it is."""

from typing import NamedTuple

from kgbuild.language.assertion import HEDGES
from kgbuild.language.word_lists import word_list
from kgbuild.maps.concepts import NEGATIONS, Parsed
from kgbuild.roles.sentence import Word

_PARTICLES = word_list("maps.particles")
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_WITHIN_NOUNS = ("relcl", "acl", "csubj", "csubjpass")
_SHARING = ("xcomp", "advcl", "pcomp", "acomp", "conj", "prep")
_CONTRACTIONS = dict(pair.split(":") for pair in word_list("maps.contractions"))
_PRESENT, _PAST = ("VB", "VBP"), ("VBD", "VBN")


class Verb(NamedTuple):
    text: str
    """With its auxiliaries, its particle and the verbs that govern it: "plans to lay off"."""
    qualified: bool
    """Its own words may make it less than a fact: did not, may, plans to, reportedly."""
    passive: bool
    finite: bool
    """It does not start with "to" or a present participle, so it can head a statement."""
    words: list[int]


def subject_in_tree(parsed: Parsed, verb: int) -> int | None:
    """Its own subject, the noun that it modifies, or the subject of the verb above it."""
    all_words = parsed.sentence.words
    while not (own := parsed.under(verb, *_SUBJECTS)):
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


def has_gap(parsed: Parsed, verb: int) -> bool:
    """Whether a noun before its clause may be its missing object: a rover that it plans to fly."""
    all_words = parsed.sentence.words
    while all_words[verb].dep in ("xcomp", "conj") and not parsed.under(verb, *_SUBJECTS):
        verb = all_words[verb].head
    subjects = [w for w in parsed.under(verb, *_SUBJECTS) if all_words[w].tag not in ("WDT", "WP")]
    if not subjects or _opening_adverbs(parsed, verb):
        return False
    if any(parsed.lower(mark) == "as" for mark in parsed.under(verb, "mark")):
        return not parsed.under(verb, "dobj", "attr")  # as it had planned
    follows_noun = subjects[0] > 0 and all_words[subjects[0] - 1].tag in ("NN", "NNS", "WDT")
    dep = all_words[verb].dep
    return dep in _WITHIN_NOUNS or (follows_noun and dep not in ("ROOT", "conj"))


def verb_of(parsed: Parsed, predicate: int) -> Verb:
    all_words, word = parsed.sentence.words, parsed.sentence.words[predicate]
    first = _first_conjunct(parsed, predicate)
    helpers = parsed.under(predicate, "aux", "auxpass")
    if not helpers and word.tag in ("VB", "VBN", "VBG") and all_words[first].tag == word.tag:
        helpers = parsed.under(first, "aux", "auxpass", "neg")
    adverbs = [w for w in parsed.under(predicate, "advmod") if parsed.lower(w) in HEDGES]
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
    opener = all_words[min([predicate, *helpers])]
    finite = opener.tag != "VBG" and opener.lemma != "to"
    qualified = bool(adverbs or negations) or any(
        all_words[helper].tag == "MD" or parsed.lower(helper) in NEGATIONS for helper in helpers
    )
    if (above := _governor(parsed, first)) is not None:
        governor = verb_of(parsed, above)
        text, finite, qualified = f"{governor.text} {text}", governor.finite and not finite, True
    return Verb(text, qualified, passive, finite, own)


def _opening_adverbs(parsed: Parsed, verb: int) -> list[int]:
    """When, where, why and how."""
    return [w for w in parsed.under(verb, "advmod") if parsed.sentence.words[w].tag == "WRB"]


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
    while parsed.sentence.words[verb].dep == "conj" and not parsed.under(verb, *_SUBJECTS):
        verb = parsed.sentence.words[verb].head
    return verb


def _governor(parsed: Parsed, verb: int) -> int | None:
    """The "plans" of "plans to go", where both have one subject."""
    word = parsed.sentence.words[verb]
    if word.dep != "xcomp" or parsed.under(word.head, "dobj"):
        return None
    above = parsed.sentence.words[word.head]
    return word.head if above.pos in ("VERB", "AUX") else None

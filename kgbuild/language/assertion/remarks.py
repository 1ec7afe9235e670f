"""What a whole sentence says about its own words: labels, quotation marks, questions, asides."""

from collections.abc import Iterator, Sequence

from kgbuild.language import wordnet
from kgbuild.language.assertion.attributions import FINITE, RETRACTING, attribution, retracts
from kgbuild.language.assertion.hedges import SUBJECTS
from kgbuild.language.assertion.modes import ADVERB_MODES, FRAMED, SUPPOSED, Mode, Stance
from kgbuild.language.assertion.neighbours import HEARSAY, RETRACTIONS, may_qualify
from kgbuild.language.assertion.settings import CONDITIONS, is_general
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import AUXILIARIES, word_list

_INVERTING, _BIDDING = word_list("assertion.inverting"), word_list("assertion.bidding")
_TITLING = word_list("assertion.titling")
_OVERALL = RETRACTIONS | _TITLING | {"respectively"}
_CLIPPED = word_list("assertion.clipped words")
_WORKS = word_list("clauses.works")
_THEMES = ("from", "about", "against", "on")
_MARKS = frozenset(['"', "'", "‘", ":", "-", "--", "|"])


def overall(word: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """What reaches even a noun phrase."""
    marked = False
    for other in sentence:
        if other.lemma in _OVERALL and _takes_back(other, word):
            yield FRAMED
        marked = marked or other.form in _MARKS
    if _opens_negated(sentence) or (
        marked and (_is_quoted(word, sentence) or _is_labelled(word, sentence))
    ):
        yield FRAMED


def _is_quoted(word: Word, sentence: Sequence[Word]) -> bool:
    singles = [mark for mark in sentence[: word.index] if mark.form in ("'", "‘")]
    if singles and _opens_quotation(singles[-1], sentence):
        return True
    return sum(other.form == '"' for other in sentence[: word.index]) % 2 == 1


def _opens_quotation(mark: Word, sentence: Sequence[Word]) -> bool:
    """A single mark may be an apostrophe: the boys' team; beat 'em up."""
    following = sentence[mark.index + 1]
    if mark.end != following.start or not following.text[:1].isalpha():
        return False
    closed = any(other.form == "'" for other in sentence[following.index :])
    return following.lower not in _CLIPPED and (closed or following.text[0].isupper())


def _takes_back(other: Word, word: Word) -> bool:
    """A hoax; untrue; but not "the rumoured river", nor "scenes from mythology"."""
    if other.lemma == "respectively":  # the tree pairs all with all
        return True
    if other.lemma in _TITLING:
        return other.is_verb and _is_in_title(word, other)
    if other.dep == "amod":  # false reports, but not false alarms
        return other.lower == "false" and other.head is not None and other.head.lemma in HEARSAY
    first = other.head if other.dep == "conj" and other.head else other
    if first.dep == "dobj" and first.head is word and is_general(word):
        return False  # networks spread misinformation
    return not (first.dep == "pobj" and first.head and first.head.lower in _THEMES)


def _is_in_title(word: Word, titled: Word) -> bool:
    """An article titled *A bought B* appeared."""
    names = titled.under("oprd", "dobj", "nsubj")
    follows = word.index == titled.index + 2 and bool(names)
    within = word.head is titled and word.dep in ("ccomp", "oprd")
    return word.is_verb and (within or (follows and bool(word.child("ccomp"))))


def remarks(word: Word, sentence: Sequence[Word]) -> Iterator[Stance]:
    """What reaches the clauses, but not the asides, of the sentence."""
    opener = sentence[0].text.partition(" ")[0].lower()
    if any(other.form == "?" for other in sentence[-3:]) or _opens_supposition(opener, sentence):
        yield SUPPOSED
    above = {word, *word.ancestors()}
    for other in sentence:
        if other.aside and _doubts(other.aside):
            yield FRAMED
        if other.lower == "according":
            nouns = (w for w in other.subtree() if w.dep == "pobj")
            yield Stance(Mode.REPORTED, next(nouns, None))
        elif other.index > word.index and other.lemma in RETRACTING and retracts(other, sentence):
            yield FRAMED
        elif (other.is_verb or other.is_common_noun) and other not in above:
            yield from attribution(other, sentence) if other is not sentence[-1] else ()


def _opens_negated(sentence: Sequence[Word]) -> bool:
    """Never did A work for B, however that was parsed."""
    first, *rest = (word.lower for word in sentence[:3])
    denies = ADVERB_MODES.get(first) is Mode.DENIED and "only" not in rest
    return denies and not AUXILIARIES.isdisjoint(rest)


def opens_inverted(sentence: Sequence[Word]) -> bool:
    """Were A a member of B: the parser takes what follows the name for an apposition."""
    return sentence[0].lower in _INVERTING


def _opens_supposition(opener: str, sentence: Sequence[Word]) -> bool:
    """Were A a member of B; suppose A married B; say A married B."""
    if sentence[0].sort == "name":  # it may have swallowed the verb
        return opener in CONDITIONS and not sentence[0].is_work
    return opens_inverted(sentence) or opener in _BIDDING or opener in CONDITIONS


def _doubts(aside: str) -> bool:
    """(allegedly); (not true); but not (now Smith) or (probably in 1450)."""
    return not any(map(str.isdigit, aside)) and may_qualify(aside[:2].lower() + aside[2:])


def _is_labelled(word: Word, sentence: Sequence[Word]) -> bool:
    """Myth: A married B. The tale was simple: A married B. But not: LEEDS - A married B."""
    for mark in sentence[1 : word.index]:
        if mark.form not in (":", "-", "--", "|"):
            continue
        label, rest = sentence[: mark.index], sentence[mark.index + 1 :]
        if _is_within_phrase(label, rest):
            continue
        if any(other.tag in FINITE for other in label):
            clause = word.tag in (*FINITE, "VBN") and word.child(*SUBJECTS) in rest
            if mark.form == ":" and clause and word.dep not in ("relcl", "advcl"):
                return True
        elif not _is_dateline(label):
            paired = any(other.form == mark.form for other in (*label, *rest))
            joins = label[-1].end == mark.start and mark.end == rest[0].start and mark.form == "-"
            if mark.form == ":" or not (paired or joins or label[-1].tag == "CD"):
                return True
    return False


def _is_within_phrase(label: Sequence[Word], rest: Sequence[Word]) -> bool:
    """The mark is in an open bracket; or "A, Greek: B, is a town"; or "Dusk: Two is a film"."""
    forms = [word.form for word in label]
    if forms.count("(") > forms.count(")"):
        return True
    copula = next((word for word in rest if word.tag in FINITE), None)
    if label[0].sort != "name" or not copula or copula.lemma != "be":
        return False
    if "," in forms and rest[copula.index - rest[0].index - 1].form == ",":
        return True
    titled = len(label) == 1 and not may_qualify(label[0].text.lower())
    return titled and any(noun.lemma in _WORKS for noun in copula.under("attr"))


def _is_dateline(label: Sequence[Word]) -> bool:
    return (
        "time" in (label[0].sort, label[-1].sort)
        or (label[0].sort == "name" and label[0].text.isupper() and label[-1].aside != "")
        or (label[0].text.isupper() and bool(wordnet.named(label[0].text.title())))
    )

"""The one judge of whether a sentence states something, or denies, supposes, plans or reports it.

It climbs from a word to the root of its tree. Every step must be one that it understands: where
the structure shows a frame of an unknown kind, the answer is "framed", and there is no fact.
"""

from collections.abc import Iterator, Sequence
from itertools import chain

from kgbuild.language.assertion.hedges import SUBJECTS, noun_hedges, verb_hedges
from kgbuild.language.assertion.links import (
    CONTENTS,
    DENYING_LINKS,
    PLANS,
    goes_on,
    link,
    stands_apart,
)
from kgbuild.language.assertion.modes import (
    ADVERB_MODES,
    DENIED,
    FRAMED,
    MODIFIER_MODES,
    POSSIBLE,
    VERB_MODES,
    Mode,
    Stance,
    combined,
)
from kgbuild.language.assertion.neighbours import may_qualify, remark_on
from kgbuild.language.assertion.remarks import opens_inverted, overall, remarks
from kgbuild.language.assertion.senses import (
    first_conjunct,
    is_about_another,
    is_loose_date,
    is_skewed,
    third_argument,
)
from kgbuild.language.assertion.settings import is_within_story, settings
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

__all__ = [
    "HEDGES",
    "REPORTING",
    "UNREAL_MODIFIERS",
    "UNREAL_VERBS",
    "Mode",
    "Stance",
    "goes_on",
    "is_skewed",
    "may_qualify",
    "remark_on",
    "stance",
    "stance_between",
    "third_argument",
]

HEDGES = frozenset(ADVERB_MODES)
UNREAL_MODIFIERS = frozenset(MODIFIER_MODES)
UNREAL_VERBS = word_list("assertion.idle verbs")
REPORTING = frozenset(
    verb
    for verb, mode in VERB_MODES.items()
    if mode in (Mode.REPORTED, Mode.ANNOUNCED, Mode.ALLEGED)
)

_PREDICATIVE = ("attr", "oprd", "acomp")


def stance(word: Word, sentence: Sequence[Word], *arguments: Word) -> Stance:
    """How the sentence puts a verb's clause, or a noun's phrase, of which `arguments` are part.

    A noun phrase is taken for granted: "A's wife B never left" says that B is A's wife.
    """
    return combined(chain(overall(word, sentence), _climb(word, sentence, arguments)))


def stance_between(first: Word, second: Word, sentence: Sequence[Word]) -> Stance:
    """How the sentence puts whatever joins two words. For one word, the clause that it is in."""
    verb = next((word for word in (first, *first.ancestors()) if word.is_verb), first)
    path = first.path_to(verb if first is second else second)
    top = next(word for word in path if word.head not in path)
    heads = [word for word in path if word.is_verb and word.dep != "prep"] or [top]
    return combined(
        chain(
            (stance(head, sentence, first, second) for head in heads),
            chain.from_iterable(map(_on_the_way, path)),
            [FRAMED] if top.is_verb and _misleads(top, path) else [],
            [FRAMED] if is_about_another(path) else [],
        )
    )


def _misleads(verb: Word, path: Sequence[Word]) -> bool:
    """Whether the verb seems to join the two ends, but says something else of them."""
    roles = {word.dep: word for word in path if word.head is verb}
    away = "prep" in roles or ("npadvmod" in roles and any(w.lower == "from" for w in path))
    if "gapped" in roles or (away and is_skewed(verb)):
        return True
    third = third_argument(verb)
    own_role = verb.lemma == "have" and any(w.is_common_noun for w in verb.under("dobj"))
    if third and third.lower == "as" and not own_role:  # C lists A as the founder of B
        return True
    completed = any(word.index > verb.index for word in verb.under("oprd", "ccomp"))
    incomplete = third or completed or any(w.tag == "JJ" for w in roles.values())
    return bool(incomplete) and roles.keys() == {"nsubj", "dobj"}


def _on_the_way(word: Word) -> Iterator[Stance]:
    """A considered B; a plan for B; instead of B; B or C."""
    if word.is_verb:
        if word.lemma in UNREAL_VERBS and not word.child("ccomp", "xcomp"):
            yield Stance(VERB_MODES.get(word.lemma, Mode.POSSIBLE))
        return
    yield from noun_hedges(word)
    if word.lemma in PLANS:
        yield Stance(Mode.PLANNED)
    if is_loose_date(word) or (word.lower == "like" and word.head and word.head.is_verb):
        yield FRAMED
    denials = ("instead", "far") if word.lower in ("from", "away") else ("instead",)
    if word.lower in DENYING_LINKS or any(w.lower in denials for w in word.children):
        yield DENIED
    joined = word.head if word.dep == "conj" and word.head else word
    if any(joint.lower == "or" for joint in joined.under("cc")) and not _has_alias(joined):
        yield POSSIBLE


def _has_alias(subject: Word) -> bool:
    """A or B is a river: one thing with two names."""
    copula = subject.head
    if subject.dep != "nsubj" or not copula or copula.head or subject.child("preconj"):
        return False
    articles = (word.lower for noun in copula.under("attr") for word in noun.under("det"))
    return any(article in ("a", "an") for article in articles)


def _climb(start: Word, sentence: Sequence[Word], arguments: Sequence[Word]) -> Iterator[Stance]:
    meant = {above for word in (start, *arguments) for above in (word, *word.ancestors())}
    granted = not (start.is_verb or start.child(*SUBJECTS) or _is_predicative(start))
    shares = True
    """Whether a denial of the word at hand is one of the word that the climb began at."""
    happening = False
    if not start.is_verb:
        yield from noun_hedges(start)
    for word in (start, *start.ancestors()):
        apart = stands_apart(word, sentence)
        if granted:
            governor = word.head.lemma if word.head and word.dep in CONTENTS else ""
            dreamt = VERB_MODES.get(governor) is Mode.FRAMED  # C dreamed that A's wife B left
            if dreamt or (word.is_verb and is_within_story(word, meant)):
                yield FRAMED
        elif word.is_verb or not word.head:
            if word.tag == "IN":  # what should be the main clause hangs on an opening phrase
                yield FRAMED
            yield from settings(word, sentence, meant)
            for found in () if apart else link(word, sentence):
                if not (happening and found.mode is Mode.PLANNED):
                    yield found
            yield from verb_hedges(word, sentence) if shares else ()
        elif shares:
            yield from noun_hedges(word)
        if apart:
            break
        granted = granted or _is_aside(word, sentence)
        happening = happening or _is_circumstance(word)
        shares = _shares_hedges(word) if shares else word.dep in CONTENTS
    if not granted or opens_inverted(sentence):
        yield from remarks(start, sentence)


def _is_predicative(noun: Word) -> bool:
    return first_conjunct(noun).dep in _PREDICATIVE


def _is_aside(word: Word, sentence: Sequence[Word]) -> bool:
    """C denied that A, who founded B, had left: the writer, not C, says who founded B."""
    name = word.head
    if word.dep not in ("relcl", "acl", "appos") or not name or name.sort != "name":
        return False
    return sentence[name.index + 1].form == "," and not _is_predicative(name)


def _is_circumstance(verb: Word) -> bool:
    """A is set to leave *as B faces losses*: the losses are no part of the plan."""
    return verb.dep == "advcl" and any(w.lower in ("as", "because") for w in verb.under("mark"))


def _shares_hedges(word: Word) -> bool:
    """A may leave B and join C; but: A did not leave B but joined C; born in B, A never left."""
    head = word.head
    if not head or not word.is_verb or word.dep in CONTENTS:
        return True
    if word.dep in ("acl", "relcl"):  # it was not A who founded B
        return _is_predicative(head)
    if word.child(*SUBJECTS):
        return False
    if word.dep == "conj":
        finite = word.tag in ("VBD", "VBZ") or word.child("aux", "auxpass")
        return not (finite and any(joint.lower == "but" for joint in head.under("cc")))
    fronted = word.index < head.index
    return not fronted and word.tag not in ("VBD", "VBZ")

"""The ways from a verb to its objects.

A concept is reached only through all the words between it and the verb, so that the phrase leaves
out nothing and is true however they are attached. A name or a value may be reached by the tree.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kgbuild.extraction.clauses.routes import complements, conjuncts, gives_examples
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.namings import called
from kgbuild.extraction.concepts.predications import DIRECTIVES, PLANS
from kgbuild.language.assertion import Mode, goes_on
from kgbuild.language.assertion.modes import VERB_MODES
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

Path = tuple[Word, ...]

ON_THE_WAY = ("help", "learn")
"""The route from one of these goes on through the next verb, so that the phrase keeps both."""

_IMPLICATIVES = word_list("assertion.implicative verbs") - {"keep"}
_IDLE_ADVERBS = word_list("grammar.adverbs") | word_list("concepts.idle adverbs")
_HEADS = ("dobj", "attr", "pobj", "oprd", "dative", "nsubj")
_WITHIN_PHRASE = ("det", "predet", "amod", "compound", "poss", "case", "nummod", "nmod", "quantmod")
_JOINTS = ("prep", "agent", "prt", "acomp", "dative", "oprd")


class Route(NamedTuple):
    path: Path
    """The heads between the verb and the object."""
    object: Word
    skips: bool = False
    """It passes over other phrases."""


def routes(verb: Word, words: Sequence[Word]) -> list[Route]:
    if gap := gapped_object(verb):
        return [Route((), gap, skips=True)] if gap.sort == "name" else []
    found = {route.object: route for route in _with_second_verbs(verb, words)}
    for path, object_ in complements(verb):
        named = any(word.sort != "word" for word in words[verb.index + 1 : object_.index])
        agent = path and path[-1].dep == "agent"
        follows = (named or agent) and object_.index > verb.index
        if object_ not in found and (object_.sort != "word" or follows):
            found[object_] = Route(path, object_, skips=True)
    receiver, gift = verb.child("dative"), verb.child("dobj")
    if receiver and gift and receiver.sort == "name":  # grants B a licence
        found[receiver] = Route((gift,), receiver, skips=True)
    return [route for found_route in found.values() for route in _one_way(found_route)]


def gapped_object(verb: Word) -> Word | None:
    """The *firm* that she sold to B; *Acme*, which she owns."""
    subject, direct = verb.child("nsubj"), verb.child("dobj")
    if verb.dep != "relcl" or not subject or subject.tag[0] == "W" or subject.lower == "that":
        return None
    opener = verb.subtree()[0]
    placed = opener.tag in ("WRB", "IN", "WP$") and opener.lower != "that"
    return None if placed or (direct and direct.index > verb.index) else verb.head


def _with_second_verbs(verb: Word, words: Sequence[Word]) -> Iterator[Route]:
    """Is used to treat B and *to prevent C*; lives in B and *on C*."""
    for route in _unbroken(verb, words, ()):
        yield route
        for at, inner in enumerate(route.path):
            for second in conjuncts(inner)[1:] if inner.is_verb or inner.tag == "IN" else ():
                if second.tag == inner.tag and not second.child("nsubj", "nsubjpass"):
                    yield from _unbroken(second, words, (*route.path[:at], second))


def _unbroken(verb: Word, words: Sequence[Word], before: Path) -> Iterator[Route]:
    path, passed = list(before), verb.index
    for word in words[verb.index + 1 :]:
        if word.index <= passed or _is_passed_over(word, words):
            continue
        if verb not in word.ancestors():
            return
        if _is_head(word):
            if word.dep not in ("nsubj", "dative"):
                yield Route(tuple(path), word)
            members = nouns.listed_together(word)
            if len(members) > 3 or word.sort == "time" or members[-1].sort != word.sort:
                return
            numbers = (number for number in members[-1].under("nummod") if number.sort == "word")
            passed = max(last.index for last in (members[-1], *numbers))
        elif not _continues(word, verb, path):
            return
        path.append(word)


def _is_passed_over(word: Word, words: Sequence[Word]) -> bool:
    """An idle adverb, or a word that comes with its noun."""
    if word.form == ",":  # soft, wrinkled wings
        before = words[word.index - 1]
        using = words[min(word.index + 1, len(words) - 1)].lower == "using"
        return using or (_modifies_later(before) and before.tag[:2] != "NN")
    return is_idle_adverb(word) or (_modifies_later(word) and not _is_stranded(word, words))


def is_idle_adverb(word: Word) -> bool:
    idle = word.lower.endswith("ly") or word.lower in _IDLE_ADVERBS
    return idle and word.dep == "advmod" and word.lower not in ("instead", "rather", "only")


def _is_head(word: Word) -> bool:
    nominal = nouns.is_noun(word) or not (word.is_verb or word.tag in ("IN", "TO", "JJ"))
    return word.sort == "amount" or (word.dep in _HEADS and nominal)


def _modifies_later(word: Word) -> bool:
    """Whether it stands before the head of its noun phrase."""
    return any(
        above.dep in _WITHIN_PHRASE and above.head and word.index < above.head.index
        for above in (word, *word.ancestors())
        if above.index - word.index < 5
    ) or (word.dep == "advmod" and word.head is not None and word.head.sort == "amount")


def _is_stranded(word: Word, words: Sequence[Word]) -> bool:
    """The parser may take the amount in "is 200 mg every week" for a number of weeks."""
    following = words[min(word.index + 1, len(words) - 1)]
    return word.sort == "amount" and following.tag[:2] not in ("NN", "JJ", "VB")


def _continues(word: Word, verb: Word, path: Sequence[Word]) -> bool:
    """Is used *to treat*; allows users *to share*; plays a role *in keeping*; is *able to fly*."""
    if word.lower == "using":
        return True
    if word.dep in _JOINTS:
        return not gives_examples(word)
    if (
        word.tag == "TO"
        or (word.dep, word.tag) == ("pcomp", "IN")
        or (word.dep, word.lower) == ("mark", "for")
    ):
        return True
    if word.dep == "advmod" and word.tag in ("RB", "JJR", "RBR"):
        return True
    before = path[-1] if path else verb
    if not word.is_verb or any(other.is_verb and other.dep not in _JOINTS for other in path):
        return False
    if (has_own_predicate(verb) and len(path) < 3) or any(w.lemma in PLANS for w in path[-2:]):
        return False
    if word.dep == "acl" and word.tag == "VBG" and word.head is before:  # in patients taking B
        return nouns.is_plural(before) and not before.child("det")
    bare = word.tag == "VB" and word.dep in ("ccomp", "xcomp") and not word.child("aux", "mark")
    return before.tag == "TO" or bare or (word.tag == "VBG" and word.dep in ("pcomp", "xcomp"))


def has_own_predicate(verb: Word) -> bool:
    """Began to sell, plans to buy, is said to own: the inner verb is read by itself."""
    if verb.lemma in ON_THE_WAY:
        return False
    if verb.lemma in DIRECTIVES:
        return bool(verb.child("xcomp", "ccomp"))
    claims = VERB_MODES.get(verb.lemma, Mode.POSSIBLE) not in (Mode.POSSIBLE, Mode.DENIED)
    leads_on = verb.lemma in _IMPLICATIVES or goes_on(verb) or claims
    return leads_on and bool(verb.child("xcomp")) and not verb.child("dobj")


def _one_way(route: Route) -> Iterator[Route]:
    """Each object once: "raises the risk of B" is a way to B, and none to "the risk"."""
    path, object_, _ = route
    above = path[-1].head if len(path) > 1 and path[-1].lower == "of" else None
    listed = above and nouns.shared_joint(conjuncts(path[-2]))
    if (above and not listed and _takes_in_complement(above)) or _leads_on(object_):
        return
    owner = object_.child("poss")
    if nouns.is_noun(object_) and owner and owner.sort == "name":  # seeks B's extradition
        yield route._replace(path=(*path, object_), object=owner)
    else:
        yield route


def _takes_in_complement(noun: Word) -> bool:
    return bool(nouns.counted(noun)) or (nouns.is_noun(noun) and nouns.holds_complement(noun))


def _leads_on(noun: Word) -> bool:
    """The risk of B; 18% of B."""
    if not nouns.of_object(noun) or noun.child("conj", "nummod") or called(noun):
        return False
    return nouns.is_share(noun) or (nouns.is_noun(noun) and not _takes_in_complement(noun))

"""Word a route as a phrase that holds no name, no pronoun and no idle word."""

from collections.abc import Sequence

from kgbuild.extraction.clauses.phrases import indefinite, verb_phrase
from kgbuild.extraction.clauses.predicates import Predicate, tense_around
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.counts import count_of
from kgbuild.extraction.concepts.routes import Route
from kgbuild.language import inflection, wordnet
from kgbuild.language.assertion import UNREAL_VERBS
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_IDLE_PREPOSITIONS = word_list("concepts.idle prepositions")
_LONGEST = 9
"""Words between the verb and the object."""


def tense_of(predicate: Predicate) -> str:
    """What will or may be is worded in the present."""
    verb = predicate.verb
    finite = (
        w for w in (verb, *verb.ancestors()) if w.tag in ("VBD", "VBZ", "VBP") or w.child("aux")
    )
    auxiliaries = (*predicate.auxiliaries, *next(finite, verb).under("aux"))
    begun = predicate.construction == "controlled" and predicate.asserted
    modal = not begun and any(word.tag in ("MD", "TO") for word in auxiliaries)
    if modal or (verb.lower == verb.lemma and not verb.head and verb.tag != "VBD"):
        return "present"
    return tense_around(verb) if predicate.construction == "gerund" else predicate.tense


def verb_words(predicate: Predicate, tense: str) -> str | None:
    verb = predicate.verb
    if verb.lemma in UNREAL_VERBS and not predicate.passive:
        return (inflection.past if tense == "past" else inflection.present)(verb.lemma)
    general = predicate.auxiliaries or predicate.subject.sort == "word"
    if verb.lemma in UNREAL_VERBS:
        return f"{'was' if tense == 'past' else 'is'} {verb.lower}"
    lasts = tense == "present" and general and not _is_perfect(predicate)
    spelled = verb_phrase(predicate, tense)
    if spelled and predicate.passive:
        return f"is {spelled.partition(' ')[2]}" if lasts else spelled
    return verb.lower if spelled and verb.tag == "VBD" and verb.lemma != "be" else spelled


def _is_perfect(predicate: Predicate) -> bool:
    return any(auxiliary.lemma == "have" for auxiliary in predicate.auxiliaries)


def path_words(route: Route) -> list[str] | None:
    """None if the path cannot be worded."""
    worded: list[str] = []
    path = route.path
    measures = [word for word in path if _only_measures(word, route)]
    for word, following in zip(path, (*path[1:], route.object), strict=False):
        if word in measures or (word.lower == "of" and word.head in measures):
            continue
        spelled = _word(word, following)
        dangles = route.skips and word.child("pobj") and following.head is not word
        if spelled is None or nouns.is_hedged(word) or (dangles and word.lower == "of"):
            return None
        worded += [] if dangles else spelled.split()
    if route.object.dep == "poss":
        worded.append("of")
    return worded if len(worded) <= _LONGEST else None


def _only_measures(word: Word, route: Route) -> bool:
    """Eats *a variety* of plants; contains *25 mg* of iron; fell *4%* to $5."""
    if word.sort != "amount":
        return nouns.counted(word) in route.path
    changes = route.object.sort == "amount" and [w.lower for w in route.path] == ["", "to"]
    return changes or (
        nouns.of_object(word) in (*route.path, route.object) and not nouns.is_share(word)
    )


def _word(word: Word, following: Word) -> str | None:
    if nouns.is_share(word):
        return "a share"
    if word.lower in ("it", "them") and word.head and word.head.dep == "conj" and word.head.head:
        word = word.head.head.child("dobj") or word  # reads events and writes *them* to B
    if word.sort != "word" or word.lower in _IDLE_PREPOSITIONS:
        return None
    if nouns.is_noun(word):
        seconds = nouns.listed_together(word)[1:]
        if not all(map(nouns.is_noun, seconds)) or count_of(word):
            return None
        joint = (
            "or"
            if any(w.lower == "or" for noun in (word, *seconds) for w in noun.under("cc"))
            else "and"
        )
        return f" {joint} ".join(_noun(noun, following) for noun in (word, *seconds))
    if word.lower in ("itself", "themselves"):
        return "itself"
    if word.tag in ("IN", "TO", "RP", "RB", "RBR", "JJ", "JJR") or word.is_verb:
        return word.lower if word.lower.replace("-", "").isalpha() else None
    return None


def _noun(noun: Word, following: Word) -> str:
    kept = nouns.modifiers(noun)
    narrowed = len(kept) < len(noun.under("amod", "compound", "nmod"))
    describes = noun.dep == "attr" or (noun.dep == "conj" and noun.head and noun.head.dep == "attr")
    head = nouns.singular(noun) if describes else nouns.spelling(noun)
    owners = [f"{owner.lemma}'s" for owner in noun.under("poss") if nouns.is_noun(owner)]
    phrase = " ".join([*owners, *map(nouns.spelling, kept), head])
    determiners = [word.lower for word in noun.under("det", "poss")]
    if describes:
        return f"the {phrase}" if determiners == ["the"] and not narrowed else indefinite(phrase)
    if (nouns.is_plural(noun) and following.lower != "of") or not determiners:
        return phrase
    return indefinite(phrase) if determiners[-1] in ("a", "an") else f"the {phrase}"


def as_passive(predicate: Predicate, tense: str) -> str | None:
    """ "A replaces B with C" also says that B "is replaced"."""
    verb = predicate.verb
    participle = verb.lower if verb.tag == "VBN" else inflection.participle(verb.lemma)
    regular = verb.tag == "VBN" or participle.endswith(
        ("ed", "ought", "old", "aid", "ilt", "ade", "ent", "ten")
    )
    if not regular or not wordnet.can_be(verb.lemma, "v") or verb.lemma == "have":
        return None
    past = tense == "past" or _is_perfect(predicate)
    return f"{'was' if past else 'is'} {participle}"


def text_of(words: Sequence[Word], text: str) -> str:
    return text[words[0].start : words[-1].end] if words else ""

"""Word a route as a phrase that holds no name, no pronoun and no idle word."""

from collections.abc import Sequence

from kgbuild.extraction.clauses.phrases import indefinite
from kgbuild.extraction.clauses.predicates import Predicate, tense_around
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.extraction.concepts.counts import count_of
from kgbuild.extraction.concepts.narrowing import is_ranked
from kgbuild.extraction.concepts.routes import Route
from kgbuild.language import inflection, wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

_IDLE_PREPOSITIONS = word_list("concepts.idle prepositions")
_LASTING = word_list("concepts.lasting")
_LONGEST = 6
"""Words between the verb and a concept. A name or a value may be two further off."""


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
    if verb.tag == "VBN" and not predicate.auxiliaries and any(map(_is_dating, verb.children)):
        return "past"  # a film made in 1990
    return tense_around(verb) if predicate.construction == "gerund" else predicate.tense


def _is_dating(joint: Word) -> bool:
    return any(word.sort == "time" for word in joint.under("pobj"))


def verb_words(predicate: Predicate, tense: str) -> str | None:
    """Finite, and with no auxiliary but that of the passive."""
    verb = predicate.verb
    base = verb.lemma.rpartition("-")[2]
    if not base.isalpha() or not (wordnet.can_be(base, "v") or verb.lower.endswith("ed")):
        return None
    past = tense == "past" or _is_perfect(predicate)
    if predicate.passive:
        lasts = tense == "present" and verb.lemma in _LASTING
        return f"{'was' if past and not lasts else 'is'} {verb.lower}"
    if verb.tag == "VBD" and verb.lemma != "be":
        return verb.lower
    return (inflection.past if past else inflection.present)(verb.lemma)


def _is_perfect(predicate: Predicate) -> bool:
    """Has sold, and is done with it; but not "has been selling"."""
    having = any(auxiliary.lemma == "have" for auxiliary in predicate.auxiliaries)
    return having and predicate.verb.tag != "VBG"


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
    compares = any(word.endswith("er") or word in ("more", "less") for word in worded)
    if ("than" in worded and not compares) or ("because" in worded and "of" not in worded):
        return None
    if route.object.dep in ("poss", "dative"):
        worded.append("of" if route.object.dep == "poss" else "to")
    return worded if len(worded) <= _LONGEST + 2 * (route.object.sort != "word") else None


def _only_measures(word: Word, route: Route) -> bool:
    """Eats *a variety* of plants; contains *25 mg* of iron; fell *4%* to $5."""
    if word.sort != "amount":
        return nouns.counted(word) in route.path and (word.dep, word.lower) != ("attr", "one")
    changes = route.object.sort == "amount" and [w.lower for w in route.path] == ["", "to"]
    return changes or (
        nouns.of_object(word) in (*route.path, route.object) and not nouns.is_share(word)
    )


def _word(word: Word, following: Word) -> str | None:
    if nouns.is_share(word):
        return "a share"
    if word.lower in ("it", "them") and word.head and word.head.dep == "conj" and word.head.head:
        word = word.head.head.child("dobj") or word  # reads events and writes *them* to B
    if word.sort == "amount" and word.dep == "dobj" and word.text[0] in "$£€¥":
        return "money"  # owes £5 to B
    if word.sort == "name" and word.text.isupper() and _article(word) in ("a", "an"):
        return f"{_article(word)} {word.text}"  # holds an MBA from B
    if word.sort != "word" or word.lower in _IDLE_PREPOSITIONS:
        return None
    if word.lower == "one" and word.dep == "attr":
        return "one"
    if nouns.is_noun(word):
        seconds = nouns.listed_together(word)[1:]
        if any(
            other.sort == "name" for noun in (word, *seconds) for other in nouns.modifiers(noun)
        ):
            return None
        if not all(map(nouns.is_noun, seconds)) or (count_of(word) and word.dep != "dobj"):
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


def _article(noun: Word) -> str:
    return "".join(word.lower for word in noun.under("det"))


def _noun(noun: Word, following: Word) -> str:
    kept = nouns.modifiers(noun)
    before = [
        word for child in noun.children if child.index < noun.index for word in child.subtree()
    ]
    if any(is_ranked(word) or word.tag == "JJR" for word in before):  # the oldest craft in
        plain = (word for word in before if word.sort == "word" and word.text[:1].isalpha())
        return " ".join("the" if w.tag == "PRP$" else nouns.spelling(w) for w in (*plain, noun))
    narrowed = len(kept) < len(noun.under("amod", "compound", "nmod"))
    describes = noun.dep == "attr" or (noun.dep == "conj" and noun.head and noun.head.dep == "attr")
    head = nouns.singular(noun) if describes else nouns.spelling(noun)
    owners = [f"{owner.lemma}'s" for owner in noun.under("poss") if nouns.is_noun(owner)]
    phrase = " ".join(filter(None, [*owners, nouns.spelled(kept), head]))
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

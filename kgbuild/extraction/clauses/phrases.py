"""Word a clause as a relational phrase: finite, without idle words, and with all that it needs."""

from kgbuild.extraction.clauses.arguments import is_naming
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.language import inflection, wordnet
from kgbuild.language.assertion import HEDGES, UNREAL_MODIFIERS, UNREAL_VERBS
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import words
from kgbuild.mentions.names import noun_gender

_ENDED = words("former formerly ex onetime one-time erstwhile previously originally then late once")
_KEPT_ADJECTIVES = words(
    """honorary assistant deputy acting interim associate executive chief prime vice general
    artistic musical managing founding guest maternal paternal half adopted adoptive great foreign
    administrative fictional parent sister private public civil high political military visiting
    secondary primary national lead head"""
)
"""They make a different office or kind of thing, rather than describe one."""
_IDLE_ADJECTIVES = words(
    """first second third fourth fifth sixth seventh eighth ninth tenth last final next new own
    other further additional several many various numerous more early later brief short long small
    large entire whole full professional senior same subsequent previous"""
)
_COUNTED = words("number time age year month week day percent place position round")
"""They mean little without their numbers, which a phrase leaves out."""
_MEANING_ADVERBS = words("posthumously loosely partly partially unofficially jointly")
_MANNERS = words("well poorly badly better best worse second third fourth fifth last")
"""Without them, "did well in B" and "finished second in B" say nothing, or something else."""
_DISTANCES = words("mile mi km kilometre kilometer")
_NO_RELATION = words(
    """between than like unlike despite except without including following according per due
    because unless if whether until since before after while upon versus vs ago unto amid"""
)
_LASTING = words(
    """locate situate base headquarter know name own operate use serve border surround bound
    connect affiliate list find compose comprise associate set dedicate call publish maintain
    manage run govern administer speak"""
)
"""Passives that describe a state: "a town located in B" is there now, "a film made in B" was."""


def phrase_of(clause: Clause, predicate: Predicate) -> str | None:
    """None where the phrase would need a name or a pronoun, or would not state a relation."""
    path = path_words(clause)
    verb = verb_phrase(predicate, tense_of(clause))
    if not verb or path is None:
        return None
    if clause.object.dep == "poss":  # was B's father; but not "was B's best album"
        noun = clause.path[-1]
        if noun_gender(noun.lemma) is None and noun.child("amod", "nummod"):
            return None
        path.append("of")
    if predicate.verb.lemma == "tell" and not path and not predicate.passive:
        return "spoke to"  # whatever A told B
    return " ".join([verb, *path])


def tense_of(clause: Clause) -> str:
    return "past" if _has_ended(clause) else clause.tense


def verb_phrase(predicate: Predicate, tense: str) -> str | None:
    verb = predicate.verb
    if verb.lower == "found" and verb.head and verb.head.lemma == "help":
        return "founded"  # helped found
    if any(
        (child.lower in _MANNERS and child.index > verb.index) or _is_distance(child)
        for child in verb.children
    ):
        return None
    if verb.lemma in UNREAL_VERBS or not verb.lower.replace("-", "").isalpha():
        return None
    if not wordnet.can_be(verb.lemma.rpartition("-")[2], "v") and not verb.lower.endswith("ed"):
        return None
    perfect = any(auxiliary.lemma == "have" for auxiliary in predicate.auxiliaries)
    if perfect and not (predicate.passive and verb.lemma in _LASTING):
        tense = "past"
    adverbs = [child.lower for child in verb.under("advmod") if child.lower in _MEANING_ADVERBS]
    if predicate.passive:
        finite = any(auxiliary.tag in ("VBZ", "VBP") for auxiliary in predicate.auxiliaries)
        lasts = tense == "present" and (finite or verb.lemma in _LASTING)
        return " ".join(["is" if lasts else "was", *adverbs, participle_of(predicate)])
    if verb.tag in ("VBD", "VBN") and verb.lower.endswith("ed"):
        return " ".join([*adverbs, verb.lower])
    past = tense == "past" or verb.tag in ("VBD", "VBN")
    return " ".join([*adverbs, (inflection.past if past else inflection.present)(verb.lemma)])


def participle_of(predicate: Predicate) -> str:
    verb = predicate.verb
    return (
        inflection.participle(verb.lemma) if predicate.construction == "undergoer" else verb.lower
    )


def _is_distance(word: Word) -> bool:
    return word.dep == "npadvmod" and word.lemma in _DISTANCES


def _has_ended(clause: Clause) -> bool:
    """A is a former member of B; A, formerly in B."""
    heads = (*clause.path, *([clause.predicate.verb] if clause.predicate else []))
    if not clause.path and clause.object.is_common_noun:
        heads = (*heads, clause.object)
    if clause.construction in ("modified", "apposed-name"):
        heads = (*heads, clause.subject)
    return any(
        child.lower in _ENDED or child.lower.startswith(("ex-", "then-"))
        for head in heads
        for child in (head, *head.children)
    )


def path_words(clause: Clause) -> list[str] | None:
    """What stands between the verb and the object, or None if that cannot be worded."""
    worded: list[str] = []
    path = clause.path
    for word, following in zip(path, (*path[1:], None), strict=False):
        if word.sort != "word" or not word.lower.replace("-", "").isalpha():
            return None
        if word.lower in _NO_RELATION or any(c.lower in HEDGES for c in word.children):
            return None
        if word.is_common_noun:
            if following and (
                is_naming(word) if following.lower == "of" else _is_particular(word, clause)
            ):
                return None
            noun = _noun_phrase(word, _describes(word, clause), verbal=bool(clause.predicate))
            if noun is None:
                return None
            worded.append(noun)
        elif (
            word.tag in ("IN", "TO", "RP", "RB", "JJ") or word.dep == "acomp" or word.lower == "one"
        ):
            if (
                word.dep in _PREPOSITIONS
                and following
                and word.children
                and following.head is not word
            ):
                return None  # it would lose that preposition's object
            worded.append(word.lower)
        else:
            return None
    return None if worded[-2:] == ["one", "of"] else worded


_PREPOSITIONS = ("prep", "agent", "dative")


def _is_particular(noun: Word, clause: Clause) -> bool:
    """Whether the noun means one thing that the phrase would not identify: "sold the club to"."""
    if _describes(noun, clause):
        return False
    definite = any(word.lower in ("the", "this", "that", "these") for word in noun.under("det"))
    return definite or any(name.sort == "name" for name in noun.under("appos"))


def _describes(noun: Word, clause: Clause) -> bool:
    """Whether the noun says what the subject is, so that its adjectives can go."""
    while noun.dep == "conj" and noun.head:
        noun = noun.head
    as_role = noun.head is not None and noun.head.lower == "as"
    return not clause.predicate or noun.dep in ("attr", "oprd") or as_role


def _noun_phrase(noun: Word, describes: bool, verbal: bool) -> str | None:
    modifiers = [child for child in noun.children if child.index < noun.index]
    if any(word.lower in UNREAL_MODIFIERS for word in modifiers):
        return None
    if not describes and (_is_counted(noun) or any(w.sort == "name" for w in modifiers)):
        return None
    kept: list[str] = []
    for word in reversed(modifiers):
        adjacent = word.index == noun.index - len(kept) - 1
        if len(kept) == 2 or not adjacent or not _is_needed(word, describes):
            break
        kept.insert(0, word.lower)
    head = noun.text if noun.text.isupper() else noun.lemma if describes else noun.lower
    phrase = " ".join([*kept, head.removeprefix("ex-").removeprefix("then-")])
    article = next((word.lower for word in modifiers if word.lower in ("a", "an", "the")), "")
    narrowed = any(
        word.dep in ("amod", "compound", "nummod") and word.lower not in kept for word in modifiers
    )
    if describes and not (noun.head and noun.head.lower == "as" and verbal):
        if article == "the" and not narrowed and noun.tag != "NNS":
            return f"the {phrase}"
        bare = not article and noun.dep in ("attr", "oprd") and not modifiers[: -len(kept) or None]
        return phrase if bare and noun.tag != "NNS" else indefinite(phrase)
    if describes or not article or noun.tag == "NNS":
        return phrase
    return f"the {phrase}" if article == "the" else indefinite(phrase)


def _is_counted(noun: Word) -> bool:
    return noun.lemma in _COUNTED and any(child.dep != "prep" for child in noun.children)


def _is_needed(modifier: Word, describes: bool) -> bool:
    word = modifier.lower
    if not word.isalpha() or word in _ENDED or modifier.dep not in ("compound", "amod", "nmod"):
        return False
    if word in _KEPT_ADJECTIVES:
        return True
    if modifier.text[0].isupper() and modifier.tag == "JJ":
        return False
    return modifier.dep == "compound" or (not describes and word not in _IDLE_ADJECTIVES)


def indefinite(phrase: str) -> str:
    vowel = phrase.startswith(("a", "e", "i", "o", "u", "hono", "heir"))
    return (
        f"an {phrase}" if vowel and not phrase.startswith(("uni", "eu", "use")) else f"a {phrase}"
    )

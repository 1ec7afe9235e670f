"""Word a clause as a relational phrase: finite, without idle words, and with all that it needs."""

from collections.abc import Sequence
from itertools import pairwise

from kgbuild.extraction.clauses.arguments import is_naming
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.predicates import Predicate
from kgbuild.extraction.clauses.routes import PREPOSITIONAL
from kgbuild.language import inflection, wordnet
from kgbuild.language.assertion import HEDGES, UNREAL_MODIFIERS, UNREAL_VERBS, is_skewed
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import PREPOSITIONS, word_list
from kgbuild.mentions.names import noun_gender

_WORKS = word_list("clauses.works")
_ENDED = word_list("clauses.ended")
_KEPT_ADJECTIVES = word_list("clauses.kept adjectives") | word_list("clauses.superlatives")
_SUPERLATIVES = word_list("clauses.superlatives")
_IDLE_ADJECTIVES = word_list("clauses.idle adjectives") | word_list("clauses.ordinals")
_PARTS, _ORDINALS = word_list("clauses.numbered parts"), word_list("clauses.ordinals")
_COUNTED = word_list("clauses.counted nouns")
_MEANING_ADVERBS = word_list("clauses.kept adverbs")
_NO_RELATION = word_list("clauses.prepositions of no relation")
_RELATIONAL = word_list("clauses.relational nouns")
_DIRECTIONS = word_list("clauses.directions")
_COMPLEMENTED = word_list("clauses.nouns with a complement")
_LIGHT = word_list("clauses.light objects")
_RANKING = word_list("clauses.ranking words")
_LASTING = word_list("clauses.lasting passives")


def phrase_of(clause: Clause, predicate: Predicate) -> str | None:
    """None where the phrase would need a name or a pronoun, or would not state a relation."""
    path = path_words(clause)
    verb = verb_phrase(predicate, tense_of(clause))
    if not verb or path is None or _is_roundabout(clause):
        return None
    if clause.object.dep == "poss":  # was B's father; but not "was B's best album"
        noun = clause.path[-1]
        if noun_gender(noun.lemma) is None and noun.child("amod", "nummod"):
            return None
        path.append("of")
    if not path and clause.object.is_work and predicate.verb.lower in _WORKS:
        return None  # the Doors hit "B" has no verb
    if predicate.verb.lemma == "tell" and not path and not predicate.passive:
        return "spoke to"  # whatever A told B
    return " ".join([verb, *path])


def _is_roundabout(clause: Clause) -> bool:
    """In "A bought two houses on the south side of B", little is left that joins A to B."""
    nouns = [word for word in clause.path if word.is_common_noun]
    if len(nouns) < 2 or nouns[0].dep != "dobj" or nouns[0].lemma in _LIGHT:
        return False
    return not _describes(nouns[-1], clause)


def tense_of(clause: Clause) -> str:
    return "past" if _has_ended(clause) else clause.tense


def verb_phrase(predicate: Predicate, tense: str) -> str | None:
    verb = predicate.verb
    if verb.lower == "found" and verb.head and verb.head.lemma == "help":
        return "founded"  # helped found
    if is_skewed(verb) or verb.lemma in UNREAL_VERBS or not verb.lower.replace("-", "").isalpha():
        return None
    if "-" in verb.lower and verb.lower.rpartition("-")[2] in PREPOSITIONS:
        return None  # followed-up
    if not wordnet.can_be(verb.lemma.rpartition("-")[2], "v") and not verb.lower.endswith("ed"):
        return None
    perfect = any(auxiliary.lemma == "have" for auxiliary in predicate.auxiliaries)
    if perfect and not (predicate.passive and verb.lemma in _LASTING):
        tense = "past"
    adverbs = [child.lower for child in verb.under("advmod") if child.lower in _MEANING_ADVERBS]
    if predicate.passive:
        finite = any(auxiliary.tag in ("VBZ", "VBP") for auxiliary in predicate.auxiliaries)
        dated = any(w.sort == "time" for p in verb.under("prep") for w in p.under("pobj"))
        lasts = tense == "present" and (finite or (verb.lemma in _LASTING and not dated))
        return " ".join(["is" if lasts else "was", *adverbs, participle_of(predicate)])
    if verb.tag in ("VBD", "VBN") and verb.lower.endswith("ed"):
        return " ".join([*adverbs, verb.lower])
    past = tense == "past" or verb.tag in ("VBD", "VBN")
    return " ".join([*adverbs, (inflection.past if past else inflection.present)(verb.lemma)])


def participle_of(predicate: Predicate) -> str:
    verb = predicate.verb
    return (
        inflection.participle(verb.lemma)
        if predicate.construction.startswith("undergoer")
        else verb.lower
    )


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
        if (
            word.lower in _NO_RELATION
            or word.lower == "no"
            or any(c.lower in HEDGES or c.lower == "far" for c in word.children)
        ):
            return None
        if word.lower in _DIRECTIONS and not word.child("det") and not word.child("amod"):
            worded.append(word.lower)
        elif word.is_common_noun:
            if _is_cut_short(word, clause):
                return None
            if following and _loses_complement(word, following, clause):
                return None
            if following and (
                is_naming(word) if following.lower == "of" else _is_particular(word, clause)
            ):
                return None
            noun = _noun_phrase(word, clause)
            if noun is None:
                return None
            worded.append(noun)
        elif (
            word.tag in ("IN", "TO", "RP", "RB", "JJ") or word.dep == "acomp" or word.lower == "one"
        ):
            if (
                word.dep in PREPOSITIONAL
                and following
                and word.children
                and following.head is not word
            ):
                return None  # it would lose that preposition's object
            next_ = clause.sentence[word.index + 1]
            if following and next_.sort == "name" and next_.dep not in ("poss", "compound", "nmod"):
                return None  # appeared opposite *B* in C
            worded.append(word.lower)
        else:
            return None
    counted = any(word == "one" and after != "of" for word, after in pairwise(worded))
    return None if counted or worded[-2:] == ["one", "of"] else worded


def _is_cut_short(noun: Word, clause: Clause) -> bool:
    """The parser may end a compound early: "reached the *semi* finals"."""
    following = clause.sentence[min(noun.index + 1, len(clause.sentence) - 1)]
    goes_on = following.is_common_noun or (following.form == "-" and following.start == noun.end)
    return goes_on and following.head is not noun and following not in clause.path


def _loses_complement(noun: Word, following: Word, clause: Clause) -> bool:
    """A became the president *of B* in Leeds; but a professor *of law* at B needs no more."""
    joint = clause.sentence[noun.index + 1]
    if joint is not following and f"{noun.lemma} {joint.lower}" in _COMPLEMENTED:
        return True
    if following.lower in ("of", "at", "where") or following.dep not in PREPOSITIONAL:
        return False
    owned = any(w.lower == "of" and w.index < following.index for w in noun.under("prep"))
    return owned and (noun_gender(noun.lemma) is not None or noun.lemma in _RELATIONAL)


def _is_particular(noun: Word, clause: Clause) -> bool:
    """Whether the noun means one thing that the phrase would not identify: "sold the club to"."""
    if _describes(noun, clause):
        return False
    kind = any(word.dep == "compound" for word in noun.children) and noun.dep == "dobj"
    definite = any(  # but "won the silver medal at" needs no more
        word.lower in ("this", "that", "these") or (word.lower == "the" and not kind)
        for word in noun.under("det")
    )
    return definite or any(name.sort == "name" for name in noun.under("appos"))


def _describes(noun: Word, clause: Clause) -> bool:
    """Whether the noun says what the subject is, so that its adjectives can go."""
    while noun.dep == "conj" and noun.head:
        noun = noun.head
    as_role = noun.head is not None and noun.head.lower == "as"
    return not clause.predicate or noun.dep in ("attr", "oprd") or as_role


def _noun_phrase(noun: Word, clause: Clause) -> str | None:
    describes, sentence = _describes(noun, clause), clause.sentence
    modifiers = [child for child in noun.children if child.index < noun.index]
    numbered = any(word.index > noun.index for word in noun.under("nummod"))  # room 12
    if numbered or any(word.lower in UNREAL_MODIFIERS for word in modifiers):
        return None
    if describes and noun.lemma in _COUNTED and noun.lemma != "position":
        return None
    if describes and clause.path[-1].lower in ("in", "among") and _is_ranked(noun, sentence):
        return None
    if not describes and (_is_counted(noun) or any(w.sort == "name" for w in modifiers)):
        return None
    kept = _kept_modifiers(noun, describes, sentence)
    head = noun.text if noun.text.isupper() else noun.lemma if describes else noun.lower
    if noun.lower.endswith("s") and (noun.tag != "NNS" or noun.lower in ("species", "series")):
        head = noun.lower
    phrase = " ".join([*kept, head.removeprefix("ex-").removeprefix("then-")])
    article = next((word.lower for word in modifiers if word.lower in ("a", "an", "the")), "")
    if noun.dep == "conj" and noun.head and noun.head.child("det") and not article:
        article = noun.head.under("det")[0].lower  # the capital and largest city
    if not article and any(word.lower == "one" for word in modifiers):
        article = "a"
    if kept and kept[0] in _SUPERLATIVES and noun.tag != "NNS":
        article, modifiers = "the", []
    narrowed = any(
        word.dep in ("amod", "compound", "nummod") and word.lower not in kept for word in modifiers
    )
    if describes and not (noun.head and noun.head.lower == "as" and clause.predicate):
        if article == "the" and not narrowed and noun.tag != "NNS":
            return f"the {phrase}"
        bare = not article and noun.dep in ("attr", "oprd") and not modifiers[: -len(kept) or None]
        return phrase if bare and noun.tag != "NNS" else indefinite(phrase)
    if describes or not article or noun.tag == "NNS":
        return phrase
    return f"the {phrase}" if article == "the" else indefinite(phrase)


def _kept_modifiers(noun: Word, describes: bool, sentence: Sequence[Word]) -> list[str]:
    """The last two at most, and never half of a term: "high *school* coach"."""
    kept: list[Word] = []
    for word in reversed([child for child in noun.children if child.index < noun.index]):
        adjacent = word.index == noun.index - len(kept) - 1
        if len(kept) == 2 or not adjacent or not _is_needed(word, describes):
            break
        kept.insert(0, word)
    before = sentence[noun.index - 1]
    if not kept and noun.lemma.endswith("man") and wordnet.senses(f"{before.lower} {noun.lemma}"):
        return [before.lower]  # a front man; a second baseman
    while kept and kept[0].index and _ends_term(kept[0], sentence[kept[0].index - 1]):
        kept.pop(0)
    return [word.lower for word in kept]


def _ends_term(word: Word, before: Word) -> bool:
    """High *school*; first *round*; newly *found*; Broadway-*bound*."""
    if before.form == "-" or (before.tag == "RB" and word.tag in ("VBN", "VBD")):
        return True
    if before.lower in _IDLE_ADJECTIVES:
        return word.lemma in _COUNTED
    return bool(wordnet.senses(f"{before.lower} {word.lower}"))


def _is_counted(noun: Word) -> bool:
    if noun.lemma in _PARTS:  # the third season of B
        return noun.child("prep") is not None and any(w.lower in _ORDINALS for w in noun.children)
    return noun.lemma in _COUNTED and any(child.dep != "prep" for child in noun.children)


def _is_ranked(noun: Word, sentence: Sequence[Word]) -> bool:
    """The *highest-rated* car in B is no car in B."""
    before = sentence[max(0, noun.index - 4) : noun.index]
    return any(word.lower in _RANKING for word in before)


def _is_needed(modifier: Word, describes: bool) -> bool:
    word = modifier.lower
    if not word.isalpha() or word in _ENDED or modifier.dep not in ("compound", "amod", "nmod"):
        return False
    if word in _KEPT_ADJECTIVES:
        return modifier.tag != "JJS" or _is_unrivalled(modifier)
    if modifier.text[0].isupper() and modifier.tag == "JJ":
        return False
    if any(
        w.dep in ("amod", "nummod", "compound") and w.lower not in _KEPT_ADJECTIVES
        for w in modifier.children
    ):
        return False  # a full length episode is no length episode
    return modifier.dep == "compound" or (not describes and word not in _IDLE_ADJECTIVES)


def _is_unrivalled(superlative: Word) -> bool:
    """The largest city; but not the second largest, nor one of the largest cities."""
    noun = superlative.head
    if not noun or noun.tag == "NNS" or superlative.children or noun.index - superlative.index > 1:
        return False
    return all(
        w is superlative or w.dep in ("det", "poss") for w in noun.children if w.index < noun.index
    )


def indefinite(phrase: str) -> str:
    vowel = phrase.startswith(("a", "e", "i", "o", "u", "hono", "heir"))
    return (
        f"an {phrase}" if vowel and not phrase.startswith(("uni", "eu", "use")) else f"a {phrase}"
    )

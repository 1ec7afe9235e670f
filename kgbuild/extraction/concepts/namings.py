"""The phrases by which a common noun is given a name, or examples."""

from kgbuild.extraction.clauses.routes import conjuncts, gives_examples
from kgbuild.extraction.concepts import noun_phrases as nouns
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import word_list

NAMING = word_list("concepts.naming")


def called(noun: Word) -> Word | None:
    """A style called *bebop*; a rash known as *hives*. But not: the gnu, also called wildebeest."""
    for verb in noun.under("acl"):
        if verb.lower in NAMING and verb.index - noun.index < 5 and not verb.child("advmod"):
            joints = (joint for joint in verb.under("prep") if joint.lower == "as")
            names = (name for joint in joints for name in joint.under("pobj"))
            name = verb.child("oprd", "dobj") or next(names, None)
            return name if name and name.text[:1].isalnum() else None
    return None


def is_naming(verb: Word) -> bool:
    return verb.head is not None and verb.lower in NAMING and called(verb.head) is not None


def first_examples(noun: Word) -> list[Word]:
    """Metals such as *tin* and lead. Two genres: *tragedy* and comedy. A range of foods, like."""
    counter = noun.head.head if noun.head and noun.head.lower == "of" else None
    heads = [noun, counter] if counter and nouns.counted(counter) is noun else [noun]
    if not any(map(nouns.is_plural, heads)):
        return []
    joints = (joint for head in heads for joint in head.under("prep") if gives_examples(joint))
    lists = (first for head in heads for first in head.under("appos") if _is_list_of(head, first))
    return [*(first for joint in joints for first in joint.under("pobj", "pcomp")), *lists]


def _is_list_of(noun: Word, first: Word) -> bool:
    """The list follows at once, or after the noun's "of"."""
    before = (word for word in noun.subtree() if noun.index < word.index < first.index)
    return bool(first.child("conj")) and not any(word.dep in ("relcl", "acl") for word in before)


def listed_names(noun: Word) -> list[Word]:
    """The *Alba* and *Brio* brands."""
    first = noun.child("nmod", "compound") if nouns.is_plural(noun) else None
    names = conjuncts(first) if first else []
    whole = len(names) > 1 and names[-1].index + 1 == noun.index and noun.child("det")
    return names if whole and all(name.sort == "name" for name in names) else []

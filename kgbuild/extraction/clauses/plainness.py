"""A plain sentence says one thing, and a statement that holds all of it can hardly be misread."""

from collections.abc import Sequence

from kgbuild.extraction.clauses.arguments import Argument
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.routes import conjuncts
from kgbuild.language.parser import Word
from kgbuild.mentions.mention import Kind

PLAIN = "plain"
PLAIN_CHANCE = 0.91
"""However rare its words. Training prints how often such statements are right."""

_CONSTRUCTIONS = ("main", "inverted", "listed", "had", "controlled")
_UNSURE = (Kind.CONCEPT, Kind.PIPED, Kind.PRONOUN, Kind.DESCRIPTION)
_GRAMMAR = ("punct", "det", "aux", "auxpass", "cc", "case")


def is_plain(clause: Clause, subject: Argument, object_: Argument, words: Sequence[Word]) -> bool:
    """Acme employs Ann Lee. The capital and largest city of Peru is Lima."""
    governors = clause.predicate.governors if clause.predicate else ()
    if clause.construction not in _CONSTRUCTIONS or len(words) > 20:
        return False
    for word, mention, route in (subject, object_):
        unsure = mention.doubtful or (mention.kind in _UNSURE and word.sort != "name")
        if unsure or mention.kind == Kind.PIPED or not route.endswith("head"):
            return False
    said = {clause.head, clause.subject, clause.object, *clause.path, *governors}
    if object_.mention.kind == Kind.LINK:  # without links, a list may be one name cut up
        said |= set(conjuncts(clause.object))
    if not clause.predicate:
        said |= set(conjuncts(clause.subject))
        said |= {word for noun in clause.head.children for word in conjuncts(noun)}
        said |= {w for noun in said if noun.is_common_noun for w in noun.under("amod", "nummod")}
    return all(word in said or word.dep in _GRAMMAR or _is_adjunct(word, clause) for word in words)


def _is_adjunct(word: Word, clause: Clause) -> bool:
    """A founded B *in 1950*, or *with C*."""
    joint = word.head if word.dep == "pobj" else word
    object_ = joint.child("pobj") if joint and joint.head is clause.head else None
    if not joint or not object_:
        return word.sort == "time"
    companion = joint.lower == "with" and object_.form == "Smith" and not clause.path
    return object_.sort == "time" or companion

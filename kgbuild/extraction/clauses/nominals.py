"""Word the relations that no verb states, which depend on the kinds of the two entities."""

from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.mention_features import broad_class, narrow_class
from kgbuild.extraction.clauses.phrases import indefinite, path_words, tense_of
from kgbuild.language import wordnet
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import KIN, TITLES, word_list
from kgbuild.mentions.mention import Kind, Mention
from kgbuild.mentions.names import is_demonym, is_mere_word, is_office, noun_gender

_WORKS = word_list("clauses.works")
_RELATIONAL = word_list("clauses.relational nouns")
_COLLECTIVES = word_list("clauses.collectives")
_HAVE_GENRES = word_list("clauses.have genres")
_HAVE_SPORTS = word_list("clauses.have sports")
_FROM_SOMEWHERE = word_list("clauses.from somewhere")
_LOCATING = {"in": "in", "at": "at", "on": "on", "near": "near", "over": "over", "of": "in"}


def nominal_phrase(clause: Clause, subject: Mention, object_: Mention) -> str | None:
    if clause.construction in ("possessed", "attached", "adjacent"):
        joint = " ".join(word.lower for word in clause.path)
        return None if object_.kind == Kind.CONCEPT else _between_names(subject, joint, object_)
    if clause.path and clause.path[-1].is_common_noun:
        return _by_noun(clause, object_)
    if clause.construction == "listed" and not _is_relational(clause.path[0].lemma):
        return None
    if clause.path and clause.path[0].lower in _COLLECTIVES:
        return f"{_copula(clause)} a member of"
    path = path_words(clause)
    return None if path is None else " ".join([_copula(clause), *path])


def _is_relational(noun: str) -> bool:
    return noun in _RELATIONAL or noun in _COLLECTIVES or noun_gender(noun) is not None


def _copula(clause: Clause) -> str:
    by_blood = any(word.lemma in KIN - {"wife", "husband"} for word in clause.path)
    return "is" if by_blood or tense_of(clause) == "present" else "was"


def _by_noun(clause: Clause, owner: Mention) -> str | None:
    """B's father A; A, a [[British Army]] officer; the [[punk]] band A."""
    noun = clause.path[-1].lemma
    if clause.construction.endswith("modified"):
        if narrow_class(owner) == "Language" or (
            owner.referent and owner.referent.name.endswith(" language")
        ):
            return "is in the language" if noun in _WORKS else None
        if owner.kind == Kind.CONCEPT:
            if owner.doubtful:
                return None
            if noun in _HAVE_SPORTS and _is_sport(clause.object):
                return "has the sport"
            return "has the genre" if noun in _HAVE_GENRES else None
        kind = broad_class(owner)
        if kind != "Organisation" and is_demonym(clause.object.text):
            return None  # a [[Romanticism|Romantic]] writer
        if kind == "Place" and noun not in TITLES:  # a Leeds band, but not a Leeds street
            return "is from" if noun in _FROM_SOMEWHERE else None
    if owner.kind == Kind.CONCEPT:
        return None
    if noun in _COLLECTIVES:
        return f"{_copula(clause)} a member of"
    if noun in _WORKS:
        if clause.construction == "had" or (clause.construction == "listed" and noun == "film"):
            return None  # an actor's films are not by the actor
        if broad_class(owner) == "Event":
            return None
        return f"is {indefinite(noun)} {'from' if broad_class(owner) == 'Work' else 'by'}"
    path = path_words(clause)
    if path is None or not (_is_relational(noun) or path[0].startswith("the largest")):
        return None
    return " ".join([_copula(clause), *path, "of"])


def _is_sport(modifier: Word) -> bool:
    """A *rugby union* player, but not a *fiddle* player."""
    return any(
        wordnet.is_kind_of(word.lower, kind, 3)
        for word in modifier.subtree()
        for kind in ("sport.n.01", "game.n.01")
    )


def _between_names(subject: Mention, joint: str, object_: Mention) -> str | None:
    """Two names with a preposition between them, or (where `joint` is empty) a possessive."""
    first, second = broad_class(subject), broad_class(object_)
    name = subject.referent.name if subject.referent else ""
    if (subject.kind == Kind.NAME and is_mere_word(name)) or (
        first not in ("Person", "Work") and is_office(name)
    ):
        return None  # the Magistrates' Court is one name, and so is Dean of the College
    if first == "Work":  # Verdi's Aida; Aida by Verdi; Help! from Rubber Soul
        if second == "Work":
            return "is from" if joint in ("", "from") else None
        return "is a work by" if joint in ("", "by") and second not in ("Place", "Event") else None
    if second in ("Person", "Work") or (
        object_.kind == Kind.PRONOUN and first in ("Person", "Place")
    ):
        return None
    if first == "Person":  # Ann Lee of Norway; Reuters' Ann Lee
        if joint not in ("", "of", "from"):
            return None
        return "is from" if second == "Place" else "is affiliated with"
    if second != "Place" and joint in ("", "of"):  # NASA's Jet Propulsion Laboratory
        return None if joint and subject.kind == Kind.NAME else "belongs to"
    if second == "Place" and not joint and first != "Place":  # Sweden's Abba
        settled = {"Organisation": "is in", "Event": "took place in"}.get(first)
        return "is from" if narrow_class(subject) == "Band" else settled
    preposition = _LOCATING.get(joint or "in")  # the Louvre in Paris; London's Hyde Park
    if not preposition or second not in ("Place", "Thing", "Organisation"):
        return None
    return f"{'took place' if first == 'Event' else 'is'} {preposition}"

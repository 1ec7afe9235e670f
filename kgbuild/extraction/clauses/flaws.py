"""General signs that a statement is misread or incomplete, whatever its words."""

from collections.abc import Iterator

from kgbuild.extraction.clauses.arguments import Argument
from kgbuild.extraction.clauses.clause import Clause
from kgbuild.extraction.clauses.mention_features import broad_class
from kgbuild.extraction.simplify import Parsed
from kgbuild.language.parser import Word
from kgbuild.language.word_lists import KIN
from kgbuild.mentions.mention import Mention
from kgbuild.mentions.names import noun_gender

_GENDERS = {"his": "m", "her": "f"}
_CONTENT = ("NN", "VB", "JJ", "CD", "IN", "TO")


def flaws(
    clause: Clause, subject: Argument, phrase: str, object_: Argument, parsed: Parsed
) -> Iterator[str]:
    yield from _disagreements(clause, subject)
    if clause.predicate:
        yield from _omissions(clause, clause.predicate.verb, phrase, object_, parsed.words)
    elif abs(subject.word.index - object_.word.index) > 5:
        yield f"verbless and far, {'conjunct' in subject.route + object_.route}"
    for word, mention, _ in (subject, object_):
        if rival := _subject_above(word, parsed):
            yield f"possessive means its subject {rival.referent is mention.referent}"


def _subject_above(pronoun: Word, parsed: Parsed) -> Mention | None:
    """The subject of a possessive's clause, if that is a person whom it could mean."""
    if pronoun.dep != "poss" or pronoun.lower not in _GENDERS:
        return None
    within = pronoun
    for above in pronoun.ancestors():
        subject = above.child("nsubj", "nsubjpass")
        if subject and subject.lower in ("who", "that"):
            subject = above.head
        if subject:
            mention = parsed.mentions.get(subject) if subject is not within else None
            gender = mention.referent.gender if mention and mention.referent else None
            return mention if gender in ("", _GENDERS[pronoun.lower]) else None
        within = above
    return None


def _disagreements(clause: Clause, subject: Argument) -> Iterator[str]:
    """A town is nobody's son, and no "who"."""
    kind, noun = broad_class(subject.mention), clause.path[0] if clause.path else clause.object
    describes = not clause.predicate or noun.dep in ("attr", "oprd", "conj")
    if describes and noun.is_common_noun:
        personal = "kin" if noun.lemma in KIN else noun_gender(noun.lemma) is not None
        yield f"{kind} is called a person {personal}"
    if clause.construction.startswith(("relative", "participle")):
        nearest = clause.subject.dep == "pobj"
        pronoun = clause.head.child("nsubj", "nsubjpass")
        yield f"{kind} before {pronoun and pronoun.lower}, within a phrase {nearest}"


def _omissions(
    clause: Clause, verb: Word, phrase: str, object_: Argument, words: list[Word]
) -> Iterator[str]:
    """What stands between the verb and the object, and yet is not in the phrase."""
    nouns = [word for word in clause.path if word.is_common_noun]
    shape = "none" if not nouns else nouns[0].dep if len(nouns) == 1 else "several"
    yield f"nouns {shape}"
    if clause.object.index < verb.index:
        yield f"object first, nouns {shape}"
        return
    said = phrase.split()
    lost = [
        word
        for word in words[verb.index + 1 : clause.object.index]
        if word.tag[:2] in _CONTENT
        and word.lower not in said
        and word not in clause.path
        and word.sort != "time"
        and clause.object not in (word.head, word.head and word.head.head)
        and not any(child.sort == "time" for child in word.children)
    ]
    yield f"loses {min(len(lost), 3)} words, nouns {shape}"
    if any(word.sort == "name" for word in lost):
        yield f"passes a name to reach {clause.path[-1].lower if clause.path else ''}"
    if any(word.is_verb for word in lost):
        yield "passes a verb"
    if any(word.tag == "CD" and word.head in nouns for word in lost):
        yield "loses a number"
    if any(child.dep == "poss" and child.tag == "PRP$" for n in nouns for child in n.children):
        yield f"loses a possessive, nouns {shape}"
    if broad_class(object_.mention) == "Concept":
        yield f"ends in a concept, nouns {shape}, {bool(clause.path)}"

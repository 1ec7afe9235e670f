"""Decide, without parsing, which sentences are worth the parser's time."""

from kgbuild.entities.mention import Kind, Sentence


def reach(sentence: Sentence) -> int:
    known = {m.referent or m.literal for m in sentence.mentions} - {None}
    named = any(m.referent and m.kind != Kind.CONCEPT for m in sentence.mentions)
    return len(sentence.text) if named and len(known) > 1 else 0

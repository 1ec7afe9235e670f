"""The features of each task, in the notation of `features`."""


def _listed(text: str) -> list[str]:
    return [" ".join(template.split()) for template in text.split(",")]


PREDICATE = _listed("""
    p.lemma, p.form, p.lemma p.pos, p.form p.tag, p.tag, p.suffix p.pos, p.shape p.pos known,
    p.features p.pos, p.dep p.pos, p.lemma p.dep, p.children p.pos, p.lemma p.children,
    known p.pos, known p.tag p.dep, known p.pos p.children, known p.pos p.determiner.lemma,
    known p.pos p.oblique.lemma p.oblique.marker.lemma, known p.pos p.auxiliary.lemma,
    known p.pos p.head.lemma, p.dep p.head.pos p.pos, p.lemma p.head.lemma,
    p.lemma p.next.form, p.lemma p.previous.form, p.lemma p.next.pos, p.lemma p.previous.pos,
    p.tag p.next.tag, p.tag p.previous.tag, p.pos p.next.form, p.pos p.previous.form,
    p.lemma p.modifier.lemma, p.lemma p.determiner.lemma
""")

_CONTEXT = _listed("""
    p.form, p.tag, p.dep, p.children, p.dep p.head.tag, p.head.lemma, p.head.pos p.head.children,
    p.subject.lemma, p.subject.pos, p.object.lemma, p.object.tag, p.object.suffix,
    p.object.determiner.lemma, p.complement.lemma, p.complement.tag p.complement.dep,
    p.particle.lemma, p.oblique.lemma, p.oblique.marker.lemma, p.oblique.content.lemma,
    p.modifier.lemma, p.determiner.lemma, p.auxiliary.lemma, p.marker.lemma,
    p.next.form, p.next.tag, p.next.next.form, p.previous.form, p.previous.tag,
    p.head.subject.lemma, p.head.head.lemma, p.object.dep p.complement.dep
""")

SENSE = [f"sense {context}" for context in _CONTEXT] + _listed("""
    sense, sense p.lemma p.pos, rank share, share listed, particle, particle share,
    number share, number p.pos p.object.dep, number object, sense object,
    roles p.pos p.object.dep p.complement.dep, roles p.oblique.lemma p.oblique.marker.lemma
""")

JOINT = SENSE + [f"none {template}" for template in PREDICATE]

ARGUMENT = _listed("""
    path, path voice, path voice side p.pos, path p.tag, path sense, path p.lemma voice,
    path a.pos, path a.lemma, path a.content.lemma, path a.marker.lemma, path p.children,
    path a.head.lemma, path ancestor.lemma, path p.head.lemma, path subjects, path p.marker.lemma,
    path voice roles, path voice agent, path voice agent p.object.dep, path ancestor.children,
    path p.previous.form, path rivals, tags, tags side, climb a.dep side subjects,
    climb a.dep voice agent subjects, climb a.dep a.pos p.dep, climb a.dep distance side,
    a.form, a.lemma a.dep, a.tag a.dep side, a.features a.dep voice, a.dep a.children,
    a.content.lemma climb, a.content.suffix a.content.tag, a.content.shape a.content.tag marker,
    a.first.form a.dep, a.last.form a.dep, a.modifier.lemma a.dep, a.previous.form a.dep,
    a.next.form a.dep, a.content.determiner.lemma marker, a.content.modifier.lemma marker,
    marker a.dep climb, marker a.content.lemma, marker a.content.tag a.dep, marker sense climb,
    marker p.lemma, marker roles climb, marker third climb, marker fourth climb,
    marker a.dep voice p.pos, a.dep a.auxiliary.lemma a.tag, sense, sense a.content.lemma,
    sense a.dep side, sense a.pos side, sense path p.object.dep, roles a.dep p.pos side,
    third a.dep climb, p.lemma a.lemma, side distance a.pos p.pos, a.lemma side distance,
    a.dep a.previous.tag a.next.tag, path a.subject.lemma, path a.determiner.lemma
""")

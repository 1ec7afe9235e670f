"""A small made-up language with word order subject, object, verb, in each corpus layout."""

import random

NAMES = ["Aka", "Bemi", "Čuro", "Dalo", "Eñe", "Fiku"]
THINGS = {"pomo": "mana.01", "kuko": "mana.01", "ŝako": "mana.02", "karto": "mana.02"}


def sentences(count, seed=0):
    """Rows of form, part of speech, head, dependency, sense and role. The object sets the sense."""
    chance = random.Random(seed)
    for _ in range(count):
        thing = chance.choice(list(THINGS))
        rows = [
            (chance.choice(NAMES), "PROPN", "nsubj", "_", "A0"),
            (thing, "NOUN", "obj", "_", "A1"),
        ]
        if chance.random() < 0.5:
            rows.insert(chance.randrange(3), ("hiero", "ADV", "advmod", "_", "AM-TMP"))
        verb = len(rows) + 1
        yield [
            *((form, pos, verb, dep, sense, role) for form, pos, dep, sense, role in rows),
            ("mana", "VERB", 0, "root", THINGS[thing], "_"),
            (".", "PUNCT", verb, "punct", "_", "_"),
        ]


def _conll2009(rows):
    for n, (form, pos, head, dep, sense, role) in enumerate(rows, 1):
        fill = "_" if sense == "_" else "Y"
        yield n, form, form, form, pos, pos, "_", "_", head, head, dep, dep, fill, sense, role


def _up1(rows):
    for n, (form, pos, head, dep, sense, role) in enumerate(rows, 1):
        label = role.replace("A", "ARG", 1) if sense == "_" else "V"
        yield n, form, form, pos, pos, "_", head, dep, "_", "_", sense, label


def _up1_abroad(rows):
    for n, (form, pos, head, dep, sense, role) in enumerate(rows, 1):
        yield n, form, form, pos, pos, "_", head, dep, "_" if sense == "_" else "Y", sense, role


def _up2(rows):
    heads = "|".join(f"{row[5]}:{n}" for n, row in enumerate(rows, 1) if row[5] != "_")
    for n, (form, pos, head, dep, sense, _) in enumerate(rows, 1):
        listed = "_" if sense == "_" else heads
        yield n, form, form, pos, pos, "_", head, dep, "_", "_", sense, listed, listed


LAYOUTS = {"conll2009": _conll2009, "up1": _up1, "up1-abroad": _up1_abroad, "up2": _up2}


def corpus_text(count, layout="up1", seed=0):
    blocks = (LAYOUTS[layout](rows) for rows in sentences(count, seed))
    return "".join("".join("\t".join(map(str, r)) + "\n" for r in rows) + "\n" for rows in blocks)


def write_corpus(path, count, layout="up1", seed=0):
    path.write_text(corpus_text(count, layout, seed), encoding="utf-8")
    return path

"""The main figures: caption, count, what that is out of, and definition."""

FIGURES = [
    (
        "Its facts that we state",
        ("stated_facts", "reference_facts"),
        "Of its facts whose subject is one of our entities, those that we hold under a relation"
        " that means the same or more.",
    ),
    (
        "… about entities whose pages we read",
        ("stated_facts_of_read", "reference_facts_of_read"),
        "The same, where the subject's own document was among the sources.",
    ),
    (
        "Its facts whose two ends we relate",
        ("found_facts", "reference_facts"),
        "Any relation counts here, even one that means something else.",
    ),
    (
        "Its facts that we contradict",
        ("contradicted_facts", "reference_facts"),
        "A subject can have only one such value, and ours is another. Either side may be wrong.",
    ),
    (
        "Our entities that it has",
        ("shared_entities", "entities"),
        "As a subject, or as the object of a fact.",
    ),
    (
        "Our entity pairs that it has",
        ("shared_pairs", "pairs"),
        "Pairs that both sides relate, in any way.",
    ),
    (
        "Our facts that it lacks",
        ("new_facts", "facts"),
        "It does not relate their two ends. A fuller release may.",
    ),
    (
        "… of them, between entities that it has",
        ("new_facts_of_shared", "new_facts"),
        "What it could take over as it stands.",
    ),
    (
        "Our relations with no counterpart",
        ("unmatched_relations", "relations"),
        "No declared link, label or shared pairs tie them to one of its properties.",
    ),
]

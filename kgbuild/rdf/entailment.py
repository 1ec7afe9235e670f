"""The triples that follow from facts by parents, inverses and symmetry.

They have no statement or evidence of their own, and are not counted as facts.
"""

PREMISES = """
    SELECT if(turned, object, subject) AS subject, implied AS relation,
        if(turned, subject, object) AS object, datatype, id AS fact
    FROM facts JOIN entailments USING (relation)
"""
"""SQL for each triple that a fact entails, with that fact."""

ENTAILED = f"""
    FROM ({PREMISES}) AS premises ANTI JOIN facts USING (subject, relation, object)
"""
"""The same, less the triples that are facts themselves."""

COUNTS = f"SELECT relation, count(DISTINCT (subject, object)) FROM ({ENTAILED}) GROUP BY relation"

"""Present, past and any time, from statements to facts."""

from kgbuild.facts.publishing import write_facts
from kgbuild.settings import Settings
from kgbuild.tables import Tables
from tests.relations.corpus import Ontology, field, reworded

HOLDING = """
    SELECT subject FROM facts WHERE relation = $1
    UNION SELECT subject FROM facts JOIN entailments USING (relation) WHERE implied = $1
"""


def test_present_and_former_members_are_kept_apart(tmp_path):
    present, former = (field(f"{when} members", "Band", "Person") for when in ("current", "past"))
    said = present + former + reworded(former, "is the guitarist of", turned=True)
    for phrase in ("was the guitarist of", "joined", "was a founding member of"):
        said += reworded(present, phrase, turned=True)
    Ontology(tmp_path, said)
    with Tables(tmp_path, threads=1) as tables:
        write_facts(tables, Settings())
        found = {
            name: {who for (who,) in tables.rows(HOLDING, [name])}
            for name in ("memberOf", "wasMemberOf", "everGuitaristOf")
        }
    now, once = {present[0][2]}, {former[0][2]}
    assert found == {"memberOf": now, "wasMemberOf": once, "everGuitaristOf": now | once}

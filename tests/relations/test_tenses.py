"""Present, past and any time, from statements to facts."""

from kgbuild.facts.publishing import write_facts
from kgbuild.settings import Settings
from kgbuild.tables import Tables
from tests.relations.corpus import Ontology, field, reworded, stated


def test_a_present_member_is_not_among_the_past_ones(tmp_path):
    present = field("current members", "Band", "Person")
    said = [
        *present,
        *reworded(present, "was the guitarist of", turned=True),
        *reworded(present, "joined", turned=True),
        *reworded(present, "was a founding member of", turned=True),
        *(former := stated("was the guitarist of", "Person", "Band")),
    ]
    Ontology(tmp_path, said)
    with Tables(tmp_path, threads=1) as tables:
        write_facts(tables, Settings())
        past = tables.rows(
            "SELECT subject FROM facts JOIN entailments USING (relation) WHERE implied = ?",
            ["wasMemberOf"],
        )
        assert list(past) == [former[0][:1]]
        guitarists = tables.rows("SELECT subject FROM facts WHERE relation = 'everGuitaristOf'")
        assert list(guitarists) == [present[0][2:3]]

import gzip

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kgbuild.errors import SourceError
from kgbuild.roles.corpus import read_corpus, read_trees
from kgbuild.roles.sentence import ROOT
from tests.roles.toy import LAYOUTS, corpus_text, write_corpus


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "corpus"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_corpus(path)

    return read


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_sentences(read, layout):
    found = read(corpus_text(20, layout))
    assert found == read(corpus_text(20))
    [frame] = found[0].frames
    assert found[0].words[frame.predicate].form == "mana"
    roles = {role: found[0].words[head].dep for role, head in frame.arguments}
    assert (roles["ARG0"], roles["ARG1"]) == ("nsubj", "obj")


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: gzip.compress(text.encode()),
        lambda text: text.rstrip(),
        lambda text: "\n# a comment\n\n" + text.replace("\n\n", "\n \n\n"),
    ],
)
def test_a_file_is_read_however_it_was_saved(read, saved):
    assert read(saved(corpus_text(5))) == read(corpus_text(5))


def test_empty_nodes_ranges_and_unlabelled_sentences_are_passed_over(read):
    text = corpus_text(1)
    extra = "1-2\tx\t_\t_\t_\t_\t_\t_\t_\t_\n" + text.replace("\n2\t", "\n1.1\tx\t_\n2\t")
    assert read(f"# propbank = no-up\n{text}{extra}") == read(text)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "labels no predicate"),
        ("Just some prose.\n", "line 1 is malformed"),
        (corpus_text(1) + corpus_text(1).replace("\t0\troot", "\t1\troot"), "line [67] is mal"),
        (corpus_text(1).replace("\t0\troot", "\t99\troot"), "malformed"),
        (corpus_text(9).encode("utf-16"), "not UTF-8"),
        (gzip.compress(corpus_text(9).encode())[:-30], "ends early"),
    ],
    ids=["empty", "prose", "cycle", "far head", "utf-16", "cut short"],
)
def test_a_bad_file_is_refused_with_its_cause(read, content, message):
    with pytest.raises(SourceError, match=message):
        read(content)


@given(st.sampled_from(list(LAYOUTS)), st.integers(0, 400), st.text("\t\n019_:|-.Y", max_size=3))
def test_a_damaged_file_gives_trees_or_one_error(tmp_path_factory, layout, at, damage):
    path = write_corpus(tmp_path_factory.getbasetemp() / "damaged", 2, layout)
    text = path.read_text(encoding="utf-8")
    path.write_text(text[:at] + damage + text[at + 1 :], encoding="utf-8")
    try:
        sentences = read_trees(path)
    except SourceError as error:
        assert "\n" not in str(error)
    else:
        assert all(len(s.subtree(ROOT)) == len(s.words) + 1 for s in sentences)


def test_real_corpora(data):
    assert len(read_corpus(data / "roles/en_ewt-up-dev.conllu.gz")) == 1_974
    first = read_corpus(data / "roles/fr_sequoia-up-dev.conllup.gz")[0]
    assert first.frames[0] == (3, "change.01", (("ARG0", 1), ("ARG1", 5)))

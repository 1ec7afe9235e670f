import json
import pickle

import numpy as np
import pytest
from click.testing import CliRunner

from kgbuild.cli import main
from kgbuild.roles.corpus import read_corpus
from kgbuild.roles.labeller import ENGLISH, english
from kgbuild.roles.learners import LEARNERS
from kgbuild.roles.scoring import evaluate
from kgbuild.roles.text import label_text
from tests.roles.toy import write_corpus

SALE = "Yesterday Ann bought a car from Bob because hers broke."

BUY = """<frameset><predicate lemma="buy"><roleset id="buy.01"><roles>
<role n="0" f="PAG" descr="buyer"/><role n="2" f="DIR" descr="seller"/>
</roles></roleset></predicate></frameset>"""


def roles(*arguments, input=None):
    return CliRunner().invoke(main, ["roles", *map(str, arguments)], input, catch_exceptions=False)


def labelled(*arguments, input=None):
    result = roles("label", *arguments, "--format", "jsonl", input=input)
    return list(map(json.loads, result.stdout.splitlines()))


def named(frame):
    return {argument["role"]: argument["text"] for argument in frame["arguments"]}


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("roles")
    corpus = write_corpus(folder / "train.txt", 60, "conll2009")
    result = roles("train", corpus, "-o", folder / "toy.npz")
    assert result.exit_code == 0, result.output
    return folder / "toy.npz", result.stdout


def test_training_prints_each_ranking_and_keeps_the_best(trained):
    tables = [table.splitlines() for table in trained[1].strip().split("\n\n")]
    assert [lines[0].split(":")[0] for lines in tables] == "predicate sense joint argument".split()
    for lines in tables:
        assert {line.split()[0] for line in lines[3:]} == set(LEARNERS)
        assert lines[3].endswith("kept")


@pytest.mark.parametrize("mode", [[], ["--joint"], ["--gold-predicates"]])
def test_a_model_of_another_language_labels_new_sentences(trained, tmp_path, mode):
    unseen = write_corpus(tmp_path / "test.txt", 30, "up2", seed=1)
    result = roles("evaluate", unseen, "--model", trained[0], "--format", "json", *mode)
    names = ("predicate_f1", "sense_accuracy", "argument_f1", "semantic_f1")
    assert json.loads(result.stdout) == dict.fromkeys(names, 1)


def test_such_a_model_takes_trees_and_not_text(trained, tmp_path):
    [sentence] = labelled("--model", trained[0], "--trees", write_corpus(tmp_path / "one", 1))
    assert named(sentence["frames"][0])["patient"] in sentence["sentence"].split()
    assert "--trees" in roles("label", "--model", trained[0], SALE).stderr


def test_training_refuses_what_cannot_work(tmp_path):
    corpus = write_corpus(tmp_path / "few.txt", 5)
    assert "needs 20 or more" in roles("train", corpus, "-o", tmp_path / "m.npz").stderr
    assert "would overwrite" in roles("train", corpus, "-o", corpus).stderr
    assert "not a folder" in roles("train", corpus, "-o", tmp_path / "no" / "m.npz").stderr
    write_corpus(corpus, 20)
    assert "--max-size" in roles("train", corpus, "-o", tmp_path / "m", "--max-size", 1e-4).stderr
    assert list(tmp_path.iterdir()) == [corpus]


@pytest.mark.parametrize("inside_archive", [False, True])
def test_a_pickle_is_not_loaded(tmp_path, inside_archive):
    path = tmp_path / "model.npz"
    if inside_archive:
        np.savez(path, header=np.array([{}], object))
    else:
        path.write_bytes(pickle.dumps({}))
    result = roles("label", "--model", path, SALE)
    assert result.exit_code == 1
    assert "not a role model" in result.stderr


def test_roles_have_plain_names_and_offsets():
    [sentence] = labelled(SALE)
    frame = sentence["frames"][0]
    assert frame["sense"] == "buy.01"
    assert named(frame) == {
        "time": "Yesterday",
        "agent": "Ann",
        "patient": "a car",
        "complement": "from Bob",
        "cause": "because hers broke",
    }
    assert all(SALE[a["start"] : a["end"]] == a["text"] for a in frame["arguments"])


def test_frame_files_give_specific_names(tmp_path):
    assert "no PropBank frame" in roles("label", SALE, "--frames", tmp_path).stderr
    (tmp_path / "buy.xml").write_text(BUY)
    found = named(labelled(SALE, "--frames", tmp_path)[0]["frames"][0])
    assert (found["buyer"], found["seller"], found["patient"]) == ("Ann", "from Bob", "a car")


def test_the_papers_example_has_a_noun_and_a_verb_as_predicates():
    [(_, frames)] = label_text("The assignment of semantic roles depends on the number of words.")
    found = {frame.predicate: [phrase.text for phrase in frame.arguments] for frame in frames}
    assert found["assignment"] == ["of semantic roles"]
    assert found["depends"] == ["The assignment of semantic roles", "on the number of words"]


def test_text_comes_from_arguments_a_file_or_standard_input(tmp_path):
    path = tmp_path / "my notes.txt"
    path.write_text(SALE.replace(" from", "\r\nfrom"), encoding="utf-16")
    assert labelled(*SALE.split()) == labelled(path) == labelled(input=SALE) == labelled(SALE)
    assert "does not exist" in roles("label", "nots.txt").stderr


@pytest.mark.parametrize("text", ["...", "Hello", "word " * 1_000])
def test_text_without_a_proper_sentence_is_kept_whole(text):
    assert " ".join(found.sentence for found in label_text(text)) == text.strip()


def test_the_shipped_model_is_small_and_credits_its_data():
    assert ENGLISH.stat().st_size < 15e6
    assert "Universal Propositions" in english().credit


def test_the_shipped_model_from_words_alone(data):
    corpus = read_corpus(data / "roles/en_ewt-up-dev.conllu.gz")
    assert evaluate(english(), corpus).semantic_f1 >= 0.75

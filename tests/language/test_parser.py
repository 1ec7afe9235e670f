import re
from random import Random

from hypothesis import given
from hypothesis import strategies as st

from kgbuild.document import Link, Paragraph
from kgbuild.language.model import load_model
from kgbuild.language.parser import Word, parse
from kgbuild.language.tokens import sentences

TEXTS = [
    "The mill, which burned in 1990, was rebuilt by two brothers from Leeds.",
    "Go.",
    "She said that they had never seen it.",
    "What did they want to buy?",
    "A man arrived yesterday who had lived in Leeds, and his wife and their son left the town.",
]


def assert_spacys_own_trees(texts):
    nlp = load_model("tok2vec", "tagger", "parser")
    docs = list(map(nlp.make_doc, texts))
    for token in (token for doc in docs for token in doc):
        token.is_sent_start = not token.i
    ours = [[Word(token.text, token.text, 0, 0) for token in doc] for doc in docs]
    parse(ours)
    for doc, words in zip(nlp.pipe(docs), ours, strict=True):
        assert [(w.dep, (w.head or w).index) for w in words] == [(t.dep_, t.head.i) for t in doc]
        for word, token in zip(words, doc, strict=True):
            retagged = not word.head and token.tag_.startswith("NN") and word.child("dobj")
            assert word.tag in (("VBZ", "VBP") if retagged else (token.tag_,))


def test_the_trees_are_spacys_own():
    assert_spacys_own_trees(TEXTS)


def test_so_are_those_of_jumbled_words_which_take_every_kind_of_move():
    words, random = re.findall(r"\w+", " ".join(TEXTS)), Random(1)
    assert_spacys_own_trees([" ".join(random.sample(words, 1 + n % 25)) for n in range(300)])


@given(st.text(' .?"AbThe', max_size=40), st.integers(0, 40), st.integers(1, 10))
def test_sentences_lose_no_text(text, start, length):
    links = (Link(start, start + length, "x"),) if start + length <= len(text) else ()
    found = [text[first:end] for first, end in sentences(Paragraph(text, links))]
    assert "".join(found).replace(" ", "") == text.replace(" ", "")

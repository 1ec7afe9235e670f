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
]


def test_the_quick_encoder_gives_spacys_own_trees():
    docs = list(load_model("tok2vec", "tagger", "parser").pipe(TEXTS))
    ours = [[Word(token.text, token.text, 0, 0) for token in doc] for doc in docs]
    parse(ours)
    for doc, words in zip(docs, ours, strict=True):
        expected = [(token.tag_, token.dep_, token.head.i) for token in doc]
        assert [(w.tag, w.dep, (w.head or w).index) for w in words] == expected


@given(st.text(' .?"AbThe', max_size=40), st.integers(0, 40), st.integers(1, 10))
def test_sentences_lose_no_text(text, start, length):
    links = (Link(start, start + length, "x"),) if start + length <= len(text) else ()
    found = [text[first:end] for first, end in sentences(Paragraph(text, links))]
    assert "".join(found).replace(" ", "") == text.replace(" ", "")

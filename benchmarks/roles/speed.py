"""What role labelling adds to the parse, in CPU time.

python -m benchmarks.roles.speed SOURCE
"""

import sys
import time
from itertools import islice

from threadpoolctl import threadpool_limits

from benchmarks.measure import machine
from kgbuild.language import tokens
from kgbuild.language.model import load_model
from kgbuild.roles.labeller import english
from kgbuild.roles.parsing import parse_sentences
from kgbuild.sources.passages import paragraphs_of

SENTENCES = 3_000
ROUNDS = 3


def main(source: str) -> None:
    everything = (p.text[a:b] for p in paragraphs_of(source) for a, b in tokens.sentences(p))
    texts = list(islice(everything, SENTENCES))
    labeller = english()
    list(labeller.label(parse_sentences(texts[:10])))  # loads both models
    bare = load_model("tok2vec", "tagger", "parser")
    bare_parses, parses, labellings = [], [], []
    for _ in range(ROUNDS):
        started = time.process_time()
        list(bare.pipe(texts, batch_size=64))
        bare_parses.append(time.process_time() - started)
        started = time.process_time()
        trees = list(parse_sentences(texts))
        parsed = time.process_time()
        frames = sum(len(sentence.frames) for sentence in labeller.label(trees))
        parses.append(parsed - started)
        labellings.append(time.process_time() - parsed)
    words = sum(len(tree.words) for tree in trees)
    print(machine())
    print(f"{len(texts):,} sentences, {words:,} words, {frames:,} frames; best of {ROUNDS}")
    print(f"parse {min(parses):.2f} CPU s, roles {min(labellings):.2f} CPU s")
    print(f"roles / parse = {min(labellings) / min(parses):.2f}")
    print(f"roles / parse without lemmas = {min(labellings) / min(bare_parses):.2f}")


if __name__ == "__main__":
    with threadpool_limits(1):
        main(sys.argv[1])

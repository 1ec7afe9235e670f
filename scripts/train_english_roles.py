"""Rebuild the English role model that ships in the package.

    python scripts/train_english_roles.py DATA/roles

The folder holds the English training set of Universal Propositions 1.0 and PropBank's frame files.
"""

import sys
from pathlib import Path

from kgbuild.cli import main
from kgbuild.roles.labeller import ENGLISH

CREDIT = (
    "Trained on the English Web Treebank as given in Universal Propositions 1.0 (CDLA-Sharing-1.0; "
    "annotations CC BY-SA 4.0), which PropBank's and Universal Dependencies' annotators labelled, "
    "and on PropBank's frame files 3.1 (CC BY-SA 4.0)."
)

if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    data = Path(sys.argv[1])
    main(
        [
            *("roles", "train", str(data / "en_ewt-up-train.conllu.gz"), "--reparse"),
            *("--frames", str(data / "propbank-frames-v3.1.tar.xz")),
            *("--max-size", "15", "--credit", CREDIT, "--output", str(ENGLISH)),
        ]
    )

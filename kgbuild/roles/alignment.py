"""Carry arguments between two trees of the same words, which may head a phrase differently."""

from kgbuild.roles.sentence import Argument, Frame, Sentence


def head_in(target: Sentence, source: Sentence, frame: Frame, head: int) -> int:
    """The word that heads, in `target`, the argument that `head` heads in `source`.

    spaCy heads "on Tuesday" with "on" and "President Bush" with "Bush", where Universal
    Dependencies takes the other word. So climb the target tree while inside the argument.
    """
    extent = set(source.extent(frame, head))
    above_predicate = set(target.ancestors(frame.predicate))
    while head not in above_predicate and target.words[head].head in extent:
        head = target.words[head].head
    return head


def transfer(source: Sentence, target: Sentence) -> Sentence:
    """The target tree with the source's frames."""
    return target.with_frames(
        frame._replace(
            arguments=tuple(
                Argument(role, head_in(target, source, frame, head))
                for role, head in frame.arguments
            )
        )
        for frame in source.frames
    )

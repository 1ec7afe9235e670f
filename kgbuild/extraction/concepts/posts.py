"""Job titles in full, read from the words between two names: the parser attaches them badly."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from kgbuild.extraction.concepts.claims import standing
from kgbuild.extraction.concepts.features import noun_features
from kgbuild.extraction.concepts.node import Node
from kgbuild.extraction.concepts.nodes import Nodes
from kgbuild.extraction.concepts.proposal import Proposal
from kgbuild.language import wordnet
from kgbuild.language.assertion import UNREAL_MODIFIERS, stance
from kgbuild.language.word_lists import FUNCTION_WORDS, KIN, OFFICES, TITLES, word_list
from kgbuild.mentions import names
from kgbuild.mentions.job_titles import OF_DEPARTMENT
from kgbuild.mentions.mention import Kind, Mention

_ENDED = word_list("concepts.ended")
_PORTFOLIOS = word_list("concepts.portfolios")
_PUBLIC = word_list("concepts.public offices")
_POSTS = OFFICES | word_list("mentions.posts") | word_list("concepts.posts")
_FIELD = rf"(?:(?i:{OF_DEPARTMENT})| (?:of|for)(?: (?!the |an? )[a-z]+){{1,3}})"
_TITLES = rf"(?P<titles>[\w-]+(?:,? [\w-]+){{0,6}}?)(?P<field>{_FIELD})?"
_OF = r" (?:of|at|for|with) (?:the )?"
_ADDRESS = r"(?:(?:Dr|Mr|Mrs|Ms|Prof|Sir)\.? )?"
_BEFORE_HOLDER = re.compile(rf"(?:['’]s?)? {_TITLES},? {_ADDRESS}")
_AFTER_HOLDER = re.compile(rf"(?:, \d\d)?, (?:who is )?(?:the |an? )?{_TITLES}{_OF}")
_BETWEEN = re.compile(r", (?:the |an? )?(?:former )?")
_AFTER_OWNER = re.compile(rf"(?:['’]s?)? {_TITLES}(?=[,.;]| said|$)")
_BEFORE_OWNER = re.compile(rf"(?:^(?!The )|\b[Tt]he ){_TITLES}{_OF}$")
_CORPORATE = (
    r"(?:former )?(?:chief \w+ officer|chief executive|c[efot]o|chair(?:man|woman)?"
    r"|(?:finance|managing) director|general counsel|(?:co-)?founder)"
)
_UNOWNED = re.compile(
    r"(?i)(?:^|[,\"”] |\b(?:by|said|its|from|after|company) )"
    rf"(?P<titles>{_CORPORATE}(?:(?:,| and) (?:{_CORPORATE}|president))*)(?P<field>) $"
)
_OFFICE = re.compile(
    rf"(?<![\w-])(?P<title>(?:(?:{'|'.join(sorted(_PORTFOLIOS)).title()})[ -])*"
    rf"(?:{'|'.join(sorted(_PUBLIC)).title()})"
    r"(?: of(?: [A-Z][a-z]+){1,2})?) $"
)


def read_posts(nodes: Nodes) -> list[Proposal]:
    parsed = nodes.parsed
    named = [
        nodes.named(parsed.word_at(mention), mention)
        for mention in parsed.sentence.mentions
        if mention.referent and mention.is_usable and mention.kind != Kind.CONCEPT
    ]
    posts = list(_owned_posts(named, nodes))
    placed = {post.subject.key for post in posts}
    others = (node for node in named if node.is_person and node.key not in placed)
    return [*posts, *(office for holder in others for office in _office(holder, nodes))]


def _owned_posts(named: Sequence[Node], nodes: Nodes) -> Iterator[Proposal]:
    text = nodes.parsed.sentence.text
    for first, second in pairwise(named):
        start, end = _span(first, text)[1], _span(second, text)[0]
        if found := _BEFORE_HOLDER.fullmatch(text, start, end):  # Acme's founder, Ann Lee
            yield from _posts("before", second, found, first, nodes)
        elif found := _AFTER_HOLDER.fullmatch(text, start, end):  # Ann Lee, founder of Acme
            yield from _posts("after", first, found, second, nodes)
        elif text[start:end] in (" of ", " of the ") and first.is_person:
            yield from _affiliation(first, second, nodes)
        elif _BETWEEN.fullmatch(text, start, end):
            opening = _span(first, text)[0]
            if found := _AFTER_OWNER.match(text, _span(second, text)[1]):  # Ann Lee, Acme's founder
                yield from _posts("owned", first, found, second, nodes)
            elif found := _BEFORE_OWNER.search(text, max(0, opening - 80), opening):
                yield from _posts("inverted", second, found, first, nodes)
    theme = nodes.memory.theme
    for holder in named if theme else ():  # said Chief Financial Officer Ann Lee
        start, end = _span(holder, text)
        found = _UNOWNED.search(text, max(0, start - 60), start)
        if theme and found and not text.startswith((" of ", " at "), end):
            yield from _posts("implied", holder, found, theme._replace(word=holder.word), nodes)


def _office(holder: Node, nodes: Nodes) -> Iterator[Proposal]:
    """Prime Minister Ann Lee, where nothing says of what."""
    parsed, start = nodes.parsed, _span(holder, nodes.parsed.sentence.text)[0]
    found = _OFFICE.search(parsed.sentence.text, max(0, start - 60), start)
    put = standing(stance(holder.word, parsed.words), holder.word, nodes)
    before = set(re.findall(r"\w+", found.string[: found.start()].lower())[-3:]) if found else set()
    if found and put and before.isdisjoint(UNREAL_MODIFIERS):
        ended = not before.isdisjoint(_ENDED)
        phrase, tense = ("was a", "past") if ended else ("is a", "present")
        office = nodes.concept(found["title"].lower(), holder.word)
        features = _features("office", holder, office)
        yield Proposal(parsed.sentence, holder, phrase, office, features, put, tense)


def _features(rule: str, holder: Node, owner: Node) -> tuple[str, ...]:
    """The tree plays no part in these rules, so its doubts do not count against them."""
    referent = owner.mention and owner.mention.referent
    return (
        "rule post",
        f"post {rule}",
        f"post {rule} of {referent.sort if referent else 'nothing'} {owner.is_place}",
        f"post of {owner.route}",
        f"post held by {holder.route} {holder.is_person}",
    )


def _affiliation(person: Node, body: Node, nodes: Nodes) -> Iterator[Proposal]:
    """Ann Lee of Orvex Labs."""
    parsed, referent = nodes.parsed, body.mention and body.mention.referent
    put = standing(stance(person.word, parsed.words), person.word, nodes)
    heads = body.word.dep == "pobj" and referent and referent.sort == "organisation"
    if put and heads and not body.is_place:
        features = noun_features("affiliation", person, body, parsed.words)
        yield Proposal(parsed.sentence, person, "is affiliated with", body, features, put)


def _span(node: Node, text: str) -> tuple[int, int]:
    """Of the name alone, in "President Ann Lee"."""
    mention = node.mention or Mention(node.word.start, node.word.end, Kind.NAME)
    spelled = text[mention.start : mention.end]
    bare = names.split_titles(spelled)[1] if node.is_person else spelled
    return mention.end - len(bare), mention.end


def _posts(
    rule: str, holder: Node, found: re.Match[str], owner: Node, nodes: Nodes
) -> Iterator[Proposal]:
    parsed, text = nodes.parsed, found.string
    personal = holder.is_person or names.may_be_personal(holder.label)
    owns = text.startswith(("'", "’"), _span(holder, text)[1])
    portfolio = rule == "before" and owner.word.text.split()[-1].lower() in _PORTFOLIOS
    if not personal or owns or portfolio or owner.is_person or holder.word.sort != "name":
        return
    before = (
        parsed.words[owner.word.index - 1].lower if owner.word.index and rule != "implied" else ""
    )
    put = standing(stance(holder.word, parsed.words), holder.word, nodes)
    if not put or before in UNREAL_MODIFIERS:
        return
    titles = _titles(found["titles"])
    for at, (title, ended) in enumerate(titles, 1):
        field = (found["field"] or "").lower().replace(",", " of") if at == len(titles) else ""
        tense = "past" if ended or before in _ENDED else "present"
        phrase = f"{'was' if tense == 'past' else 'is'} {title}{field} {'at' if field else 'of'}"
        listed = title.split()[-1].lower() in _POSTS
        features = (*_features(rule, holder, owner), f"post listed {listed} {rule}")
        job = phrase.partition(" ")[2]
        yield Proposal(parsed.sentence, holder, phrase, owner, features, put, tense, job_title=job)


def _titles(listed: str) -> list[tuple[str, bool]]:
    """Each of "founder and former CEO", and whether it has ended; none unless all are titles."""
    found = []
    for part in re.split(r",? and |, ", listed.replace("ex-", "ex ")):
        words = [word if word.isupper() else word.lower() for word in part.split()]
        kept = [word for word in words if word not in _ENDED]
        if not kept or not _is_post(kept[-1].lower()) or not all(map(_may_modify, kept[:-1])):
            return []
        found.append((" ".join(kept), kept != words))
    return found


def _is_post(noun: str) -> bool:
    verb = wordnet.lemma(noun, "v") != noun
    return noun in _POSTS or (
        not verb and noun not in KIN | TITLES and names.noun_gender(noun) is not None
    )


def _may_modify(word: str) -> bool:
    verb = wordnet.lemma(word, "v") != word and not word.endswith("ing")
    return word[0].isalpha() and not (verb or word in FUNCTION_WORDS or word in UNREAL_MODIFIERS)

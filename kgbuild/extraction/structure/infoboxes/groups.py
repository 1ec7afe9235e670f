"""Fields that share a number: an office with its term, a club with its years and goals."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from kgbuild.extraction.structure import labels
from kgbuild.extraction.structure.infoboxes.entry import Entry
from kgbuild.language.word_lists import word_list

_POSTS = word_list("fields.posts")
_TIMES = word_list("fields.times")
_TIME_WORDS = _TIMES | {"start", "end", "as", "of"}
_MEASURINGS = word_list("fields.measurings")
_LARGEST_GROUP = 300
_LONGEST_REMARK = 40


def grouped(found: Sequence[Entry]) -> Iterator[Entry]:
    """The entries, less those that only say when another held."""
    groups: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in found:
        groups[entry.label.number].append(entry)
    numbered = {entry.label.words for entry in found if entry.label.number}
    for number, group in groups.items():
        for entry in group:
            entry.in_group = len(group) > 1 if number else entry.label.words in numbered
        if any(entry.label.words[0] in ("term", "reign") for entry in group):
            _mark_office(group)
        elif number:
            _add_remarks(group[:_LARGEST_GROUP])
        yield from _with_times(group[:_LARGEST_GROUP])
        yield from group[_LARGEST_GROUP:]


def _mark_office(group: Sequence[Entry]) -> None:
    posts = [entry for entry in group if labels.singular(entry.label.words[-1]) in _POSTS]
    office = next((e.lines[0].text for e in posts if e.label.phrase in ("office", "title")), "")
    for entry in posts:
        entry.in_group = True
        if entry.label.phrase in ("office", "title", "order", "post"):
            entry.relabel("office")
        else:
            entry.office = office[: 3 * _LONGEST_REMARK]
            if entry.label.phrase in ("state", "district"):
                entry.relabel("constituency")


def _add_remarks(group: Sequence[Entry]) -> None:
    """caps2 is a remark on clubs2, and nationalcaps2 on nationalteam2."""
    linked = {entry.label.words[:-1]: entry for entry in reversed(group) if entry.lines[0].links}
    for entry in group:
        line, *more = entry.lines
        is_figure = (
            not (more or line.links) and line.text[0].isdigit() and not line.text[_LONGEST_REMARK:]
        )
        main = linked.get(entry.label.words[:-1])
        is_plain = labels.is_english(entry.label.words[-1]) and not _is_timing(entry)
        if main and not main.lines[1:] and is_figure and is_plain:
            main.remarks.append(entry)


def _with_times(group: Sequence[Entry]) -> Iterator[Entry]:
    """youthyears2 goes with youthclubs2, and population_as_of with population_total."""
    timing = [
        (entry, frozenset(entry.label.words) - _TIME_WORDS) for entry in group if _is_timing(entry)
    ]
    others = [entry for entry in group if not _is_timing(entry)]
    general = [entry for entry, stem in timing if not stem and entry.label.phrase != "date"]
    for entry in others if timing else ():
        words = entry.label.words
        is_spell = entry.in_group or words in (("clubs",), ("teams",))
        entry.times = [own for own, stem in timing if stem and stem.issubset(words)]
        entry.times = entry.times or (general if is_spell else [])
    yield from others
    used = Counter(id(own) for entry in others for own in entry.times)
    named = {frozenset(entry.label.words) for entry in others}
    for entry, stem in timing:
        is_dependent = not stem or stem in named or entry.label.words[-1] in ("of", "years")
        if not (used[id(entry)] and is_dependent) and _dates_an_event(entry.label.words):
            yield entry


def _dates_an_event(words: tuple[str, ...]) -> bool:
    """ "debut year" makes sense alone; "census year", "term start" and "as of" do not."""
    if words[0] == "term" or words[-1] == "of":
        return False
    is_compound = len(words) > 1 and words[-1] in ("year", "date")
    return not is_compound or (labels.is_event(words[-2]) and words[-2] not in _MEASURINGS)


def _is_timing(entry: Entry) -> bool:
    words = entry.label.words
    return words[-2:] == ("as", "of") or not _TIMES.isdisjoint(words)

"""The name with which a text opens, where it holds more than a run of capitalised words does.

Whatever stands between the start of a sentence and a verb in the singular is one thing.
"""

import re

from kgbuild.language.dates import MONTH_NUMBERS
from kgbuild.language.word_lists import FUNCTION_WORDS, TITLES, word_list
from kgbuild.mentions.names import NAME, is_common_word, noun_gender

_WORD = r"[A-ZÀ-ÞĀ-ſ\d(][\w'’&!?:./+()-]*"
_SMALL = "|".join(sorted(word_list("openings.within_titles")))
_ALSO = "|".join(sorted(word_list("openings.asides")))
_ASIDE = rf"(?: \(.{{1,300}}?\))?(?:, (?:{_ALSO})\b.{{1,200}}?,)?"
_DOES = word_list("openings.does")
_SUBJECT = re.compile(
    rf"(?P<name>{_WORD}(?:(?: ?[,:!&–-])? (?:(?:{_SMALL}) ){{0,3}}{_WORD}){{0,11}}?(?: ?[!?])?)"
    rf"{_ASIDE},? +(?P<verb>is|was|has been|{'|'.join(sorted(_DOES))}) (?P<rest>[^.;]*)"
)
_COMPOUND = re.compile(
    rf"(?:The )?(?P<name>[12]\d{{3}}(?:[–-]\d{{2,4}})? {NAME} season"
    rf"|{NAME}(?: (?:wo)?men ?['’]s)? national(?: under-\d\d)?(?: [a-z]+){{1,2}} team)\b"
)
BINOMIAL = re.compile(r" \((?P<genus>[A-Z][a-z]+) [a-z]+(?:a|us|um|is|i|ae|ns|es|x|o)\)")
_SPECIES = re.compile(rf"The (?P<name>[A-Za-z'-]+(?: [a-z'-]+){{0,3}}){BINOMIAL.pattern},? is an? ")
_DATED = re.compile(
    rf"(?P<name>[A-ZÀ-ÞĀ-ſ\d][^ ,()]*(?: [^ ,()]+){{0,9}}?){_ASIDE}"
    r",? is an? [12]\d{3} (?P<rest>.*)"
)
_MADE = word_list("openings.made")
_MADE_OR_NOT = word_list("openings.made_or_not")
_AFTER_THE_KIND = _MADE | _MADE_OR_NOT | word_list("openings.after_the_kind")
_WORKS = word_list("openings.works")
_PERIODICALS = word_list("openings.periodicals")
_LOOK_AHEAD = 12


def opening_name(text: str) -> tuple[int, int] | None:
    """
    >>> texts = ("Wings of Fury was released in 1987.", "4183 Cuno is small.", "Use of Java is up.")
    >>> [opening_name(text) for text in texts]
    [(0, 13), (0, 9), None]
    """
    if title := _dated_title(text):
        return title
    # The 2010 Leeds United season; the tawny owl (Strix aluco)
    if compound := _COMPOUND.match(text) or _SPECIES.match(text):
        return compound.span("name")
    found = _SUBJECT.match(text, 0, 600)
    if not found or _is_broken(name := found["name"]):
        return None
    rest = re.findall(r"[a-z]+", found["rest"])[:_LOOK_AHEAD]
    words = name.removeprefix("The ").split()
    if _is_designation(words) or _names_its_kind(words):
        return len(name) - len(" ".join(words)), len(name)
    verbs = _MADE if re.fullmatch(NAME, " ".join(words)) else _MADE | _MADE_OR_NOT
    is_work = found["verb"] in _DOES or _is_of_a_work(rest, verbs)
    is_one = found["verb"] in ("is", "was") and _seems_several(words)
    return found.span("name") if (is_work or is_one) and not _is_a_post(words) else None


def _names_its_kind(words: list[str]) -> bool:
    """The article of "The Journal of Ethics" is grammar's, as that of "the Bank of Spain" is."""
    return len(words) > 2 and not _PERIODICALS.isdisjoint(words) and ":" not in "".join(words)


def _seems_several(words: list[str]) -> bool:
    """ "Cries and Whispers was", where two things would take "were"."""
    return "and" in words and {"of", "for", "in", "on"}.isdisjoint(words[: words.index("and")])


def _dated_title(text: str) -> tuple[int, int] | None:
    """Any words will do before a year and a kind: "Pour la suite du monde is a 1963 film"."""
    found = _DATED.match(text, 0, 600)
    if not found or re.search(r'["“]|[a-z]{3}\. ', found["name"]):
        return None
    first, *others = found["name"].split()
    is_description = first.lower() in FUNCTION_WORDS and not any(map(str.istitle, others[-1:]))
    is_another = any(word.islower() and is_common_word(word) and len(word) > 5 for word in others)
    kinds = re.findall(r"[a-z]+", found["rest"])[:_LOOK_AHEAD]
    if is_description or is_another or _WORKS.isdisjoint(kinds):
        return None
    return found.span("name")


def _is_broken(name: str) -> bool:
    """It runs over the end of a sentence, or opens with a clause of its own: "In May, Jaws"."""
    first = name.split()[0].lower()
    adverbial = (
        first in FUNCTION_WORDS
        and first not in ("the", "a", "an", "i")
        and ("," in name or name.count(" ") < 1 or any(map(str.isdigit, name)))
    )
    unpaired = name.count("(") != name.count(")") or name.endswith(")")
    return adverbial or unpaired or bool(re.search(r"[a-z]{3}\. |'s [A-Z].* [a-z]", name))


def _is_of_a_work(rest: list[str], verbs: frozenset[str]) -> bool:
    """ "Is a 1999 short film", "was first published"; not "is a film director"."""
    if rest[:1] not in (["a"], ["an"], ["the"]):
        if "based" in rest[:2]:
            return not _WORKS.isdisjoint(rest)
        return any(word in verbs for word in rest[:2]) and not {"from", "after"} & set(rest[:3])
    end = next((n for n, word in enumerate(rest) if n and _ends_a_noun_phrase(word)), len(rest))
    return rest[end - 1] in _WORKS


def _ends_a_noun_phrase(word: str) -> bool:
    return (word in FUNCTION_WORDS and word not in ("first", "and")) or word in _AFTER_THE_KIND


def _is_a_post(words: list[str]) -> bool:
    """ "Senator Ann Lee was released" is about no work."""
    return words[0].lower() in TITLES and noun_gender(words[0].lower()) is not None


def _is_designation(words: list[str]) -> bool:
    """ "NGC 172", "4183 Cuno", "2008 Tour de France"; not "20 People" or "May 2020"."""
    numbered = [word for word in words if any(map(str.isdigit, word))]
    others = [word for word in words if word not in numbered]
    if not numbered or len(words) < 2 or any(word in MONTH_NUMBERS for word in others):
        return False
    if any(re.search(r"\d-[a-z]", word) for word in numbered):  # the 48-year-old Australian
        return False
    is_run = not others or re.fullmatch(NAME, " ".join(others))
    is_plain = words[0].lower() in FUNCTION_WORDS or (
        words[0].istitle() and is_common_word(words[0]) and words[1:-1]
    )
    return bool(is_run) and not is_plain and "," not in "".join(words)

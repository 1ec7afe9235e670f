"""Nodes for what a wiki page names, and no page links.

Nothing tells such a name from its namesakes, so as a rule each page gets a node of its own.
"""

from kgbuild.classes.titles import title_cue
from kgbuild.entities.unlinked import PENDING, link
from kgbuild.language import places, wordnet
from kgbuild.language.word_lists import FUNCTION_WORDS
from kgbuild.mentions import names
from kgbuild.tables import Tables

# A name that means one thing everywhere is the page of that title, whatever else links call so.
_TITLES = f"""
    SELECT document, name_key, entity FROM {PENDING} JOIN strangers USING (name)
    JOIN targets ON entity = key_space(page) || ':' || name
    WHERE shared AND NOT (plain OR work OR adjective) AND qualifier_of(name) = ''
"""

# A name that one page alone uses needs nothing after it.
_NODES = f"""
    WITH taken AS (
        SELECT name FROM unlinked GROUP BY name HAVING count(DISTINCT document) > 1
        UNION SELECT title FROM targets WHERE is_wiki(entity)
    )
    SELECT document, name_key, usual || if(
        shared OR name NOT IN (FROM taken), '',
        ' (' || replace(replace(key_title(page), ' (', ', '), ')', '') || ')'
    )
    FROM {PENDING} JOIN strangers USING (name) WHERE NOT plain AND (listed OR whole)
"""


def add_strangers(tables: Tables) -> None:
    """All names in infoboxes, lists and tables get a node; in prose, those that are whole."""
    pending = tables.rows(f"SELECT DISTINCT name FROM {PENDING} WHERE NOT plain")
    tables.scratch(
        "strangers",
        "name VARCHAR, whole BOOLEAN, shared BOOLEAN, adjective BOOLEAN",
        ((name, is_whole(name), is_unique(name), names.is_demonym(name)) for (name,) in pending),
    )
    link(tables, "usual meaning", _TITLES)
    link(tables, "own node", _NODES)


def is_whole(name: str) -> bool:
    """Whether capitalised words in prose name one thing, even to one who has not read the page.

    >>> [is_whole(n) for n in ("Karrakatta Cemetery", "Expert Committee", "Terminal A")]
    [True, False, False]
    """
    if names.is_country(name):
        return True
    words = name.split()
    if len(words) < 2 or names.is_office(name) or not name[-1].isalpha():
        return False
    if len(words) == 2 and words[0].lower() in FUNCTION_WORDS and not name.endswith("s"):
        return not _is_ordinary(words[1])  # The Army
    cue = title_cue(name)
    if cue and cue.name == "Person":
        return names.may_be_personal(name)
    shaped = bool(cue and cue.origin == "shape")
    proper = [word for word in words if word[0].isupper() and not _is_ordinary(word)]
    if shaped:  # American Anthropological Association, but not Parks Department
        national = len(words) > 2 and places.country_of(words[0]) is not None
        return national or any(len(word) > 2 for word in proper)
    coined = any(word.istitle() and not names.is_place(word) for word in proper)
    return coined and names.is_common_word(words[-1]) and not wordnet.can_be(words[-1].lower(), "a")


def is_unique(name: str) -> bool:
    """Whether all pages that use the name mean one thing.

    >>> [is_unique(n) for n in ("Power (Kansas)", "Peru", "Lazy Records", "Ann Lee")]
    [True, True, True, False]
    """
    if names.qualifier(name) or names.is_country(name) or names.is_demonym(name):
        return True
    if places.count(name) == 1 or names.is_region(name.partition(", ")[2]):
        return True
    cue = title_cue(name)
    if not cue or cue.origin != "shape":
        return False
    if cue.name in ("RecordLabel", "Language"):
        return True
    coined = not all(map(_is_ordinary, name.split()))
    return coined and cue.name in ("Company", "University", "Award")


def _is_ordinary(word: str) -> bool:
    return (names.is_common_word(word) and not names.is_place(word)) or names.is_demonym(word)

"""The common inline templates as wikitext. Dumps are read without the wiki's own definitions."""

import re
from collections.abc import Callable
from functools import lru_cache

from kgbuild.document import BARRIER
from kgbuild.sources.wikitext import renderers, value_renderers
from kgbuild.sources.wikitext.renderers import Call

SOUND = "\x05"
"""Stands for a pronunciation until the words that introduce it have been dropped too."""

END_OF_BLOCK = f"{BARRIER}\n\n"
"""Stands for a quotation or a box, which may touch the paragraph after it."""

_ARGUMENT = re.compile(r"\|(?:([^|=\[<]+)=)?((?:[^|\[]+|\[\[[^\[\]]*\]\]|\[)*)")

_FOOTNOTES = r"""
    sfn\w*|.*[ ]sfn|harv(?!txt|coltxt)\w*|efn.*|refn|\#tag:ref|r|rp|refpage|ref|note|cref2?|cnote2?
    |(?:ref|note)[ ]label|inote|fn|gr|cite.*|citation.*|.*[ ]cite[ ]ref|inflation.fn|isbn|issn
    |webarchive|\w+[ ]icon|in[ ]lang|subscription.*|reflist
"""
_MAINTENANCE = r"""
    .*[ ]needed|.*[ -]inline|.*\?|fact|cn|pn|dn|fv|dl|or|who|whom|when|where|which|why|what|how
    |(?:by|according[ ]to|to)[ ]whom|clarify|clarifyme|dubious|vague|specify|elucidate|full
    |failed[ ]verification|verify[ ]\w+|better[ ]source|dead[ ]link|update[ ]after|use[ ].*
"""
_FURNITURE = r"""
    anchors?|-|clear.*|clr|flagicon.*|post-?nominals.*|postnom|defaultsort|displaytitle|pp(?:-.*)?
    |short[ ]description|italic[ ]?title|(?:good|featured)[ ]article|toc.*|zwsp|shy|wbr|wj|px2
    |flag[ ]icon|flagdeco|0|increase|decrease|steady|profit|loss|gain|colou?r[ ]?box|nowrap[ ]\w+
    |main|main[ ]article|see[ ]also|see|further|details|about|for|other[ ]?uses\d?|redirect\d?
    |distinguish|airport[ ]codes|reporting[ ]marks?|zh(?:-\w+)?|korean|bo(?:-\w+)?|legend.*
"""
_SILENT = re.compile(f"{_FOOTNOTES}|{_MAINTENANCE}|{_FURNITURE}", re.VERBOSE)
_QUOTATION = re.compile(r"(?:block ?|[cbr]|poem ?|pull ?)?quot(?:e|ation)(?: ?box)?2?|bq")
_PRONUNCIATION = re.compile(r"ipa.*|pron(?:-en|eng|ounced?|unciation)?|respell.*|audio.*|enpr")

_FIXED = {
    words: text
    for text, names in {
        " ": "nbsp,sp,space,spaces,thinsp,thinspace,hsp,hairspace",
        "–": "ndash,endash,en dash,nsndns,--",
        "—": "mdash,emdash,em dash,nsmdns,—",
        " – ": "snd,snds,spnd,sndash,spaced ndash,spaced en dash,spaced endash,dash,–",
        " · ": "·,dot,middot,•,bull,•wrap,·wrap,·w,•w",
        "&#39;": "',`,'-,-'",
        "&#39;s": "'s",
        '&#39;"': "'\",' \"",
        '"&#39;': "\"',\" '",
        '"': '-","-',
        "&#124;": "!,pipe",
        "&#61;": "=",
        "-": "nbhyph,hyphen",
        "ʻ": "okina",
        "°": "degree,deg",
        "CO₂": "co2",
    }.items()
    for words in names.split(",")
}

_RENDERERS: tuple[tuple[str, Callable[[Call], str]], ...] = (
    (
        "nowrap|nobr|nobreak|small|smaller|big|larger?|sc|smallcaps|small caps|allcaps|aut|em|abbr"
        "|tooltip|unicode|iast|polytonic|nastaliq|proper name|not a typo|typo|as written|var|mvar"
        "|sub|noitalic|vanchor|visible anchor|formatnum|format ?price|date|nts|lang-.+|.+ span"
        "|nobold|center|centre|longitem|url|official (?:url|website)|commas|nowraplinks|no wrap",
        renderers.first_argument,
    ),
    ("langx?|rtl-lang|script|colou?r|sort", renderers.second_argument),
    ("transl|transliteration|tlit|resize", renderers.last_argument),
    ("linktext|chem|sic", renderers.joined_arguments),
    ("bracket|interp|interpolation", renderers.bracketed),
    ("nihongo", renderers.nihongo),
    ("convert|cvt", renderers.convert),
    (r"(?:km|mi|m|ft|mm|cm|in|kg|lb)[23]? to \w+", renderers.unit_to_unit),
    ("s?frac|fraction", renderers.fraction),
    ("us\\$|usd|gbp|£|euro?|€|aud|a\\$|cad|inr|yen|jpy|¥|nok|sek", renderers.money),
    ("(?:birth|death|start|end|film)[ -]date(?: and (?:age|years ago))?", renderers.date),
    ("bda|dda|dob|dts|startdate|release date(?: and age)?|birthdate|deathdate", renderers.date),
    ("(?:birth|death) year(?: and age)?", renderers.first_argument),
    ("oldstyledate", renderers.old_style_date),
    ("as ?of", renderers.as_of),
    (r"circa|c\.|ca\.?|floruit|fl\.?|n[eé]e|né|numero|aka|a\.k\.a\.", renderers.prefixed),
    ("ship", renderers.ship),
    ("us(?:s|ns|cgc|at)|hm(?:s|as|cs|nzs|t|y)|sm[su]|rms|rfa|ss|mv|ms|ins", renderers.navy_ship),
    ("sclass[-2]*", renderers.ship_class),
    ("ill|illm|interlanguage link(?: multi)?", renderers.link),
    ("flag|flagcountry|flagu", value_renderers.flag),
    ("w", renderers.wikipedia_link),
    ("sortname", renderers.sort_name),
    ("city-state|uscity", renderers.city_state),
    ("by|baseball year|mlby|nfl year|nhl year|nba year|fy|f1", renderers.first_argument),
    ("music", renderers.music),
    (
        "(?:plain|flat|h|cs|unbulleted|bulleted|ordered|collapsible|columns)[ -]?list"
        "|comma separated list|ubl|ubil|unbulleted|list collapsed|cast list(?:ing)?|div col",
        value_renderers.items,
    ),
    ("coord|coor(?: at| title)? dm?s?", value_renderers.coordinates),
    ("height|weight|duration", value_renderers.measure),
    ("marriage|married", value_renderers.marriage),
    ("medal ?(?:gold|silver|bronze)?", value_renderers.medal),
    ("based on", value_renderers.based_on),
    ("(?:vg|video game) ?release(?: new)?", value_renderers.releases),
    ("won|win|nom|pending|yes|no|n/a", value_renderers.result_cell),
)
_RENDERED = re.compile("|".join(f"({names})" for names, _ in _RENDERERS))


def template_name(inside: str) -> str:
    """The name in lower case. A parser function, such as `formatnum:1`, is named by its start."""
    return _normal_name(inside[:100].partition("|")[0])


@lru_cache(maxsize=20_000)
def _normal_name(written: str) -> str:
    name = " ".join(written.replace("_", " ").lower().split()).removeprefix("template:")
    return name if name.startswith("#tag:") else name.partition(":")[0]


def render_template(name: str, inside: str) -> str:
    """The wikitext for a template: its words, nothing for a note, or a barrier if it is unknown.

    >>> render_template("circa", "circa|1850"), render_template("cn", "cn|date=May 2020")
    ('c. 1850', '')
    """
    rule = _rule(name)
    if isinstance(rule, str):
        return rule
    if rule is not None:
        return rule(_call(name, inside))
    if country := value_renderers.COUNTRIES.get(inside.strip()):
        return f"[[{country}]]"
    if "\n" in inside:
        return END_OF_BLOCK
    # Only maintenance tags are called with nothing but the date when they were placed.
    return "" if inside.partition("|")[2].lstrip().startswith("date=") else BARRIER


def is_known(name: str) -> bool:
    return _rule(name) is not None


@lru_cache(maxsize=20_000)
def _rule(name: str) -> str | Callable[[Call], str] | None:
    if name in _FIXED:
        return _FIXED[name]
    if _SILENT.fullmatch(name) and not name.endswith(" span"):
        return ""
    if _QUOTATION.fullmatch(name):
        return END_OF_BLOCK
    if _PRONUNCIATION.fullmatch(name):
        return SOUND
    found = _RENDERED.fullmatch(name)
    return _RENDERERS[found.lastindex - 1][1] if found and found.lastindex else None


def arguments_of(inside: str) -> dict[str, str]:
    """A template's arguments by their names, or by their positions from "1"."""
    arguments: dict[str, str] = {}
    position = 0
    for key, value in _ARGUMENT.findall(inside):
        position += not key
        arguments[key.strip() or str(position)] = value.strip()
    return arguments


def _call(name: str, inside: str) -> Call:
    arguments = arguments_of(inside.replace(":", "|", 1) if name == "formatnum" else inside)
    return Call(name, {key: " ".join(value.split()) for key, value in arguments.items()})

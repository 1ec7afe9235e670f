"""One function for each family of inline templates, from its arguments to wikitext."""

from dataclasses import dataclass
from itertools import count, takewhile

from kgbuild.document import BARRIER

_MONTHS = "January February March April May June July August September October November December"
_MONTH_NAMES = {str(number): name for number, name in enumerate(_MONTHS.split(), 1)}
_RANGE_WORDS = {
    "-": "–", "–": "–", "to": " to ", "to(-)": " to ", "and": " and ", "and(-)": " and ",
    "or": " or ", "by": " by ", "x": " × ", "×": " × ", "+/-": " ± ",
}  # fmt: skip
_UNITS = {
    "C": "°C", "F": "°F", "km2": "km²", "m2": "m²", "m3": "m³", "mi2": "square miles",
    "sqmi": "square miles", "sqft": "square feet", "cuft": "cubic feet", "acre": "acres",
    "mi": "miles", "nmi": "nautical miles", "in": "inches", "ft": "feet", "yd": "yards",
    "kn": "knots", "LT": "long tons", "ST": "short tons", "t": "tonnes", "MT": "tonnes",
}  # fmt: skip
_CURRENCIES = {
    "usd": "US$", "us$": "US$", "gbp": "£", "eur": "€", "euro": "€", "aud": "A$", "a$": "A$",
    "cad": "C$", "inr": "₹", "yen": "¥", "jpy": "¥", "nok": "NOK ", "sek": "SEK ",
}  # fmt: skip
_PREFIXES = {
    "circa": "c.", "ca": "c.", "floruit": "fl.", "fl": "fl.", "nee": "née", "numero": "No.",
    "aka": "also known as", "a.k.a.": "also known as",
}  # fmt: skip


@dataclass(frozen=True, slots=True)
class Call:
    """A use of a template. An argument that is absent reads as empty."""

    name: str
    arguments: dict[str, str]

    def __getitem__(self, key: int | str) -> str:
        return self.arguments.get(str(key), "")

    def positional(self) -> list[str]:
        return [self[n] for n in takewhile(lambda n: str(n) in self.arguments, count(1))]


def first_argument(call: Call) -> str:
    """{{nowrap|New York}}"""
    return call[1] or call["text"] or BARRIER


def second_argument(call: Call) -> str:
    """{{lang|fr|Les Halles}}"""
    return call[2] or call["text"] or BARRIER


def last_argument(call: Call) -> str:
    """{{transl|ar|DIN|Misr}}"""
    return call[3] or call[2] or first_argument(call)


def joined_arguments(call: Call) -> str:
    """{{chem|H|2|O}}"""
    return "".join(call.positional())


def bracketed(call: Call) -> str:
    """{{interp|the band}}"""
    return f"&#91;{call[1]}&#93;"


def nihongo(call: Call) -> str:
    """{{nihongo|Tokyo Tower|東京タワー|Tōkyō tawā|built 1958}}, without the Japanese."""
    name, note = call[1] or call[3] or second_argument(call), call[4] or call["extra"]
    return " ".join(filter(None, (name, note and f"({note})", call[5] or call["extra2"])))


def convert(call: Call) -> str:
    """{{convert|10|to|12|km|mi}} and {{convert|6|ft|2|in|m}}, without the conversion."""
    amount, position = call[1], 2
    while call[position] in _RANGE_WORDS:
        amount += _RANGE_WORDS[call[position]] + call[position + 1]
        position += 2
    unit, smaller_amount, smaller_unit = (call[position + n] for n in range(3))
    if call["adj"] in ("on", "mid") or call["sing"] == "on":
        return f"{amount}-{_unit(unit, '1').replace(' ', '-')}"
    text = f"{amount} {_unit(unit, amount)}"
    if smaller_amount[:1].isdigit() and smaller_unit in ("in", "oz", "lb"):
        text += f" {smaller_amount} {_unit(smaller_unit, smaller_amount)}"
    return text


def _unit(code: str, amount: str) -> str:
    # Spelt out, "in" is not mistaken for the preposition.
    name = _UNITS.get(code, code)
    if amount == "1" and code in _UNITS:
        return name.replace("feet", "foot").replace("inches", "inch").removesuffix("s")
    return name


def unit_to_unit(call: Call) -> str:
    """{{km to mi|12}}"""
    return f"{call[1]} {_unit(call.name.split()[0], call[1])}"


def fraction(call: Call) -> str:
    """{{frac|2}}, {{frac|3|4}} and {{frac|1|3|4}}"""
    if call[3]:
        return f"{call[1]} {call[2]}/{call[3]}"
    return f"{call[1]}/{call[2]}" if call[2] else f"1/{call[1]}"


def money(call: Call) -> str:
    """{{US$|5 million}}"""
    return _CURRENCIES.get(call.name, call.name) + call[1]


def date(call: Call) -> str:
    """{{birth date|1947|1|8}}, or a date that is already in words."""
    year, month, day = call[1], call[2].lstrip("0"), call[3].lstrip("0")
    if not year.isdigit():
        return first_argument(call)
    month = _MONTH_NAMES.get(month, month)
    if month not in _MONTH_NAMES.values():
        return year
    return f"{day} {month} {year}".strip()


def old_style_date(call: Call) -> str:
    """{{OldStyleDate|9 June|1672|30 May}}, in the new style."""
    return f"{call[1]} {call[2]}"


def as_of(call: Call) -> str:
    """{{as of|2010|5|lc=y}}"""
    if call["alt"] or call["bare"]:
        return call["alt"] or date(call)
    words = "Since" if call["since"] else "As of"
    return f"{words.lower() if call['lc'] else words} {date(call)}{call['post']}"


def prefixed(call: Call) -> str:
    """{{circa|1850}} and {{nee|Smith}}"""
    return f"{_PREFIXES.get(call.name, call.name)} {'–'.join(call.positional())}".strip()


def ship(call: Call) -> str:
    """{{ship|French battleship|Bretagne|1913}}"""
    return _ship(call[1], call[2], call[3], call[4])


def navy_ship(call: Call) -> str:
    """{{USS|Enterprise|CV-6}}"""
    return _ship(call.name.upper(), call[1], call[2], call[3])


def _ship(prefix: str, name: str, number: str, display: str) -> str:
    if not name:
        return prefix
    title = f"{prefix} {name} ({number})" if number else f"{prefix} {name}"
    shown = f"''{name}''" if display in ("2", "3") else f"{prefix} ''{name}''"
    return f"[[{title}|{shown}]]"


def ship_class(call: Call) -> str:
    """{{sclass|Iowa|battleship}}"""
    shown = f"''{call[1]}'' class" if call[3] in ("4", "5") else f"''{call[1]}''-class {call[2]}"
    return f"[[{call[1]}-class {call[2]}|{shown}]]"


def link(call: Call) -> str:
    """{{ill|Hans Berg|de}}, and its older form {{ill|de|Hans Berg}}"""
    older = len(call[1]) <= 3 and call[1].islower()
    title = call[2] if older else call[1]
    return f"[[{title}|{call['lt'] or call['name'] or title.partition(' (')[0]}]]"


def wikipedia_link(call: Call) -> str:
    """{{w|Kingston upon Hull|Hull}}"""
    return f"[[w:{call[1]}|{call[2] or call[1]}]]"


def sort_name(call: Call) -> str:
    """{{sortname|Ada|Lovelace}}"""
    name = f"{call[1]} {call[2]}"
    title = call[3] or (f"{name} ({call['dab']})" if call["dab"] else name)
    return name if call["nolink"] else f"[[{title}|{name}]]"


def city_state(call: Call) -> str:
    """{{city-state|Akron|Ohio}}"""
    return f"[[{call[1]}, {call[2]}]]"


def music(call: Call) -> str:
    """{{music|flat}}"""
    return {"flat": "♭", "b": "♭", "sharp": "♯", "#": "♯", "natural": "♮"}.get(call[1], BARRIER)

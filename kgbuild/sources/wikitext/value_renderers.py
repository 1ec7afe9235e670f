"""Renderers of the templates that fields and cells are written with."""

import re

from kgbuild.document import BARRIER
from kgbuild.language.word_lists import word_list
from kgbuild.sources.wikitext.renderers import Call, link

COUNTRIES = dict(entry.split("=") for entry in word_list("page.country_codes"))

_BULLET = re.compile(r"(?:^| )(?=\*)")
_NUMBER = re.compile(r"-?\d{1,3}(?:\.\d{1,20})?")
_YEAR = re.compile(r"\b\d{4}\b")
_RESULTS = {"won": "Won", "win": "Won", "nom": "Nominated", "pending": "Pending"}


def items(call: Call) -> str:
    """{{hlist|Rock|Pop}} and {{plainlist|* Rock * Pop}}"""
    listed = [item for item in (*call.positional(), call["content"]) if item]
    if any(item.startswith("*") for item in listed):
        return "".join(_BULLET.sub("\n", item) for item in listed) + "\n"
    return "<br>".join(listed) or BARRIER


def flag(call: Call) -> str:
    """{{flag|Peru}} and {{flag|USA}}"""
    if country := COUNTRIES.get(call[1]):
        return f"[[{country}]]"
    return f"[[{call[1]}|{call['name'] or call[1]}]]" if len(call[1]) > 3 else link(call)


def coordinates(call: Call) -> str:
    """{{coord|40|25|52|N|74|51|39|W}} and {{coord|40.43|-74.86}}, on Earth."""
    parts = [part for part in call.positional() if part and ":" not in part]
    if any("globe:" in part and "globe:earth" not in part.lower() for part in call.positional()):
        return BARRIER
    if len(parts) == 2:
        parts = [parts[0], "N", parts[1], "E"]
    half = len(parts) // 2
    angles = [angle(parts[:half], "NS"), angle(parts[half:], "EW")]
    return " ".join(angles) if all(angles) else BARRIER


def angle(parts: list[str], sides: str) -> str:
    """Degrees, any minutes and seconds, and one of the two sides, as "40.43°N"; or else ""."""
    *numbers, side = parts or [""]
    if not 0 < len(numbers) <= 3 or side not in tuple(sides):
        return ""
    if not all(map(_NUMBER.fullmatch, numbers)):
        return ""
    degrees = sum(abs(float(number)) / 60**place for place, number in enumerate(numbers))
    side = sides[(side == sides[1]) ^ numbers[0].startswith("-")]
    return f"{round(degrees, 5):.8g}°{side}"


def measure(call: Call) -> str:
    """{{height|ft=5|in=11}} and {{duration|m=3|s=48}}"""
    if call.name == "duration":
        hours, minutes, seconds = (call[key] or call[n] for n, key in enumerate("hms", 1))
        clock = f"{minutes or 0:0>{2 if hours else 1}}:{seconds or 0:0>2}"
        return f"{hours}:{clock}" if hours else clock if minutes or seconds else BARRIER
    units = ("m", "cm", "ft", "in", "kg", "st", "lb")
    return " ".join(f"{call[unit]} {unit}" for unit in units if call[unit]) or BARRIER


def marriage(call: Call) -> str:
    """{{marriage|[[Ann Lee]]|3 May 1990|2001|end=div}}"""
    years = "–".join(year[0] for n in (2, 3) if (year := _YEAR.search(call[n])))
    return f"{call[1]} ({years})" if years else call[1]


def medal(call: Call) -> str:
    """{{MedalGold|[[2008 Summer Olympics|2008 Beijing]]|100 m}} and {{Medal|Gold|...}}"""
    kind, games, *event = (*call.name[5:].split(), *call.positional(), "", "")
    if kind.lower() not in ("gold", "silver", "bronze"):
        return BARRIER
    return f"<br>{games} ({', '.join(filter(None, (kind.lower(), *event)))})<br>"


def based_on(call: Call) -> str:
    """{{based on|''[[Emma]]''|[[Jane Austen]]}}"""
    work, *authors = call.positional() or [BARRIER]
    return f"{work} by {' and '.join(authors)}" if authors else work


def releases(call: Call) -> str:
    """{{vgrelease|NA=May 3, 2001}} and {{vgrelease|NA|May 3, 2001}}"""
    listed = call.positional()
    named = ((key, value) for key, value in call.arguments.items() if not key.isdigit())
    pairs = (*zip(listed[::2], listed[1::2], strict=False), *named)
    return "".join(f"<br>{region}: {when}<br>" for region, when in pairs if when) or BARRIER


def result_cell(call: Call) -> str:
    """{{won}}, which ends the attributes of its cell."""
    return f" | {call[1] or _RESULTS.get(call.name, call.name.title())}"

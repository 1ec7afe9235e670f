"""The finite forms of verbs, so that a participle or an infinitive can head a phrase."""

_IRREGULAR_PAST = dict(
    pair.split(":")
    for pair in """be:was have:had do:did go:went become:became begin:began win:won lose:lost
    write:wrote make:made take:took give:gave lead:led leave:left meet:met hold:held build:built
    buy:bought sell:sold teach:taught fight:fought run:ran sing:sang speak:spoke beat:beat set:set
    put:put hit:hit quit:quit cut:cut fly:flew flee:fled grow:grew rise:rose fall:fell come:came
    bring:brought find:found get:got keep:kept see:saw send:sent spend:spent stand:stood sit:sat
    strike:struck sink:sank draw:drew drive:drove choose:chose break:broke lie:lay pay:paid
    shoot:shot throw:threw withdraw:withdrew undergo:underwent oversee:oversaw overthrow:overthrew
    overtake:overtook rebuild:rebuilt rewrite:rewrote tell:told catch:caught ride:rode wear:wore
    bear:bore know:knew hear:heard feel:felt read:read split:split spread:spread cast:cast
    broadcast:broadcast lay:laid seek:sought swim:swam steal:stole eat:ate""".split()
)

_DOUBLING = frozenset(
    """star drop stop plan top tap ship ban commit admit transfer refer occur control patrol rob
    tip net slip step equip permit submit omit scrap trap wed""".split()
)


def past(verb: str) -> str:
    """
    >>> [past(verb) for verb in ("co-write", "star", "marry", "move", "join")]
    ['co-wrote', 'starred', 'married', 'moved', 'joined']
    """
    prefix, hyphen, base = verb.rpartition("-")
    if base in _IRREGULAR_PAST:
        return prefix + hyphen + _IRREGULAR_PAST[base]
    if base in _DOUBLING:
        return f"{verb}{verb[-1]}ed"
    return _before_suffix(verb).removesuffix("e") + "ed"


def participle(verb: str) -> str:
    """Of a regular verb, or of one whose participle is its past tense, or of "write"."""
    return past(verb).replace("wrote", "written")


def present(verb: str) -> str:
    """
    >>> [present(verb) for verb in ("be", "star", "marry", "cross")]
    ['is', 'stars', 'marries', 'crosses']
    """
    if verb in ("be", "have"):
        return "is" if verb == "be" else "has"
    stem = _before_suffix(verb)
    return stem + ("es" if stem != verb or verb.endswith(("s", "x", "z", "ch", "sh", "o")) else "s")


def _before_suffix(verb: str) -> str:
    return verb[:-1] + "i" if verb.endswith("y") and verb[-2:-1] not in "aeiou" else verb

"""Whom a pronoun or "the band" means: the fourth anaphora rule of Trandabat, section 3.3.

The paper takes any entity of the preceding sentence. This follows the subjects of sentences, and
gives no answer where two entities have a claim.
"""

import re
from collections import Counter
from dataclasses import dataclass, field

from kgbuild.classes import title_class
from kgbuild.language import wordnet
from kgbuild.language.word_lists import word_list
from kgbuild.mentions.mention import Kind, Mention, Referent
from kgbuild.mentions.names import is_common_word, is_office, noun_gender

Answer = tuple[Referent | None, bool]
"""The referent, if any, and whether it is doubtful."""

UNSURE: Answer = (None, False)

_LEAD = 3
"""Mentions that it is worth to be a sentence's subject, and again to be the first organisation."""

_MEMORY = 2
"""Sentences after which a person other than the topic is no longer "he" or "she"."""

GENDERS = {"he": "m", "his": "m", "him": "m", "she": "f", "her": "f"}
_PERSONAL = (Kind.PARTIAL, Kind.ADDRESS)
_COLLECTIVES = word_list("mentions.collectives")
ORGANISATIONS = word_list("mentions.organisations")
_PUBLIC_BODIES = word_list("mentions.public_bodies")
_SHIPS = word_list("mentions.ships")
_NAMELESS_PERSON = re.compile(r" (?:his|her|their|an?) (?:[a-z-]+ )??([a-z]+)(?=\.?$| in | at )")
_NAMELESS_THING = re.compile(r"(?:ed|built|wrote|made|bought|took) an? [a-z]")
_INTRODUCES = re.compile(r" (?:was born|died|had been|(?:was|is) (?:an?|the)) ")
_REPORTS = "|".join(sorted(word_list("mentions.reports")))
_IMPERSONAL = re.compile(
    r"(?:['’]s| is| was| would be| will be| remains| became)(?: not| also| almost| \w+ly)*"
    r" (?:(?!\w+ed )[a-z]+ (?:that|if|whether)|as if|until|(?:\w+ble|hard|easy|time) to)\b"
    r"|(?: also| would)? (?:seem(?:s|ed)?|turns out|(?:takes?|took) (?:him|her|them|me))\b"
    rf"| (?:is|was|has been)(?: \w+ly| also| later)? (?:{_REPORTS})\b"
    r"[^,;]{0,30}?(?: \d\d?, \d+,?)? that\b"
    r"| (?:is|was) (?:not until|during|at|here|there|while)\b[^,;]{0,60}? that\b"
)
"""What follows an "it" that stands for nothing: "It is unclear whether"."""
_PASSIVE = re.compile(r" (?:was|is) (?:\w+ly |later |first )?\w+(?:ed|en|wn|t|ld)\b")


@dataclass(slots=True)
class _Seen:
    """What one sentence has mentioned so far."""

    text: str = ""
    subject: Referent | None = None
    """That of its main clause."""
    actor: Referent | None = None
    """That of its latest clause."""
    others: list[Referent] = field(default_factory=list)
    defines: bool = False


class Anaphora:
    def __init__(self, topic: Referent | None, from_wiki: bool) -> None:
        self.topic = topic
        self._now = self._before = _Seen()
        self._person: dict[str, Referent | None] = {}
        self.nouns = {*(() if from_wiki else ORGANISATIONS), *(topic.nouns if topic else ())}
        """All that `describe` may know."""
        self._rivals: set[str] = set()
        self._described: dict[str, Referent] = {}
        self._organisations: Counter[Referent | None] = Counter()
        """Their mentions, of which those as a subject count for more."""
        self._sentences = 0
        """Of the paragraph, so far."""
        self._count = 0
        self._last_seen: dict[Referent, int] = {}
        """The number of the latest sentence that mentions each."""
        self._leader = topic if topic and topic.sort == "organisation" else None
        """The organisation that the text is mostly about."""
        self._organisations[self._leader] = 2 * _LEAD if self._leader else 0

    def start_paragraph(self) -> None:
        topic, self._sentences = self.topic, 0
        if not topic:
            return  # news and the like run on across their short paragraphs
        self._now = _Seen(subject=topic)
        self._described.clear()
        self._rivals.clear()
        if topic.gender:
            lost = self._person.get(topic.gender, topic) is not topic
            self._rivals.update(topic.gender if lost else "")
            self._person = {topic.gender: topic}
        else:
            self._rivals.update("mf")

    def start_sentence(self, text: str) -> None:
        self._before, self._now = self._now, _Seen(text)
        self._sentences += 1
        self._count += 1

    def define_topic(self) -> None:
        """The sentence says what the topic is, whatever stands between its name and the verb."""
        self._now.subject, self._now.defines = self.topic, True

    def see(self, mention: Mention, main: bool) -> None:
        """Take in a mention; `main` if it is the subject of its sentence."""
        referent = mention.referent or Referent("", "" if mention.kind in _PERSONAL else None)
        self.see_referent(referent, mention.acts, main)
        if referent.sort and _may_be_company(referent):
            self._organisations[referent] += (_LEAD if main else 1) + _LEAD * (not self._leader)
            self._leader = max(
                self._leader or referent, referent, key=self._organisations.__getitem__
            )
        for noun in referent.nouns:
            self._described[noun] = referent
            self.nouns.add(noun)

    def see_referent(self, referent: Referent, acts: bool, main: bool) -> None:
        self._last_seen[referent] = self._count
        if acts:
            self._now.actor = referent
        if main:
            self._now.subject = referent
        else:
            self._now.others.append(referent)
        if referent.gender is None:
            if main and len(self._rivals) < len("mf") and self._is_unfamiliar(referent):
                self._rivals.update("mf")
            return
        for gender in referent.gender or "mf":
            if main:
                self._person[gender] = referent
                self._rivals.discard(gender)
            elif self._person.get(gender) is not referent:
                self._rivals.add(gender)

    def resolve(self, pronoun: str, is_object: bool, end: int) -> Answer:
        """The referent of the pronoun that ends at `end` of the sentence."""
        gender = GENDERS.get(pronoun)
        if pronoun == "it" and _IMPERSONAL.match(self._now.text, end):
            return UNSURE
        if end <= len("She") and self._may_be_nameless(gender, end):
            return UNSURE
        if gender == "f" and self.topic and self.topic.nouns & _SHIPS and "f" not in self._person:
            one_ship = "class" not in self.topic.nouns
            return (self.topic, self._before.subject is not self.topic) if one_ship else UNSURE
        if gender:
            found, doubtful = self._object(gender) if is_object else self._someone(gender)
            if found and found.gender == "":
                found.gender = gender
        else:
            found, doubtful = self._thing(pronoun.startswith("t"), is_object)
        return (found, doubtful) if found and (found.key or found.members) else UNSURE

    def _may_be_nameless(self, gender: str | None, end: int) -> bool:
        """Ann met her aunt. *She* was born in Hull. The Corps ordered a statue. *It* was shown."""
        text, before = self._now.text, self._before
        if not gender:
            other = before.subject is not self.topic or not self.topic
            passive = other and _PASSIVE.match(text, end)
            return bool(passive and _NAMELESS_THING.search(before.text))
        if not _INTRODUCES.match(text, end):
            return False
        nouns = _NAMELESS_PERSON.findall(before.text)
        defined = re.search(r" (?:was|is|as|became) an? ", before.text)
        return any(noun_gender(noun) in ((gender,) if defined else (gender, "")) for noun in nouns)

    def describe(self, noun: str) -> Answer:
        """The referent of "the `noun`"."""
        latest = self._described.get(noun)
        if self.topic and noun in self.topic.nouns:
            return (self.topic, False) if latest in (None, self.topic) else UNSURE
        recent = (self._now, self._before)
        if latest and any(latest is s.subject or latest in s.others for s in recent):
            return latest, True
        if noun == "agency":
            actors = (seen.subject for seen in recent if seen.subject)
            return next((actor for actor in actors if _is_public(actor.name)), None), True
        return self._organisation() if noun in ORGANISATIONS else UNSURE

    def _organisation(self) -> Answer:
        """The company: the one that the text is mostly about, unless another has just acted."""
        for seen in (self._now,) if self._sentences == 1 else (self._now, self._before):
            subject = seen.subject
            if subject and _may_be_company(subject):
                settled = self._sentences > 2 or self._organisations[self._leader] > 4 * _LEAD
                in_passing = settled and self._organisations[subject] <= _LEAD
                if seen is self._before and in_passing and self._leader:
                    return self._leader, True  # an investor took part; the company will grow
                return subject, subject is not self._leader
        recent = {r for r in (*self._now.others, *self._before.others) if _may_be_company(r)}
        if self._leader in recent or self._organisations[self._leader] > _LEAD + 1:
            return self._leader, len(recent) != 1
        return (recent.pop(), True) if len(recent) == 1 else UNSURE

    def _someone(self, gender: str) -> Answer:
        """Smith left. *He* took *his* drums."""
        holder, actor = self._person.get(gender), self._now.actor
        if holder and holder.gender not in (gender, ""):
            holder = None  # a pronoun has since shown the other gender
        doubtful = gender in self._rivals
        stranger = actor or self._now.subject or self._before.subject
        if stranger and self._is_unfamiliar(stranger) and not (self.topic and self.topic.gender):
            if holder or any(other.gender is not None for other in self._now.others):
                self._person[gender] = Referent("", gender)  # nor is the next one the holder
                return UNSURE
            stranger.gender = gender
            self._person[gender] = stranger
            return stranger, True
        if actor and actor.gender in (gender, "") and actor is not holder:
            return (actor, True) if holder is None else UNSURE
        if self.topic and self.topic.gender == gender:
            if holder is self.topic:
                return UNSURE if self._follows_lone_name() else (holder, doubtful)
            return (self.topic, True) if self._is_back_at_topic(holder) else UNSURE
        if holder and holder in (self._now.subject, self._before.subject):
            return holder, doubtful
        for seen in (self._now, self._before):
            fitting = {r for r in (seen.subject, *seen.others) if r and r.gender in (gender, "")}
            if fitting:
                return (fitting.pop(), True) if len(fitting) == 1 else UNSURE
        if not holder or self._count - self._last_seen.get(holder, 0) > _MEMORY:
            return UNSURE
        return holder, True

    def _follows_lone_name(self) -> bool:
        """Tacitus was a senator. *His* text is lost."""
        subject, now = self._before.subject, self._now
        if not subject or now.subject or self.topic in (*self._before.others, *now.others):
            return False
        lone = (
            subject.name.isalpha() and subject.name.istitle() and not is_common_word(subject.name)
        )
        return lone and self._is_unfamiliar(subject)

    def _is_back_at_topic(self, holder: Referent | None) -> bool:
        """A critic writes that Pound was happy. *He* read much."""
        before, now = self._before, self._now
        if now.subject or now.actor or holder in now.others:
            return False
        if before.actor is self.topic:
            return True
        return not before.subject and self.topic in before.others and holder not in before.others

    def _object(self, gender: str) -> Answer:
        """Jones hired *him*: anyone but Jones."""
        actor = self._now.actor
        if self.topic and self.topic.gender == gender:
            earlier = self._before.subject
            rival = earlier and earlier is not self.topic and earlier.gender == gender
            if actor is self.topic or (rival and not actor):
                return UNSURE
            return self.topic, earlier is not self.topic
        earlier = self._before.subject
        fits = earlier and earlier is not actor and earlier.gender == gender
        return (earlier, True) if fits else UNSURE

    def _thing(self, plural: bool, is_object: bool) -> Answer:
        """The album came out in May. *It* sold well."""
        own = None if is_object else self._now.actor or self._now.subject
        if own and self._fits(own, plural):
            return own, any(self._fits(r, plural) and r is not own for r in self._now.others)
        if own and own.gender is None:
            return UNSURE
        before = self._before
        earlier = before.subject
        works = {other for other in before.others if other.work and other is not earlier}
        if not earlier and before.text.startswith("Its ") and not (plural or is_object or works):
            owned = before.others[:1] == [self.topic]  # Its motto is Honour. It fought in Korea.
            return (self.topic, True) if owned else UNSURE
        if earlier and self._fits(earlier, plural):
            if works and not (plural or earlier.work or before.defines):
                return UNSURE
            if (
                not (plural or earlier.work or earlier is self.topic)
                and self.topic in before.others
            ):
                return UNSURE  # on a page about an airport: B inspects the airport. It is owned...
            return earlier, is_object or bool(own or (works and not plural))
        if plural:
            topic = self.topic
            return (topic, True) if topic and self._fits(topic, plural) else UNSURE
        return (works.pop(), True) if len(works) == 1 and earlier else UNSURE

    def _is_unfamiliar(self, referent: Referent) -> bool:
        """Whether nothing shows what bears the name, so that it may be a person."""
        if referent.gender is not None or referent.work or referent.nouns or referent is self.topic:
            return False
        if referent.name.startswith("The "):
            return False
        return not referent.sort and title_class(referent.name) in (None, "Person")

    @staticmethod
    def _fits(referent: Referent, plural: bool) -> bool:
        if plural:
            return not _COLLECTIVES.isdisjoint(referent.nouns)
        return referent.gender is None and not referent.members


def _may_be_company(referent: Referent) -> bool:
    name = referent.name
    return referent.sort == "organisation" and not is_office(name) and not _is_public(name)


def _is_public(name: str) -> bool:
    """The Court of Appeal; NASA."""
    abbreviated = name.isupper() and wordnet.is_kind_of(name.lower(), "administrative_unit.n.01")
    return abbreviated or not _PUBLIC_BODIES.isdisjoint(name.split())

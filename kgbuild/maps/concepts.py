"""What an argument is about, once its function words are gone (section 3.4 of the paper).

The paper drops those words before labelling. They are dropped afterwards here, because the parser
and the labeller both depend on them.
"""

import re
import textwrap
from dataclasses import dataclass

from kgbuild.language.word_lists import FUNCTION_WORDS, PREPOSITIONS, words
from kgbuild.maps.entity_map import Concept, Passage, Reference
from kgbuild.roles.sentence import ROOT, Sentence, Word

NEGATIONS = words("not n't n’t never no neither nor")

_MODIFIERS = words("compound amod nummod nmod quantmod poss npadvmod")
_NOUNS = words("NOUN PROPN NUM SYM X")
_NAMING = words("name title word term")
_EMPTY = words("PUNCT PART AUX SPACE")
_RELATIVES = words("WDT WP")
_COMPLETING = PREPOSITIONS - words("after before during following including until")
_ANAPHOR = re.compile(r"(?i:(his|her|its|their)|it|they|them)|[Tt]he [a-z]+")
_CONTINUATIONS = {"conj": ("NN", "NNS", "JJ"), "pobj": ("VBG",)}
_MOST_COMPLETIONS = 2
_CLAUSE_WIDTH = 80


@dataclass(frozen=True, slots=True)
class Parsed:
    """A passage with its tree. Words go by their numbers."""

    passage: Passage
    sentence: Sentence

    def under(self, word: int, *deps: str) -> list[int]:
        return [c for c in self.sentence.children[word] if self.sentence.words[c].dep in deps]

    def lower(self, word: int) -> str:
        return self.sentence.words[word].form.lower()

    def reference(self, word: int) -> Reference | None:
        start = self.sentence.words[word].start
        return next((r for r in self.passage.references if r.start <= start < r.end), None)

    def branch(self, head: int) -> tuple[int, int]:
        """The offsets of a word with all below it."""
        below = self.sentence.subtree(head)
        return self.sentence.words[below[0]].start, self.sentence.words[below[-1]].end

    def is_aside(self, head: int) -> bool:
        """A comma, a dash or a bracket sets the branch off from what precedes it."""
        return self.passage.text[: self.branch(head)[0]].rstrip().endswith(tuple(",;(—–-"))

    def preposition(self, head: int) -> tuple[str, int]:
        """The prepositions that open an argument, as in "because of", and the word below them."""
        found: list[str] = []
        while below := self.under(head, "pobj") or self._chained(head):
            found += [self.lower(word) for word in (head, *self.under(head, "pcomp"))]
            head = below[0]
        return " ".join(dict.fromkeys(found)), head

    def conjuncts(self, head: int) -> list[int]:
        """The nouns that fill an argument. A relative pronoun stands for its antecedent."""
        word = self.sentence.words[head]
        if word.tag in _RELATIVES and word.head != ROOT:
            clause = self.sentence.words[word.head]
            head = clause.head if clause.dep == "relcl" else head
        found = [head]
        for conjunct in found:
            found += [c for c in self.under(conjunct, "conj") if not self._same_name(c, conjunct)]
        # Without "and" or "or" it is an apposition: a box set, The Chain.
        joints = {self.lower(cc) for word in found for cc in self.under(word, "cc")}
        return sorted(found) if joints - {"but"} else [head]

    def concept(self, head: int, depth: int = 0) -> Concept | None:
        """None unless the word heads a noun phrase, or is a pronoun that was resolved."""
        word, reference = self.sentence.words[head], self.reference(head)
        noun = word.lemma.lower() if word.pos == "NOUN" else ""
        if reference and self._modifies_next(head, reference):
            return None
        if named := self._apposed(head) or (reference if reference and reference.title else None):
            whole = named.is_entity or named is not reference or not named.name.islower()
            if whole and not self._is_extended(head, named):
                start, end, name, title, kind, is_entity = named
                noun = "" if named is reference else noun
                return Concept(name, start, end, noun, title, kind, is_entity)
        if (word.pos not in _NOUNS and not reference) or self._is_whose(head):
            return None
        start, end = self._phrase(head)
        name = self.resolved(start, end)
        if completion := self._completion(head, end, depth):
            name, end = f"{name} {completion.name}", completion.end
        is_named = reference and (reference.name == name or not reference.name.islower())
        title = reference.title if reference and is_named and end <= reference.end else ""
        return Concept(name, start, end, noun, title, reference.kind if reference else "")

    def resolved(self, start: int, end: int, entity_too: bool = False) -> str:
        """The text between two offsets, with names for "their" and "the band" where known."""
        text, parts = self.passage.text, []
        for reference in sorted(self.passage.references):
            written = text[reference.start : reference.end]
            wanted = start <= reference.start < end and (entity_too or not reference.is_entity)
            if wanted and (anaphor := _ANAPHOR.fullmatch(written)):
                parts += [text[start : reference.start], reference.name, "'s" * bool(anaphor[1])]
                start = reference.end
        return _unquoted("".join([*parts, text[start:end]]))

    def determiner(self, concept: Concept) -> str:
        """The function words just before a concept, which a statement needs to read well."""
        all_words, found = self.sentence.words, ""
        number = next(n for n, word in enumerate(all_words) if word.end > concept.start) - 1
        while number >= 0 and _determines(all_words[number]):
            word = all_words[number]
            form = self.resolved(word.start, word.end)
            form = form.lower() if form == word.form else form
            found = f"{form} {found}"
            number -= 1
        own_words = self.passage.text.startswith(concept.name.partition(" ")[0], concept.start)
        return found if own_words else ""

    def content_words(self, start: int, end: int) -> tuple[str, ...]:
        """Names stay whole, and so do negations."""
        found = []
        for number, word in enumerate(self.sentence.words):
            if start <= word.start < end:
                if reference := self.reference(number):
                    found += [reference.name] * (reference.start == word.start)
                elif word.form.lower() in NEGATIONS or _has_content(word.form, word.pos):
                    found.append(word.form)
        return tuple(found)

    def _chained(self, head: int) -> list[int]:
        """The "of" of "out of"."""
        is_preposition = self.sentence.words[head].pos == "ADP"
        below = [c for c in self.under(head, "prep") if is_preposition and c == head + 1]
        return [word for word in below if self.lower(word) in ("of", "to")]

    def _is_predicative(self, noun: int) -> bool:
        """A clause then says which is meant: it is *the firm* that built the bridge."""
        word = self.sentence.words[noun]
        if word.dep in ("pobj", "prep"):
            return self._is_predicative(word.head)
        return word.dep == "attr"

    def _modifies_next(self, head: int, name: Reference) -> bool:
        """Whatever the tree says, X heads neither "and X scientist" nor "led to X leaving"."""
        following = next((w for w in self.sentence.words[head:] if w.start >= name.end), None)
        tags = _CONTINUATIONS.get(self.sentence.words[head].dep, ())
        return following is not None and following.tag in tags

    def _is_whose(self, head: int) -> bool:
        return any(self.lower(word) == "whose" for word in self.under(head, "poss"))

    def _same_name(self, word: int, other: int) -> bool:
        return (reference := self.reference(word)) is not None and reference == self.reference(
            other
        )

    def _apposed(self, head: int) -> Reference | None:
        """The name in: its first album, Bleach."""
        word, apposed = self.sentence.words[head], self.under(head, "appos")
        if word.tag != "NN" or word.lemma in _NAMING or len(apposed) != 1:
            return None
        own, named = self.reference(head), self.reference(apposed[0])
        is_near = named and self.passage.text[word.end : named.start].count(" ") <= 2
        is_name = named and is_near and named.title and not named.name.islower()
        return named if is_name and (not own or own.name.islower()) else None

    def _is_extended(self, head: int, named: Reference) -> bool:
        """Its modifiers say which is meant: Apollo 11, a 13-inch MacBook, the name Genesis."""
        if any(self.lower(word) in _NAMING for word in self.under(head, "compound", "nmod")):
            return True
        numbers = (self.sentence.words[child] for child in self.under(head, "nummod"))
        is_one_of_many = any(self.lower(word) in ("a", "an") for word in self.under(head, "det"))
        is_open = is_one_of_many and not named.is_entity and named == self.reference(head)
        return is_open or any(number.start >= named.end for number in numbers)

    def _phrase(self, head: int) -> tuple[int, int]:
        """The head with its modifiers, less determiners and possessive pronouns."""
        all_words, found = self.sentence.words, [head]
        for word in found:
            for child in self.sentence.children[word]:
                dep, lower = all_words[child].dep, self.lower(child)
                modifies = dep in _MODIFIERS or (word != head and dep in ("advmod", "conj"))
                is_near = child < head or (dep == "nummod" and child == head + 1)
                if lower == "no" or (modifies and is_near and all_words[child].tag != "PRP$"):
                    found.append(child)
        spans = [(all_words[word].start, all_words[word].end) for word in found]
        spans += [(r.start, r.end) for word in found if (r := self.reference(word))]
        start, end = min(start for start, _ in spans), max(end for _, end in spans)
        # A hyphenated word stays whole, however the tree has split it.
        text = self.passage.text
        start -= len(re.split(r"[^\w-]", text[:start])[-1])
        return start, end + len(re.split(r"[^\w-]", text[end:])[0].rstrip("-"))

    def _completion(self, head: int, end: int, depth: int) -> Concept | None:
        """What a noun leaves open: plans *for a merger*, plans *to merge*."""
        all_words = self.sentence.words
        if all_words[head].lemma in _NAMING and (apposed := self.under(head, "appos")):
            return self.concept(apposed[0], _MOST_COMPLETIONS)
        for child in self.under(head, "prep", "acl", "relcl") if depth < _MOST_COMPLETIONS else ():
            start, last = self.branch(child)
            if self.passage.text.startswith("to ", start) and all_words[child].dep != "prep":
                return Concept(shortened(self.passage.text[start:last]), start, last)
            if start != end + 1:
                continue
            if all_words[child].dep != "prep" and self._is_predicative(head):
                return Concept(shortened(self.passage.text[start:last]), start, last)
            preposition, noun = self.preposition(child)
            if self.lower(child) == "of" or (preposition in _COMPLETING and not depth):
                found = (self.concept(n, depth + 1) for n in self.conjuncts(noun) if preposition)
                if parts := list(filter(None, found)):
                    names = listed([self.determiner(part) + part.name for part in parts])
                    return Concept(f"{preposition} {names}", start, max(end, parts[-1].end))
                return Concept(shortened(self.passage.text[start:last]), start, last)
        return None


def shortened(clause: str) -> str:
    """
    >>> shortened("to finish their second album, which they had begun in 1967")
    'to finish their second album'
    """
    main = re.split(r", (?:which|who|where)\b", clause)[0]
    return _unquoted(textwrap.shorten(main, _CLAUSE_WIDTH, placeholder="…"))


def listed(names: list[str], conjunction: str = "and") -> str:
    """
    >>> listed(["Ann", "Bob", "Cy"]), listed(["Ann"])
    ('Ann, Bob and Cy', 'Ann')
    """
    return f" {conjunction} ".join(filter(None, [", ".join(names[:-1]), names[-1]]))


def _determines(word: Word) -> bool:
    return word.tag in ("DT", "PDT", "PRP$") or word.dep == "nummod"


def _unquoted(text: str) -> str:
    """Without a quotation mark that has lost its partner."""
    return text.replace('"', "") if text.count('"') % 2 else text


def _has_content(form: str, pos: str) -> bool:
    return form.lower() not in FUNCTION_WORDS and pos not in _EMPTY

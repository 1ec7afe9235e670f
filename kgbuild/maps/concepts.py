"""What an argument is about, once its function words are gone (section 3.4 of the paper).

The paper drops those words before labelling. They are dropped afterwards here, because the parser
and the labeller both depend on them.
"""

import re
from dataclasses import dataclass

from kgbuild.language.word_lists import FUNCTION_WORDS, word_list, words
from kgbuild.maps.entity_map import Concept, Passage, Reference
from kgbuild.roles.sentence import ROOT, Sentence

NEGATIONS = word_list("maps.negations")

_MODIFIERS = words("compound amod nummod nmod quantmod poss npadvmod")
_NOUNS = words("NOUN PROPN NUM SYM X")
_NAMING = word_list("maps.naming")
_EMPTY = words("PUNCT PART AUX SPACE")
_RELATIVES = words("WDT WP")
_CONTINUATIONS = {"conj": ("NN", "NNS", "JJ"), "pobj": ("VBG",)}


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

    def concept(self, head: int) -> Concept | None:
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
        end = self._completed(head, end)
        name = self.resolved(start, end)
        is_named = reference and (reference.name == name or not reference.name.islower())
        title = reference.title if reference and is_named and end <= reference.end else ""
        return Concept(name, start, end, noun, title, reference.kind if reference else "")

    def resolved(self, start: int, end: int) -> str:
        """The text between two offsets, with names for "their" and "the band" where known."""
        text, parts = self.passage.text, []
        for reference in sorted(self.passage.references):
            if start <= reference.start < end:
                parts += [text[start : reference.start], self.called(reference)]
                start = reference.end
        return _unquoted("".join([*parts, text[start:end]]))

    def called(self, reference: Reference) -> str:
        """The name for a pronoun, "the band" or a surname. Other words stay the writer's own."""
        written = self.passage.text[reference.start : reference.end]
        word = next(word for word in self.sentence.words if word.end > reference.start)
        if word.tag == "PRP$" and word.end == reference.end:
            return f"{reference.name}'s" if reference.is_entity else written
        if written.lower() == f"the {reference.name.lower()}":
            return f"the {reference.name}"
        is_anaphor = word.tag == "PRP" or re.fullmatch("[Tt]he [a-z]+", written)
        is_surname = re.fullmatch(rf"(?:[A-Z][\w.]* ){{1,2}}{re.escape(written)}", reference.name)
        return reference.name if reference.is_entity or is_anaphor or is_surname else written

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
        if text[:end][-1].isdigit() and re.match(r", \d{4}\b", text[end:]):  # May 3, 1990
            end += len(", 1990")
        return start, end + len(re.split(r"[^\w-]", text[end:])[0].rstrip("-"))

    def _completed(self, head: int, end: int) -> int:
        """Where it ends with what its noun leaves open: the roster *of a label*."""
        for child in self.under(head, "prep"):
            preposition, noun = self.preposition(child)
            if preposition == "of" and self.sentence.words[child].start == end + 1:
                return max(end, self._phrase(noun)[1])
        return end


def _unquoted(text: str) -> str:
    """Without a quotation mark that has lost its partner."""
    return text.replace('"', "") if text.count('"') % 2 else text


def _has_content(form: str, pos: str) -> bool:
    return form.lower() not in FUNCTION_WORDS and pos not in _EMPTY

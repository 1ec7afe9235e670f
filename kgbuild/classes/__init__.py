"""What kind of thing each entity is, in a small hierarchy that is tied to WordNet."""

from kgbuild.classes.hierarchy import CLASSES, EXCLUSIVE, Hierarchy, top_class
from kgbuild.classes.nouns import phrase_class
from kgbuild.classes.titles import title_class

__all__ = ["CLASSES", "EXCLUSIVE", "Hierarchy", "phrase_class", "title_class", "top_class"]

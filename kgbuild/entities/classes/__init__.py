"""What kind of thing each entity is, in a small hierarchy that is tied to WordNet."""

from kgbuild.entities.classes.assign import assign_classes
from kgbuild.entities.classes.hierarchy import CLASSES, EXCLUSIVE, top_class
from kgbuild.entities.classes.nouns import phrase_class
from kgbuild.entities.classes.titles import title_class

__all__ = ["CLASSES", "EXCLUSIVE", "assign_classes", "phrase_class", "title_class", "top_class"]

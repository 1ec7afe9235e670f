"""The default method's synsets."""

from itertools import groupby

from kgbuild.relations.medoids import Mapper
from kgbuild.relations.naming import phrase_name
from kgbuild.relations.synset import Member, Synset, read_usages
from kgbuild.tables import Tables


def default_synsets(tables: Tables, mapper: Mapper) -> list[Synset]:
    return [
        Synset(phrase, phrase_name(phrase, value), [Member(usage) for usage in usages])
        for (phrase, value), usages in groupby(read_usages(tables), lambda u: (u.phrase, u.value))
    ]

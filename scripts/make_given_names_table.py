"""Make the table of given names from the name lists of Faker (MIT): pip install faker."""

import gzip
import re
from collections import defaultdict
from importlib import import_module

from kgbuild.language.given_names import TABLE

ENGLISH = "en_US en_GB en_IE en_NZ en_IN".split()
OTHERS = """cs_CZ da_DK de_DE de_AT de_CH en es_ES es_MX es_AR fi_FI fr_FR fr_BE fr_CA hr_HR hu_HU
it_IT nl_NL no_NO pl_PL pt_BR pt_PT ro_RO sl_SI sv_SE tr_TR""".split()


def genders(locales: list[str]) -> dict[str, str]:
    """Each name's gender by the lists' vote: m, f, or ? where it is close."""
    votes: defaultdict[str, list[str]] = defaultdict(list)
    for locale in locales:
        people = import_module(f"faker.providers.person.{locale}").Provider
        for gender, names in (("m", people.first_names_male), ("f", people.first_names_female)):
            for name in set(names):
                if re.fullmatch(r"[^\W\d_]{2,}", name):
                    votes[name].append(gender)
    return {
        name: next((g for g in "mf" if cast.count(g) > 0.7 * len(cast)), "?")
        for name, cast in votes.items()
    }


if __name__ == "__main__":
    table = genders(OTHERS) | genders(ENGLISH)
    lines = "".join(f"{name} {gender}\n" for name, gender in sorted(table.items()))
    TABLE.write_bytes(gzip.compress(lines.encode(), mtime=0))

"""The parts of a key, in SQL."""

from kgbuild.document import CONCEPTS, NAMES, USER_IDS

PREFERRED_WIKI = "enwiki"
"""Takes a title that several wikis share."""

KEY_MACROS = rf"""
    CREATE OR REPLACE MACRO key_space(key) AS split_part(key, ':', 1);
    CREATE OR REPLACE MACRO key_title(key) AS substr(key, strpos(key, ':') + 1);
    CREATE OR REPLACE MACRO is_name(key) AS starts_with(key, '{NAMES}:');
    CREATE OR REPLACE MACRO is_concept(key) AS starts_with(key, '{CONCEPTS}:');
    CREATE OR REPLACE MACRO is_wiki(key) AS
        key_space(key) NOT IN ('{NAMES}', '{CONCEPTS}', '{USER_IDS}', '');
    CREATE OR REPLACE MACRO unqualified(title) AS regexp_replace(title, ' \([^()]*\)$', '');
    CREATE OR REPLACE MACRO qualifier_of(title) AS regexp_extract(title, ' \(([^()]*)\)$', 1);
    CREATE OR REPLACE MACRO capitalised(words) AS upper(words[:1]) || words[2:];
"""

"""The parts of a key, in SQL."""

from kgbuild.document import CONCEPTS, NAMES, USER_IDS

PREFERRED_WIKI = "enwiki"
"""Takes a title that several wikis share."""

_PARTS = rf"""
    CREATE OR REPLACE MACRO key_space(key) AS split_part(key, ':', 1);
    CREATE OR REPLACE MACRO key_title(key) AS substr(key, strpos(key, ':') + 1);
    CREATE OR REPLACE MACRO is_name(key) AS starts_with(key, '{NAMES}:');
    CREATE OR REPLACE MACRO is_concept(key) AS starts_with(key, '{CONCEPTS}:');
    CREATE OR REPLACE MACRO is_wiki(key) AS
        key_space(key) NOT IN ('{NAMES}', '{CONCEPTS}', '{USER_IDS}', '');
    CREATE OR REPLACE MACRO unqualified(title) AS regexp_replace(title, ' \([^()]*\)$', '');
    CREATE OR REPLACE MACRO qualifier_of(title) AS regexp_extract(title, ' \(([^()]*)\)$', 1);
    CREATE OR REPLACE MACRO last_words(name) AS array_to_string(split(name, ' ')[-2:], ' ');
    CREATE OR REPLACE MACRO capitalised(words) AS upper(words[:1]) || words[2:];
"""

# One spelling for those that differ in case, accents and punctuation. Spaces count, since
# Al Kaline is not alkaline; so does all but the stops of a short word, since EDGE is not Edge.
_FOLDING = r"""
    CREATE OR REPLACE MACRO unpunctuated(name) AS trim(regexp_replace(
        replace(regexp_replace(name, '[''’]', '', 'g'), ' & ', ' and '), '[ .,_‐–—-]+', ' ', 'g'
    ));
    CREATE OR REPLACE MACRO folded(name) AS CASE
        WHEN length(replace(name, '.', '')) < 5 THEN replace(name, '.', '')
        WHEN regexp_full_match(name, '([A-Z]?[a-z]{2,} ?)+') THEN lower(name)  -- only for speed
        ELSE regexp_replace(regexp_replace(lower(strip_accents(unpunctuated(
                regexp_replace(name, '^U\.?S\.? ', 'United States ')
            ))),
            '\b([a-z]) ([a-z]) ([a-z])\b', '\1\2\3', 'g'), '\b([a-z]) ([a-z])\b', '\1\2', 'g')
    END;
"""

KEY_MACROS = _PARTS + _FOLDING

-- Macros that write Turtle's terms. Each gives NULL for NULL.

CREATE OR REPLACE MACRO iri(kind, name) AS '<' || base_iri() || kind || '/' || name || '>';

-- XML cannot hold control characters, and every syntax must hold the same triples.
-- U+FFFC stands for markup that could not be rendered.
CREATE OR REPLACE MACRO string(value) AS '"' || CASE
    WHEN regexp_matches(value, '["\\\x00-\x1f\x{fffc}\x{fffe}\x{ffff}]') THEN regexp_replace(
        regexp_replace(replace(value, chr(65532), '…'), '[\x00-\x1f\x{fffe}\x{ffff}]', ' ', 'g'),
        '["\\]', '\\\0', 'g')
    ELSE value
END || '"';

CREATE OR REPLACE MACRO english(value) AS string(value) || '@en';

-- The store drops idle zeros from numbers, so the dumps do too.
CREATE OR REPLACE MACRO number(value, datatype) AS string(
    regexp_replace(
        regexp_replace(value, '^\+?(-?)0*(\d)', '\1\2'), '\.0*$|(\.\d*[1-9])0+$', '\1')
) || '^^xsd:' || datatype;

CREATE OR REPLACE MACRO share(value) AS number(printf('%.4f', value), 'decimal');

-- A date has the type that its precision calls for, and a year of at least four digits.
CREATE OR REPLACE MACRO date_term(value) AS string(
    regexp_replace(regexp_replace(value, '^-?', '\0000'), '^(-?)0*(\d{4})', '\1\2')
) || '^^xsd:' || CASE
    WHEN regexp_full_match(value, '-?\d+') THEN 'gYear'
    WHEN regexp_full_match(value, '-?\d+-\d+') THEN 'gYearMonth'
    ELSE 'date'
END;

CREATE OR REPLACE MACRO literal(value, datatype) AS CASE
    WHEN datatype IN ('date', 'gYearMonth', 'gYear') THEN date_term(value)
    WHEN datatype = 'string' THEN string(value)
    ELSE number(value, datatype)
END;

-- One predicate and object of a description. concat() skips those that are NULL.
CREATE OR REPLACE MACRO has(predicate, object) AS ' ' || predicate || ' ' || object || ' ;';

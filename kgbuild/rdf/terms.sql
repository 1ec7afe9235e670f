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

-- A year or a month is published as its first day, with its precision beside it: values of
-- xsd:gYear would silently drop out of every comparison with an xsd:date.
CREATE OR REPLACE MACRO is_date(datatype) AS datatype IN ('date', 'gYearMonth', 'gYear');

CREATE OR REPLACE MACRO date_precision(value) AS CASE
    WHEN regexp_full_match(value, '-?\d+') THEN 'year'
    WHEN regexp_full_match(value, '-?\d+-\d+') THEN 'month'
END;

CREATE OR REPLACE MACRO first_day(value) AS string(
    regexp_replace(regexp_replace(value, '^-?', '\0000'), '^(-?)0*(\d{4})', '\1\2')
    || CASE date_precision(value) WHEN 'year' THEN '-01-01' WHEN 'month' THEN '-01' ELSE '' END
) || '^^xsd:date';

CREATE OR REPLACE MACRO literal(value, datatype) AS
    if(is_date(datatype), first_day(value), number(value, datatype));

-- One predicate and object of a description. concat() skips those that are NULL.
CREATE OR REPLACE MACRO has(predicate, object) AS ' ' || predicate || ' ' || object || ' ;';

-- The explorer's own tables: joined and sorted once, so that a page needs only filters.

-- Names are looked up in it, and its file would be unpacked each time.
CREATE TABLE held_entities AS FROM entities;
CREATE OR REPLACE VIEW entities AS FROM held_entities;

CREATE TABLE lineages AS
WITH RECURSIVE lineage(class, path) AS (
    SELECT name, [name] FROM classes WHERE coalesce(parent, umbrella) IS NULL
    UNION SELECT name, list_append(path, name)
    FROM classes JOIN lineage ON coalesce(parent, umbrella) = class
) FROM lineage;

CREATE TABLE nodes AS
WITH degrees AS (
    SELECT key, count(*) AS facts
    FROM (SELECT unnest([subject, object]) AS key FROM facts) GROUP BY key
)
SELECT key, replace(title, '_', ' ') AS name, iri, class, coalesce(facts, 0) AS facts,
    {'title': title, 'label': entities.label, 'kind': classes.label,
     'classes': array_to_string(path, ' ')} AS node
FROM entities LEFT JOIN degrees USING (key) LEFT JOIN entity_classes ON entity = key
LEFT JOIN lineages USING (class) LEFT JOIN classes ON classes.name = class
ORDER BY 2;

CREATE TABLE class_sizes AS
WITH sizes AS (
    SELECT name, count(*) AS entities
    FROM (SELECT unnest(path) AS name FROM nodes JOIN lineages USING (class)) GROUP BY name
)
SELECT name, label, path[-2] AS parent, classes.parent IS NULL AS is_top, definition, path, coalesce(entities, 0) AS entities
FROM classes JOIN lineages ON class = name LEFT JOIN sizes USING (name);

CREATE TABLE sources AS
SELECT id, coalesce(hidden.name, id) AS name, coalesce(hidden.title, documents.title) AS title,
    url, private, subject, abstract, short_description
FROM documents LEFT JOIN hidden USING (id) ORDER BY subject;

-- One row for each sentence of each document, however many readers found the fact there.
CREATE TABLE quotes AS
SELECT fact, sentence, origin, phrase, time, until, qualifier, places.node AS place, private,
    sources.name AS source, title, url,
    dense_rank() OVER (PARTITION BY fact ORDER BY turn, best DESC, sentence) AS rank
FROM (
    SELECT *, dense_rank() OVER (PARTITION BY fact, origin ORDER BY best DESC, sentence) AS turn
    FROM (
        SELECT fact, document, sentence, min(origin) AS origin,
            arg_max(phrase, (confidence, id)) AS phrase, max(time) AS time, max(until) AS until,
            max(qualifier) AS qualifier, max(place) AS place,
            max(max(confidence)) OVER (PARTITION BY fact, sentence) AS best
        FROM (FROM evidence UNION ALL FROM claim_evidence) GROUP BY fact, document, sentence
    )
) JOIN sources ON id = document
LEFT JOIN nodes places ON places.key = place
ORDER BY fact, rank;

-- Facts, and claims, which have a kind.
CREATE TABLE listed AS
SELECT id, subject AS subject_key, if(datatype IS NULL, object, NULL) AS object_key, relation,
    relations.label, unit, subjects.node AS subject, objects.node AS object,
    if(datatype IS NULL, NULL, told.object) AS value, datatype, confidence, kind, claimant,
    pieces, origins,
    md5_number_lower(told.subject || chr(31) || told.object) AS pair,
    md5_number_lower(told.object || chr(31) || told.subject) AS backward_pair,
    -- The best attested first, and among those, the facts about the best-known entities.
    row_number() OVER (
        ORDER BY pieces DESC, round(confidence, 1) DESC,
            subjects.facts + coalesce(objects.facts, 0) DESC, id
    ) AS rank
FROM (FROM facts UNION ALL BY NAME FROM claims) told JOIN relations ON relations.name = relation
JOIN (
    SELECT fact AS id, max(rank) AS pieces, list_sort(list(DISTINCT origin)) AS origins
    FROM quotes GROUP BY fact
) USING (id)
JOIN nodes subjects ON subjects.key = told.subject
LEFT JOIN nodes objects ON objects.key = told.object AND datatype IS NULL
ORDER BY subject_key;

-- The explorer's own tables: joined and sorted once, so that a page needs only filters.

CREATE TABLE nodes AS
WITH RECURSIVE tops(class, top) AS (
    SELECT name, name FROM classes WHERE parent IS NULL
    UNION SELECT name, top FROM classes JOIN tops ON parent = class
), degrees AS (
    SELECT key, count(*) AS facts
    FROM (SELECT unnest([subject, object]) AS key FROM facts) GROUP BY key
)
SELECT key, replace(title, '_', ' ') AS name, class, coalesce(facts, 0) AS facts,
    {'title': title, 'label': entities.label, 'kind': classes.label, 'top': top} AS node
FROM entities LEFT JOIN degrees USING (key) LEFT JOIN entity_classes ON entity = key
LEFT JOIN tops USING (class) LEFT JOIN classes ON classes.name = class
ORDER BY 2;

CREATE TABLE listed AS
SELECT id, subject AS subject_key, if(datatype IS NULL, object, NULL) AS object_key, relation,
    relations.label, is_symmetric, subjects.node AS subject, objects.node AS object,
    if(datatype IS NULL, NULL, facts.object) AS value, datatype, confidence, pieces,
    -- The best attested first, and among those, the facts about the best-known entities.
    row_number() OVER (
        ORDER BY pieces DESC, round(confidence, 1) DESC,
            subjects.facts + coalesce(objects.facts, 0) DESC, id
    ) AS rank
FROM facts JOIN relations ON relations.name = relation
JOIN (SELECT fact AS id, count(*) AS pieces FROM evidence GROUP BY fact) USING (id)
JOIN nodes subjects ON subjects.key = facts.subject
LEFT JOIN nodes objects ON objects.key = facts.object AND datatype IS NULL
ORDER BY subject_key;

CREATE TABLE quotes AS
SELECT fact, phrase, sentence, private, time, places.node AS place, confidence,
    replace(document, '_', ' ') AS source_name, document AS source, title, url,
    row_number() OVER (PARTITION BY fact ORDER BY confidence DESC, evidence.id) AS rank
FROM evidence JOIN documents ON documents.id = document
LEFT JOIN nodes places ON places.key = place
ORDER BY fact, rank;

CREATE TABLE class_sizes AS
WITH RECURSIVE lineage(class, path) AS (
    SELECT name, [name] FROM classes WHERE parent IS NULL
    UNION SELECT name, list_append(path, name) FROM classes JOIN lineage ON parent = class
), sizes AS (
    SELECT name, count(*) AS entities
    FROM (SELECT unnest(path) AS name FROM nodes JOIN lineage USING (class)) GROUP BY name
)
SELECT name, label, parent, wordnet, path, coalesce(entities, 0) AS entities
FROM classes JOIN lineage ON class = name LEFT JOIN sizes USING (name);

-- Each fact and claim once for each of its entities, with its heading as that entity would put it.
CREATE TABLE sides AS
WITH named AS (SELECT key, folded(node.label) AS words FROM nodes),
worded AS (
    SELECT name AS relation, heading, turned, forward, backward, folded(label) AS own_words,
        folded(forward) AS forward_words, folded(backward) AS backward_words
    FROM relations LEFT JOIN headings ON relation = name
), ends AS (
    SELECT *, subject_key AS key, true AS is_subject, coalesce(object_key, value) AS other
    FROM listed
    UNION ALL SELECT *, object_key, false, subject_key FROM listed WHERE object_key != subject_key
)
SELECT ends.key, id, rank, pieces, other, heading, kind IS NOT NULL AS is_claim,
    list_contains(origins, 'infobox') AS is_boxed,
    is_subject != turned OR (forward = backward) IS TRUE AS outgoing,
    if(is_claim, NULL, if(outgoing, forward, backward)) AS wording,
    concat(if(outgoing, forward_words, backward_words), own_words, ' ', named.words, lower(value))
        AS words
FROM ends JOIN worded USING (relation) LEFT JOIN named ON named.key = other
ORDER BY ends.key;

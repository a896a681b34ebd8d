-- Counts by issue number, at two rows written a result. D1 charges for each row and each index entry.
-- Until the new Worker is deployed, the running one answers 503, and results wait in the widgets.

-- `series` is "game:guess:en" or "list:" and a list-id. `position` is a day, or 1,000,000 more than an issue's number.
-- An issue's `day` is that of its first result. `counts` is a JSON object from a score, or "lost", to the number of results.
CREATE TABLE puzzles (
  series TEXT NOT NULL,
  position INTEGER NOT NULL,
  day INTEGER NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (series, position)
) WITHOUT ROWID;
INSERT INTO puzzles SELECT 'game:' || game || ':' || lang, day, day, counts FROM days;
INSERT INTO puzzles SELECT 'list:' || list, day, day, counts FROM issues;

-- The sum of a series' puzzles before a position. It saves reading them, and the Worker makes it when it is needed.
CREATE TABLE subtotals (
  series TEXT NOT NULL PRIMARY KEY,
  ends_before INTEGER NOT NULL,
  counts TEXT NOT NULL
) WITHOUT ROWID;

-- The results that could still be sent again. Ids with the same two last digits and the same last day share a row,
-- so that one deletion serves them all. Nothing here leads to a score.
CREATE TABLE counted (
  ending TEXT NOT NULL,
  last_day INTEGER NOT NULL,
  ids TEXT NOT NULL,
  PRIMARY KEY (ending, last_day)
) WITHOUT ROWID;
INSERT INTO counted SELECT substr(id, -2), day, group_concat(id, ' ') FROM ids GROUP BY 1, 2;

-- Lists that are never deleted, and the latest of the others. lists.ts has the rules.
CREATE TABLE kept_lists (place INTEGER PRIMARY KEY, series TEXT NOT NULL UNIQUE);
CREATE TABLE new_lists (place INTEGER PRIMARY KEY, series TEXT NOT NULL UNIQUE);
INSERT INTO kept_lists (series) SELECT 'list:' || list FROM lists;

DROP TABLE days;
DROP TABLE totals;
DROP TABLE issues;
DROP TABLE lists;
DROP TABLE ids;

-- Publishers' own lists. This only adds tables, so the Worker that is running goes on working.
-- `list` is the publisher's list-id. A list is one puzzle in every language, so it has no `lang`.

CREATE TABLE issues (
  list TEXT NOT NULL,
  day INTEGER NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (list, day)
) WITHOUT ROWID;

-- One row for each list, with its counts over all issues. The number of rows is bounded.
CREATE TABLE lists (
  list TEXT NOT NULL PRIMARY KEY,
  counts TEXT NOT NULL
) WITHOUT ROWID;

-- A dump of a database that the service wrote at commit eed9091, on 2027-01-02. Never edit it.
CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE);
INSERT INTO d1_migrations VALUES (1, '0001_counts.sql');
INSERT INTO d1_migrations VALUES (2, '0002_lists.sql');
CREATE TABLE days (
  game TEXT NOT NULL,
  lang TEXT NOT NULL,
  day INTEGER NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (game, lang, day)
) WITHOUT ROWID;
INSERT INTO days VALUES ('guess', 'en', 365, '{"2":1}');
INSERT INTO days VALUES ('guess', 'en', 366, '{"3":1,"4":1,"lost":1}');
INSERT INTO days VALUES ('guess', 'fr', 366, '{"5":1}');
INSERT INTO days VALUES ('ladder', 'en', 366, '{"0":1}');
CREATE TABLE totals (
  game TEXT NOT NULL,
  lang TEXT NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (game, lang)
) WITHOUT ROWID;
INSERT INTO totals VALUES ('guess', 'en', '{"3":1,"4":1,"lost":1,"2":1}');
INSERT INTO totals VALUES ('guess', 'fr', '{"5":1}');
INSERT INTO totals VALUES ('ladder', 'en', '{"0":1}');
CREATE TABLE ids (
  id TEXT NOT NULL PRIMARY KEY,
  day INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO ids VALUES ('1c9f60f8-6b00-4209-a079-6606274afd4c', 397);
INSERT INTO ids VALUES ('224c6ba1-1b95-45f7-bff9-5bda4d27fb56', 397);
INSERT INTO ids VALUES ('352a439c-93d5-4482-bfcd-3bb39ca222d3', 397);
INSERT INTO ids VALUES ('3f67dea2-6ca4-41e3-9670-ebd378274b49', 397);
INSERT INTO ids VALUES ('4b3cdeae-f3e8-4297-a9b2-638aee767163', 366);
INSERT INTO ids VALUES ('7e675364-5b03-4822-b11d-368033c471cf', 366);
INSERT INTO ids VALUES ('8389f6e5-9ac4-4d1b-a125-d60dfadd4f61', 366);
INSERT INTO ids VALUES ('8cbe38b8-bac9-42fe-9e43-7e47e74076f5', 397);
INSERT INTO ids VALUES ('95f3d2fa-d4e7-46fa-987d-8c7bb11cc35c', 366);
INSERT INTO ids VALUES ('a951cf9c-e7ba-41e0-afab-5924aec4bb25', 366);
INSERT INTO ids VALUES ('d8dcfe08-f7c6-45db-b074-8e88486b6994', 365);
INSERT INTO ids VALUES ('fbf8fc60-130a-4b5c-8ca8-2407cc4d9198', 397);
CREATE TABLE issues (
  list TEXT NOT NULL,
  day INTEGER NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (list, day)
) WITHOUT ROWID;
INSERT INTO issues VALUES ('l’été; d''Anaïs', 366, '{"1":1}');
INSERT INTO issues VALUES ('orchard', 296, '{"6":1}');
INSERT INTO issues VALUES ('orchard', 359, '{"4":2}');
INSERT INTO issues VALUES ('orchard', 366, '{"2":1,"lost":1}');
CREATE TABLE lists (
  list TEXT NOT NULL PRIMARY KEY,
  counts TEXT NOT NULL
) WITHOUT ROWID;
INSERT INTO lists VALUES ('l’été; d''Anaïs', '{"1":1}');
INSERT INTO lists VALUES ('orchard', '{"2":1,"lost":1,"4":2,"6":1}');

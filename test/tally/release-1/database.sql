-- A dump of a database that release 1.0.0 of the service wrote on 2026-12-25. Never edit it.
CREATE TABLE d1_migrations (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE);
INSERT INTO d1_migrations VALUES (1, '0001_counts.sql');
CREATE TABLE days (
  game TEXT NOT NULL,
  lang TEXT NOT NULL,
  day INTEGER NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (game, lang, day)
) WITHOUT ROWID;
INSERT INTO days VALUES ('guess', 'en', 357, '{"4":1,"lost":1,"6":1}');
INSERT INTO days VALUES ('guess', 'en', 358, '{"3":1,"4":1,"2":1}');
INSERT INTO days VALUES ('guess', 'fr', 357, '{"4":1}');
INSERT INTO days VALUES ('guess', 'fr', 358, '{"5":1}');
INSERT INTO days VALUES ('ladder', 'en', 358, '{"0":1,"2":1,"lost":1,"7":1}');
INSERT INTO days VALUES ('squares', 'en', 358, '{"18":1,"14":1,"9":1}');
CREATE TABLE totals (
  game TEXT NOT NULL,
  lang TEXT NOT NULL,
  counts TEXT NOT NULL,
  PRIMARY KEY (game, lang)
) WITHOUT ROWID;
INSERT INTO totals VALUES ('guess', 'en', '{"3":1,"4":2,"lost":1,"2":1,"6":1}');
INSERT INTO totals VALUES ('guess', 'fr', '{"5":1,"4":1}');
INSERT INTO totals VALUES ('ladder', 'en', '{"0":1,"2":1,"lost":1,"7":1}');
INSERT INTO totals VALUES ('squares', 'en', '{"18":1,"14":1,"9":1}');
CREATE TABLE ids (
  id TEXT NOT NULL PRIMARY KEY,
  day INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO ids VALUES ('01b37cad-d536-418a-b1e3-b0561743049d', 358);
INSERT INTO ids VALUES ('0c6c99c0-fa9f-4a0c-8a3e-7bd3b84c3deb', 358);
INSERT INTO ids VALUES ('1b732fdc-187e-4a99-b2e4-ae8c70cbd24d', 358);
INSERT INTO ids VALUES ('37f576d4-b4f6-47b4-9680-774ff08c83d1', 358);
INSERT INTO ids VALUES ('547865d1-455f-4bb2-99e8-8aece616f14d', 358);
INSERT INTO ids VALUES ('5fde2fee-8c84-4841-81ad-74b06dab18b0', 357);
INSERT INTO ids VALUES ('61da1f33-f5e0-45fe-bb32-6d1a044bd5cf', 357);
INSERT INTO ids VALUES ('692aa253-9cbc-4689-8b44-679c8822bce1', 358);
INSERT INTO ids VALUES ('7da17fae-eec7-49ca-9af0-2c2b9bfdf4a9', 358);
INSERT INTO ids VALUES ('81a9355b-4ca8-4842-b9dd-30d86c6f6b19', 358);
INSERT INTO ids VALUES ('c57527a6-3861-4ed2-8c70-e5149d95f232', 358);
INSERT INTO ids VALUES ('c6012916-0076-4597-926c-bbe3e1d03436', 358);
INSERT INTO ids VALUES ('d3f38490-9b44-469b-a10b-a838fe3a8613', 357);
INSERT INTO ids VALUES ('dcebb0e7-5e62-42ab-b6c0-04a2216ac74f', 357);
INSERT INTO ids VALUES ('e0643643-2c01-4149-99d8-5b66202c8938', 358);

-- What SQLite's migrations do. The tests run this on SQLite too, and compare.
PRAGMA foreign_keys = OFF;
CREATE TABLE [Play List] ([Id] INTEGER NOT NULL, 'name' NVARCHAR(120), anything, key TEXT DEFAULT "none",
  plays UNSIGNED BIG INT DEFAULT (0), made DATETIME DEFAULT (datetime('now')),
  CONSTRAINT [PK] PRIMARY KEY ([Id]) UNIQUE (key) ON CONFLICT REPLACE);
CREATE TABLE track (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, dropped INT);
CREATE TRIGGER touch AFTER UPDATE ON track BEGIN UPDATE track SET title = 'a;b'; SELECT 1; END;
DROP TRIGGER touch;

CREATE TABLE "new_track" (list INT NOT NULL REFERENCES [Play List], position INT NOT NULL, title TEXT,
  PRIMARY KEY (position, list)) WITHOUT ROWID;
INSERT INTO new_track SELECT id, id, title FROM track;
DROP TABLE track;
ALTER TABLE "new_track" RENAME TO "track";
ALTER TABLE track ADD seconds REAL NOT NULL DEFAULT 0;
ALTER TABLE track RENAME COLUMN title TO name;
ALTER TABLE [Play List] DROP COLUMN anything;

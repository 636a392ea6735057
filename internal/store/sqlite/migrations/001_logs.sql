-- +goose Up

-- Times are milliseconds since 1970.
CREATE TABLE logs (
    id   TEXT PRIMARY KEY,
    head INTEGER NOT NULL,
    code TEXT,
    due  INTEGER
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX logs_by_code ON logs (code) WHERE code IS NOT NULL;
CREATE INDEX logs_by_due ON logs (due) WHERE due IS NOT NULL;

-- With a rowid, events go to the end of the file however many logs there are.
CREATE TABLE events (
    log  TEXT NOT NULL,
    seq  INTEGER NOT NULL,
    data BLOB NOT NULL,
    note BLOB,
    UNIQUE (log, seq)
) STRICT;

CREATE TABLE nodes (
    id   TEXT PRIMARY KEY,
    seen INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE visits (
    log     TEXT NOT NULL,
    visitor INTEGER NOT NULL,
    node    TEXT NOT NULL,
    ended   INTEGER,
    PRIMARY KEY (log, visitor, node)
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_by_end ON visits (ended, node);

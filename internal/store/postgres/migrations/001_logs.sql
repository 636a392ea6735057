-- +goose Up

-- Times are milliseconds since 1970. Ids sort as bytes, whatever the database's locale.
CREATE TABLE logs (
    id   text COLLATE "C" PRIMARY KEY,
    head integer NOT NULL,
    code text COLLATE "C",
    due  bigint
) WITH (fillfactor = 70);
CREATE UNIQUE INDEX logs_by_code ON logs (code) WHERE code IS NOT NULL;
CREATE INDEX logs_by_due ON logs (due) WHERE due IS NOT NULL;

CREATE TABLE events (
    log  text COLLATE "C" NOT NULL,
    seq  integer NOT NULL,
    data bytea NOT NULL,
    note bytea,
    PRIMARY KEY (log, seq)
);

CREATE TABLE nodes (
    id   text COLLATE "C" PRIMARY KEY,
    seen bigint NOT NULL
);

CREATE TABLE visits (
    log     text COLLATE "C" NOT NULL,
    visitor integer NOT NULL,
    node    text COLLATE "C" NOT NULL,
    ended   bigint,
    PRIMARY KEY (log, visitor, node)
);
CREATE INDEX visits_by_end ON visits (ended, node);

-- +goose Up

ALTER TABLE journal ADD COLUMN about TEXT NOT NULL DEFAULT '[]'; -- JSON: the characters that it names
ALTER TABLE journal ADD COLUMN highlights TEXT NOT NULL DEFAULT ''; -- JSON, for the recap

-- The index of journal.about, which the triggers keep. An entry has a row for
-- the GM's log, and a second, open one if it names the character to the table.
CREATE TABLE journal_about (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL,
    subject  TEXT NOT NULL,
    open     INTEGER NOT NULL,
    number   INTEGER NOT NULL,
    PRIMARY KEY (guild, campaign, subject, open, number)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER journal_about_added AFTER INSERT ON journal WHEN NEW.about <> '[]' BEGIN
    INSERT OR IGNORE INTO journal_about
    SELECT NEW.guild, NEW.campaign, value ->> 'id', 0, NEW.number FROM json_each(NEW.about)
    UNION ALL
    SELECT NEW.guild, NEW.campaign, value ->> 'id', 1, NEW.number FROM json_each(NEW.about) WHERE value ->> 'open';
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER journal_about_deleted AFTER DELETE ON journal WHEN OLD.about <> '[]' BEGIN
    DELETE FROM journal_about WHERE guild = OLD.guild AND campaign = OLD.campaign AND number = OLD.number
        AND open IN (0, 1) AND subject IN (SELECT value ->> 'id' FROM json_each(OLD.about));
END;
-- +goose StatementEnd

-- Earlier entries go by the names that the characters have now.
UPDATE journal SET about = (
    SELECT json_group_array(json_object('id', id, 'open', json(iif(NOT secret AND instr(open_text, name), 'true', 'false'))))
    FROM records
    WHERE records.guild = journal.guild AND records.campaign = journal.campaign AND kind = 'character'
        AND (instr(open_text, name) OR instr(secret_text, name))
);
INSERT INTO journal_about
SELECT guild, campaign, value ->> 'id', 0, number FROM journal, json_each(about)
UNION ALL
SELECT guild, campaign, value ->> 'id', 1, number FROM journal, json_each(about) WHERE value ->> 'open';

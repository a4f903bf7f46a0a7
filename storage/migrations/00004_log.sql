-- +goose Up

ALTER TABLE journal ADD COLUMN about TEXT NOT NULL DEFAULT '[]'; -- JSON: the characters that it names
ALTER TABLE journal ADD COLUMN highlights TEXT NOT NULL DEFAULT ''; -- JSON, for the recap

-- The index of journal.about, which the triggers keep.
CREATE TABLE journal_about (
    guild    TEXT NOT NULL,
    campaign TEXT NOT NULL,
    subject  TEXT NOT NULL,
    number   INTEGER NOT NULL,
    open     INTEGER NOT NULL, -- the entry names the character to the table
    PRIMARY KEY (guild, campaign, subject, number)
) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER journal_about_added AFTER INSERT ON journal WHEN NEW.about <> '[]' BEGIN
    INSERT OR IGNORE INTO journal_about
    SELECT NEW.guild, NEW.campaign, value ->> 'id', NEW.number, value ->> 'open' IS TRUE FROM json_each(NEW.about);
END;
-- +goose StatementEnd

-- +goose StatementBegin
CREATE TRIGGER journal_about_deleted AFTER DELETE ON journal WHEN OLD.about <> '[]' BEGIN
    DELETE FROM journal_about WHERE guild = OLD.guild AND campaign = OLD.campaign AND number = OLD.number
        AND subject IN (SELECT value ->> 'id' FROM json_each(OLD.about));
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
SELECT guild, campaign, value ->> 'id', number, value ->> 'open' IS TRUE FROM journal, json_each(about);

-- +goose Up

-- Only a campaign's newest 2,000 entries can be undone. They are found without
-- this index, which cost every write one more page.
UPDATE journal SET status = 'noted', touches = 'null'
WHERE status = 'standing' AND number <= (
    SELECT max(number) - 2000 FROM journal AS own WHERE own.guild = journal.guild AND own.campaign = journal.campaign
);
DROP INDEX journal_standing;

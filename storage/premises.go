package storage

import (
	"errors"
	"slices"
)

// ErrOvertaken means that another process has written in the guild since a write began. Nothing of it was saved.
var ErrOvertaken = errors.New("another process has written in the guild meanwhile")

// premises is how things stood when a write was planned. A guild's writes take turns within a process,
// so only another process on the same file can have changed them since.
type premises struct {
	outsideCommits int64              // as the writer had counted them
	lastEntries    map[CampaignID]int // any action adds one
	changes        []*change
}

func (p *plan) premises(outsideCommits int64) premises {
	inErased := func(c *change) bool { return p.erased[c.Campaign] } // how those were is not known
	return premises{outsideCommits, p.newestStored, slices.DeleteFunc(slices.Clone(p.changed), inErased)}
}

// check returns ErrOvertaken unless they still hold.
func (p premises) check(writer *writer, guild GuildID) error {
	if writer.outsideCommits.Load() == p.outsideCommits {
		return nil
	}
	long, err := longWriteOf(writer.link, guild)
	if err != nil {
		return err
	}
	if long.exists {
		return ErrOvertaken
	}
	return newTx(writer.link, guild).run(p.compare)
}

func (p premises) compare(now *Tx) error {
	for campaign, number := range p.lastEntries {
		if now.In(campaign).NewestNumber() != number {
			return ErrOvertaken
		}
	}
	for _, c := range p.changes {
		if now.readRow(c.address).checksum() != c.was.checksum() {
			return ErrOvertaken
		}
	}
	return nil
}

package storage

import "slices"

// plan is all that a write is to do, worked out before any of it is done.
type plan struct {
	statements []statement // they come before the changes

	changes map[address]*change
	changed []*change // in order
	erased  map[CampaignID]bool

	newest       map[CampaignID]int // the last entry's number, where that changes
	newestStored map[CampaignID]int // the same as it was found, where it was asked for
	erases       bool               // what it deletes must leave the WAL too
}

// change takes a record from how it is stored to how it is to be. A nil row is no record.
type change struct {
	address
	was, now *row
}

type statement struct {
	query  string
	args   []any
	weight int  // about the bytes that it writes or frees
	repeat bool // it is run until it changes nothing
}

const (
	briefWeight     = 3 << 20 // the most that a write saves in one commit
	stepWeight      = 1 << 20 // what each commit of a larger one takes on, so that the writer is soon free again
	statementWeight = 2 << 10 // what any statement costs, as if it were bytes
)

func newStatement(replaced int, query string, args ...any) statement {
	weight := statementWeight + replaced
	for _, arg := range args {
		switch text := arg.(type) {
		case string:
			weight += len(text)
		case []byte:
			weight += len(text)
		}
	}
	return statement{query: query, args: args, weight: weight}
}

func (p *plan) empty() bool { return p.statements == nil && p.changed == nil }

// exec plans a statement. Records are changed by writeRow alone.
func (tx *Tx) exec(query string, args ...any) { tx.execReplacing(0, query, args...) }

// execReplacing is exec for a statement that replaces or deletes about so many bytes.
func (tx *Tx) execReplacing(replaced int, query string, args ...any) {
	tx.plan.statements = append(tx.plan.statements, newStatement(replaced, query, args...))
}

// writeRow plans a record's change from how readRow has it.
func (tx *Tx) writeRow(at address, was, now *row) {
	p := &tx.plan
	if earlier := p.changes[at]; earlier != nil {
		earlier.now = now
		return
	}
	if p.changes == nil {
		p.changes = map[address]*change{}
	}
	c := &change{at, was, now}
	p.changes[at] = c
	p.changed = append(p.changed, c)
}

// row returns the record as the plan leaves it. If planned is false, the plan does not touch it.
func (p *plan) row(at address) (r *row, planned bool) {
	if c := p.changes[at]; c != nil {
		return c.now, true
	}
	return nil, p.erased[at.Campaign]
}

func (p *plan) noteErased(campaign CampaignID) {
	if p.erased == nil {
		p.erased = map[CampaignID]bool{}
	}
	p.erased[campaign] = true
	p.noteNewest(campaign, 0)
	for _, c := range p.changed {
		if c.Campaign == campaign {
			c.was, c.now = nil, nil
		}
	}
}

func (p *plan) noteNewest(campaign CampaignID, number int) {
	if p.newest == nil {
		p.newest = map[CampaignID]int{}
	}
	p.newest[campaign] = number
}

func (p *plan) noteNewestStored(campaign CampaignID, number int) {
	if p.newestStored == nil {
		p.newestStored = map[CampaignID]int{}
	}
	p.newestStored[campaign] = number
}

// nameSlot is what the index records_by_name lets one record have.
type nameSlot struct {
	campaign  CampaignID
	kind, key string
	unowned   bool
}

func slotOf(at address, r *row) nameSlot {
	if r == nil || r.Key == "" {
		return nameSlot{}
	}
	return nameSlot{at.Campaign, at.Kind, r.Key, r.Owner == ""}
}

// recordStatements first removes each record that gives up a name, since another may be taking it.
func (p *plan) recordStatements(guild GuildID) []statement {
	var removals, writes []statement
	for _, c := range p.changed {
		was, now := c.was, c.now
		if was != nil && (now == nil || slotOf(c.address, was) != slotOf(c.address, now)) {
			removals = append(removals, newStatement(len(was.Body), `DELETE FROM records`+atAddress, guild, c.Campaign, c.Kind, c.ID))
		}
		switch {
		case now == nil:
		case was != nil && was.Label == now.Label: // which leaves the indexes alone
			writes = append(writes, newStatement(0, `UPDATE records SET body = CAST(? AS TEXT)`+atAddress,
				[]byte(now.Body), guild, c.Campaign, c.Kind, c.ID))
		default:
			writes = append(writes, newStatement(0, `INSERT INTO records VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, CAST(?10 AS TEXT))
				ON CONFLICT (guild, campaign, kind, id)
				DO UPDATE SET name = ?5, name_key = ?6, owner = ?7, secret = ?8, size = ?9, body = excluded.body`,
				guild, c.Campaign, c.Kind, c.ID, now.Name, now.Key, now.Owner, now.Secret, now.Size, []byte(now.Body)))
		}
	}
	return append(removals, writes...)
}

// step is the statements of one commit. One that repeats is alone in its step, which may take many.
type step []statement

func (s step) repeats() bool { return s[0].repeat }

func (p *plan) steps(guild GuildID) (all []step) {
	room := 0
	for _, s := range slices.Concat(p.statements, p.recordStatements(guild)) {
		if room <= 0 || s.repeat {
			all = append(all, nil)
			room = stepWeight
		}
		all[len(all)-1] = append(all[len(all)-1], s)
		room -= s.weight
		if s.repeat {
			room = 0
		}
	}
	return all
}

// fitOneCommit is true of a single step, however large: storing that first would only double its work.
func fitOneCommit(steps []step) bool {
	weight := 0
	for _, step := range steps {
		if step.repeats() {
			return false
		}
		for _, s := range step {
			weight += s.weight
		}
	}
	return len(steps) <= 1 || weight <= briefWeight
}

// checkNames finds ahead of time what records_by_name would refuse.
func (tx *Tx) checkNames() error {
	taken := map[nameSlot]bool{}
	for _, c := range tx.plan.changed {
		slot := slotOf(c.address, c.now)
		if slot.key == "" {
			continue
		}
		if taken[slot] {
			return ErrNameTaken
		}
		taken[slot] = true
		if slot == slotOf(c.address, c.was) || tx.plan.erased[c.Campaign] {
			continue
		}
		holder := address{Campaign: c.Campaign, Kind: c.Kind}
		held := tx.one(`SELECT id FROM records INDEXED BY records_by_name`+ofKind+
			`AND name_key <> '' AND name_key = ?4 AND (owner = '') = ?5`,
			[]any{tx.guild, c.Campaign, c.Kind, slot.key, slot.unowned}, &holder.ID)
		if held && tx.plan.changes[holder] == nil {
			return ErrNameTaken
		}
	}
	return nil
}

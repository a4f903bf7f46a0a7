package warps

// Affairs is what the whole table keeps track of, as it stood at one moment.
type Affairs struct {
	calendar Calendar
	rolls    map[Token]int // the attempts made at each Task
}

// Affairs returns them as they stand now.
func (g *Game) Affairs() Affairs {
	a := Affairs{g.Calendar(), map[Token]int{}}
	for _, t := range g.Tasks() {
		a.rolls[t.ID] = len(t.Rollers)
	}
	return a
}

// Redated is the calendar as an undo has put it back.
type Redated Dated

// ReportSince reports the date and the Tasks that are no longer as they were.
func (g *Game) ReportSince(was Affairs) {
	if now := g.Calendar(); now.Today != was.calendar.Today || now.Hour != was.calendar.Hour {
		g.report(Redated{Calendar: now})
	}
	for _, t := range g.Tasks() {
		if rolls, listed := was.rolls[t.ID]; !listed || rolls != len(t.Rollers) {
			g.report(Progressed{Task: *t})
		}
	}
}

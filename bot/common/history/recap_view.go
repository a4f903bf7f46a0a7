package history

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Evening is a run of play, with the highlights that the caller may know.
type Evening struct {
	Campaign string
	From, To time.Time
	Moments  []Moment
	First    chat.RequestID // of its first entry; empty if no evening came before
}

// Moment is a Highlight in its place.
type Moment struct {
	view.Highlight
	At     time.Time
	Player string // tells apart whose dice they are
}

// recapFile gives the caller an evening as a Markdown file, with a line that sums it up.
func recapFile(e Evening) view.Answer {
	counts := map[view.HighlightKind]int{}
	for _, m := range e.Moments {
		counts[m.Kind]++
	}
	summary := view.Dotted(view.Plural(max(counts[view.FightBegan], counts[view.FightEnded]), "fight"), view.Plural(counts[view.Fell], "fall"),
		view.Plural(counts[view.GainedLevel], "level")+" gained")
	if counts[view.Broke] > 0 {
		summary = view.Dotted(summary, view.Plural(counts[view.Broke], "Perfect Break"))
	}
	from, to := e.From.UTC(), e.To.UTC()
	file := view.Joined("\n\n", []string{
		"# " + view.Escape(e.Campaign) + ": " + from.Format("Monday 2 January 2006"),
		fmt.Sprintf("%s to %s UTC · %s", from.Format(clockTime), to.Format(clockTime), summary),
		section("The story", storyLines(e.Moments)),
		section("Fights", fightLines(e.Moments)),
		section("Falls", linesOf(e.Moments, view.Fell, "%s: %s")),
		section("Perfect Breaks", linesOf(e.Moments, view.Broke, "%s, against %s")),
		section("Levels gained", linesOf(e.Moments, view.GainedLevel, "%s reached %s")),
		section("How the dice ran", diceLines(e.Moments)),
	})
	message := chat.Message{
		Text:  view.Stacked(fmt.Sprintf("**Recap** of <t:%d:f> to <t:%d:t>", from.Unix(), to.Unix()), summary),
		Files: []chat.File{{Name: "recap-" + from.Format(time.DateOnly) + ".md", Data: []byte(file + "\n")}},
	}
	if slices.ContainsFunc(e.Moments, func(m Moment) bool { return m.Secret }) {
		message.Text += "\n" + view.Small("This one has the GM's secrets in it. A player's leaves them out.")
	}
	if e.First != "" {
		message.Rows = view.Rows(view.Button("Earlier evening", RecapEvening{e.First}))
	}
	return view.Private(message)
}

const clockTime = "15:04"

func section(title string, lines []string) string {
	if lines == nil {
		return ""
	}
	return "## " + title + "\n\n" + view.Stacked(lines...)
}

func (m Moment) item(text string) string {
	if m.Secret {
		text += " (secret)"
	}
	return "- " + m.At.UTC().Format(clockTime) + " " + text
}

func linesOf(moments []Moment, kind view.HighlightKind, format string) (lines []string) {
	for _, m := range moments {
		if m.Kind == kind {
			lines = append(lines, m.item(fmt.Sprintf(format, view.Bold(m.Who), view.Escape(m.What))))
		}
	}
	return lines
}

// storyLines leaves the fights to their own section.
func storyLines(moments []Moment) (lines []string) {
	for _, m := range moments {
		if line := beatOf(m.Highlight); line != "" && m.Kind != view.FightEnded {
			lines = append(lines, m.item(line))
		}
	}
	return lines
}

func fightLines(moments []Moment) (lines []string) {
	var began *Moment
	for _, m := range moments {
		switch m.Kind {
		case view.FightBegan:
			began = &m
		case view.FightEnded:
			lines, began = append(lines, fightItem(*cmp.Or(began, &m), m.Highlight)), nil
		}
	}
	if began != nil {
		lines = append(lines, began.item("A fight began, and was not over by the end"))
	}
	return lines
}

func fightItem(began Moment, fight view.Highlight) string {
	var party, enemies, tallies []string
	for _, f := range fight.Fighters {
		if f.Enemy {
			enemies = append(enemies, f.Name)
		} else {
			party = append(party, f.Name)
		}
		if f.Attacks > 0 {
			tallies = append(tallies, "  - "+view.Escape(f.Name)+": "+view.TallyText(f.Attacks, f.Hits, f.Damage))
		}
	}
	who := cmp.Or(view.Joined(" against ", []string{view.EscapedList(party), view.EscapedList(enemies)}), "A fight")
	return view.Stacked(began.item(who+": "+view.Plural(fight.Rounds, "round")), view.Stacked(tallies...))
}

// luck is one player's dice, their characters' included.
type luck struct {
	names []string
	faces map[int][]int // by sides
}

func diceLines(moments []Moment) (lines []string) {
	var order []*luck
	players := map[string]*luck{}
	for _, m := range moments {
		if m.Kind != view.Threw || len(m.Faces) == 0 || m.Sides < 2 {
			continue
		}
		if players[m.Player] == nil {
			players[m.Player] = &luck{faces: map[int][]int{}}
			order = append(order, players[m.Player])
		}
		l := players[m.Player]
		l.faces[m.Sides] = append(l.faces[m.Sides], m.Faces...)
		if !slices.ContainsFunc(l.names, func(name string) bool { return strings.EqualFold(name, m.Who) }) {
			l.names = append(l.names, m.Who)
		}
	}
	for _, l := range order {
		lines = append(lines, "- "+view.Bold(strings.Join(l.names, " / ")))
		for _, sides := range slices.Sorted(maps.Keys(l.faces)) {
			lines = append(lines, "  - "+runOf(sides, l.faces[sides]))
		}
	}
	return lines
}

// runOf calls a run hot or cold if its sum is over a standard deviation from what fair dice give.
func runOf(sides int, faces []int) string {
	var sum, tops, ones int
	for _, face := range faces {
		sum += face
		switch face {
		case sides:
			tops++
		case 1:
			ones++
		}
	}
	count, size := float64(len(faces)), float64(sides)
	fair, verdict := (size+1)/2, "about even"
	switch off := (float64(sum) - count*fair) / math.Sqrt(count*(size*size-1)/12); {
	case off > 1:
		verdict = "hot"
	case off < -1:
		verdict = "cold"
	}
	return fmt.Sprintf("%dd%d averaged %.1f against a fair %.1f: %s. Top faces %d, ones %d", len(faces), sides, float64(sum)/count, fair,
		verdict, tops, ones)
}

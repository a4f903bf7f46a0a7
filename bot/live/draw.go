package live

import (
	"slices"
	"time"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/table"
)

const (
	// textRoom leaves some of Discord's limit for a ping, and for the names and mentions that an adapter writes in.
	textRoom = view.MaxCard - 800

	leastText = 300
	// componentRoom is Discord's 40, less the frame, a ping, the title with Details, the order, the story and Show mine.
	componentRoom = 40 - 12
)

// Deadlines is when each prompt is answered automatically.
type Deadlines map[table.Prompt]time.Time

func (due Deadlines) note(words string, prompts ...table.Prompt) string {
	var first time.Time
	for _, prompt := range prompts {
		if at, timed := due[prompt]; timed && (first.IsZero() || at.Before(first)) {
			first = at
		}
	}
	if first.IsZero() {
		return ""
	}
	return "⏰ " + words + " automatically " + view.Relative(first)
}

// Draw shows the fight as it stands. From the top: the title, the order, the map, the story, who is awaited, and the controls.
func (c *Card) Draw(fight *view.Live, due Deadlines) chat.Message {
	card := &chat.Card{ID: c.ID, Title: view.Clip(fight.Title, view.MaxTitle), Beside: c.details(), Colour: fight.Colour}
	if fight.Orders != nil {
		card.Body = view.FitLines(view.FullestWithin(view.OrderRoom, fight.Orders...), view.OrderRoom)
	}
	if fight.Map != nil {
		card.Parts = append(card.Parts, *fight.Map)
	}
	if story := view.FitLines(c.inFull(), storyRoom+workingRoom); story != "" {
		card.Parts = append(card.Parts, chat.Part{Text: story})
	}
	turn := chat.Part{Text: view.FitLines(fight.Acting, leastText), Rows: fight.Controls}
	loose := c.openOffers(fight)
	if fight.Stow != nil {
		turn.Rows, loose = fight.Stow(loose)
	}
	if fight.Timed != nil {
		turn.Text = view.Stacked(turn.Text, due.note("Played", *fight.Timed))
	}
	left := room{
		text:       textRoom - chat.Message{Card: card}.Length() - view.Length(turn.Text),
		components: componentRoom - componentsOf(turn),
	}
	if fight.Map != nil {
		left.components -= componentsOf(*fight.Map)
	}
	questions := c.questions(fight, due)
	shown := 0
	for shown < len(questions) && left.take(&questions[shown], shown == 0) {
		shown++
	}
	if fight.Map != nil && left.components < 0 { // the first question has to be shown
		card.Parts = card.Parts[1:]
		left.components += componentsOf(*fight.Map)
	}
	card.Parts = append(card.Parts, questions[:shown]...)
	if shown < len(questions) {
		card.Parts = append(card.Parts, chat.Part{Text: "⏳ More is waiting than fits here.", Beside: new(view.ShowMineButton)})
	}
	drawn := slices.Concat(chat.Message{Card: card}.Controls(), turn.Rows)
	loose = slices.DeleteFunc(loose, func(button chat.Button) bool { return has(drawn, button.ID) })
	turn.Rows = withOffers(turn.Rows, loose, left.components)
	if turn.Text != "" || turn.Rows != nil {
		card.Parts = append(card.Parts, turn)
	}
	return view.Fit(chat.Message{Card: card})
}

// questions has those of the favoured member first.
func (c *Card) questions(fight *view.Live, due Deadlines) []chat.Part {
	var theirs, others []chat.Part
	for _, question := range fight.Questions {
		question.Text = view.Stacked(due.note("Answered", question.Prompts...), question.Text)
		if slices.Contains(question.Awaits, c.Favoured) {
			theirs = append(theirs, question.Part)
		} else {
			others = append(others, question.Part)
		}
	}
	return withoutTwins(append(theirs, others...))
}

// withoutTwins leaves out a button that an earlier part has, since Discord rejects a message that has one twice.
func withoutTwins(parts []chat.Part) []chat.Part {
	var above []chat.Row
	for i, part := range parts {
		parts[i].Rows = nil
		for _, row := range part.Rows {
			row.Buttons = slices.DeleteFunc(slices.Clone(row.Buttons), func(button chat.Button) bool { return has(above, button.ID) })
			twinMenu := row.Menu != nil && has(above, row.Menu.ID)
			if len(row.Buttons) > 0 || row.Menu != nil && !twinMenu {
				parts[i].Rows = append(parts[i].Rows, row)
			}
		}
		above = append(above, parts[i].Controls()...)
	}
	return parts
}

func has(rows []chat.Row, id chat.ControlID) bool {
	return slices.ContainsFunc(rows, func(row chat.Row) bool {
		return row.Menu != nil && row.Menu.ID == id || slices.ContainsFunc(row.Buttons, func(b chat.Button) bool { return b.ID == id })
	})
}

func (c *Card) openOffers(fight *view.Live) (buttons []chat.Button) {
	for _, o := range c.Offers {
		if fight.Lapsed == nil || !fight.Lapsed(o.ID) {
			buttons = append(buttons, chat.Button(o))
		}
	}
	return buttons
}

// room is what is left of a message.
type room struct{ text, components int }

// take reports whether a part fits. One that must be shown has its text cut until it does.
func (r *room) take(part *chat.Part, must bool) bool {
	if must {
		part.Text = view.FitLines(part.Text, max(r.text, leastText))
	} else if part.Text != "" && view.Length(part.Text) > r.text || componentsOf(*part) > r.components {
		return false
	}
	r.text -= view.Length(part.Text)
	r.components -= componentsOf(*part)
	return true
}

// componentsOf counts as Discord does: the rule or the picture above the part, its text, and each row and control.
func componentsOf(part chat.Part) int {
	count := 2
	for _, row := range part.Controls() {
		count += 1 + max(len(row.Buttons), 1)
	}
	return count
}

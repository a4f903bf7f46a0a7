package bottest

import (
	"context"
	"io"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/terminal"
	"warpbot/bot/view"
	"warpbot/rules/dice"
	"warpbot/storage"
)

// Table is a server in which a test plays through the terminal.
// Any fault in the log, and any reply that Discord would reject, fails the test.
type Table struct {
	T       T
	Session *terminal.Session
	Dice    dice.Source   // they fall the same way in every run, unless the test replaces them
	Faults  io.Writer     // if set, it gets the router's log, which then fails no test
	Last    chat.Reply    // the latest reply
	Fight   chat.TableID  // where the latest one is
	Card    *chat.Message // its live card as it stands, or nil when it is over

	kit     *Kit
	host    *host
	opening *opening                      // how it began, unless it has a file of its own
	answer  func(chat.Request) chat.Reply // if set, it stands in for the router
	leave   func()                        // gives a shared database back, if need be before the test ends
	mu      sync.Mutex                    // guards Last, Fight and Card while requests are sent at once
}

func (k *Kit) seat(t T, h *host) *Table {
	tb := &Table{T: t, Dice: dice.NewSeeded(1), kit: k, host: h}
	h.table.Store(tb)
	tb.Session = terminal.NewSession(tb)
	tb.Session.Folder = h.files()
	tb.check(os.Mkdir(h.files(), 0o700))
	return tb
}

func (tb *Table) check(err error) {
	if err != nil {
		tb.T.Helper()
		tb.T.Fatalf("%v", err)
	}
}

// Another returns an empty table of the same kit.
func (tb *Table) Another() *Table { return tb.kit.Table(tb.T) }

// Router returns the router itself, whose replies nothing checks.
func (tb *Table) Router() *bot.Router { return tb.host.router }

// Store returns the open database.
func (tb *Table) Store() *storage.Store { return tb.host.store }

// SessionWith returns a terminal on the same database that also has these commands.
func (tb *Table) SessionWith(declarations ...bot.Declaration) *terminal.Session {
	menu := tb.kit.Menu
	menu.Common = slices.Concat(menu.Common, declarations)
	return terminal.NewSession(newRouter(tb.host.store, menu, tb.host, tb.host.log()))
}

// Restart closes the database, and opens it again under a new router.
func (tb *Table) Restart() {
	tb.T.Helper()
	tb.check(tb.host.close())
	tb.check(tb.host.open())
}

// Commands implements chat.Bot.
func (tb *Table) Commands() []chat.Command { return tb.Router().Commands() }

// Handle implements chat.Bot.
func (tb *Table) Handle(ctx context.Context, request chat.Request) chat.Reply {
	var reply chat.Reply
	if tb.answer != nil {
		reply = tb.answer(request)
	} else {
		reply = tb.Router().Handle(ctx, request)
	}
	checkReply(tb.T, request, reply)
	tb.mu.Lock()
	defer tb.mu.Unlock()
	tb.Last = reply
	if reply.Live != nil {
		tb.Fight, tb.Card = reply.Live.Table, reply.Live.Card
	}
	return reply
}

// Do plays a line as `warpbot play` does.
func (tb *Table) Do(line string) terminal.Outcome { return tb.Session.Do(tb.T.Context(), line) }

// Must plays lines that have to be accepted.
func (tb *Table) Must(lines ...string) (last terminal.Outcome) {
	tb.T.Helper()
	for _, line := range lines {
		last = tb.Do(line)
		if !last.OK {
			tb.T.Fatalf("%s: %s", line, last.Private)
		}
	}
	return last
}

// Try plays a line that may be refused, and then must have changed nothing.
func (tb *Table) Try(line string) terminal.Outcome {
	tb.T.Helper()
	before := tb.State()
	outcome := tb.Do(line)
	if !outcome.OK && tb.State() != before {
		tb.T.Fatalf("%s was refused, yet changed something", line)
	}
	return outcome
}

// Says plays a line whose reply has to match a regular expression. A refusal starts with "refused: ".
func (tb *Table) Says(line, want string) {
	tb.T.Helper()
	outcome := tb.Try(line)
	got := outcome.Public + outcome.Private
	if !outcome.OK {
		got = "refused: " + got
	}
	if !regexp.MustCompile("(?s)" + want).MatchString(got) {
		tb.T.Fatalf("%s: want %s, got:\n%s", line, want, got)
	}
}

// Shows plays a line that has to be accepted, with each of these texts in its reply.
func (tb *Table) Shows(line string, wanted ...string) {
	tb.T.Helper()
	outcome := tb.Must(line)
	shown := outcome.Public + outcome.Private
	for _, want := range wanted {
		if !strings.Contains(shown, want) {
			tb.T.Fatalf("%s does not show %q:\n%s", line, want, shown)
		}
	}
}

// Undo takes back the latest action, and says yes if it is asked.
func (tb *Table) Undo() terminal.Outcome {
	outcome := tb.Do("/undo")
	if outcome.OK && outcome.Public == "" {
		return tb.Do(":press Undo")
	}
	return outcome
}

// CardText returns the live card's texts in Markdown, without its story.
func (tb *Table) CardText() string {
	if tb.Card == nil {
		return "The encounter is over"
	}
	card := tb.Card.Card
	texts := []string{card.Title, card.Body}
	for _, part := range card.Parts {
		if part.Controls() != nil {
			texts = append(texts, part.Text)
		}
	}
	return view.Stacked(texts...)
}

// WholeCard returns all that the live card shows, with the second lines of its menus.
func (tb *Table) WholeCard() string {
	if tb.Card == nil {
		return ""
	}
	return view.Stacked(append(tb.Card.Card.Texts(), wordsOn(tb.Card.Controls())...)...)
}

// DetailsFor returns what the live card's Details shows a member.
func (tb *Table) DetailsFor(member chat.UserID) string {
	if tb.Card == nil || tb.Card.Card.Beside == nil {
		return ""
	}
	shown := tb.Router().Handle(tb.T.Context(), Pressing(member, *tb.Card.Card.Beside)).Messages[0]
	CheckMessage(tb.T, shown)
	if shown.Card == nil {
		return shown.Text
	}
	return shown.Card.Body
}

func wordsOn(rows []chat.Row) (words []string) {
	for _, row := range rows {
		for _, button := range row.Buttons {
			words = append(words, button.Label)
		}
		if row.Menu == nil {
			continue
		}
		words = append(words, row.Menu.Placeholder)
		for _, choice := range row.Menu.Choices {
			words = append(words, choice.Label, choice.Note)
		}
	}
	return words
}

package privacy

import (
	"fmt"
	"regexp"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// Kept is what is stored of a member, and for how long.
type Kept struct {
	Direct     bool // in their direct messages, and not in a guild
	Characters []string
	Borrowed   []string // others' characters that are lent to them
	Deleted    []string // characters that can still be restored
	Entries    int      // of the log
	Personal   int      // seats, drafts and macros
	Notes      int      // their own entries of /journal
	Whispers   int      // from them or to them
	Portraits  int      // of their characters
	Runs       int      // campaigns that list them as a GM

	GuildDays, BackupDays, DeletedDays int
}

// ForgetMe deletes the caller's data, if their sheets are still those that they were handed.
type ForgetMe struct{ Sheets string }

func (ForgetMe) ControlName() string { return "forget" }

// sheetsFingerprint stands for what the files hold.
func sheetsFingerprint(sheets []chat.File) string {
	var all []byte
	for _, sheet := range sheets {
		all = append(all, sheet.Data...)
	}
	return view.Fingerprint(string(all))
}

func (k Kept) place() string {
	if k.Direct {
		return "your direct messages"
	}
	return "this server"
}

func (k Kept) list() string {
	lines := []string{
		"• Log: " + view.EntryCount(k.Entries) + ", with your user id, your name, the time, and what you typed and rolled",
		fmt.Sprintf("• Macros, drafts, choices of character, and lists of the terms explained to you: %d", k.Personal),
	}
	if k.Characters != nil {
		lines = append(lines, "• Characters: "+view.Escape(view.Clip(strings.Join(k.Characters, ", "), view.MaxText/5)))
	}
	if k.Notes+k.Whispers+k.Portraits > 0 {
		lines = append(lines, "• "+view.Dotted(view.IfAny("Your own journal entries: %d", k.Notes),
			view.IfAny("Whispers from you or to you: %d", k.Whispers), view.IfAny("Portraits: %d", k.Portraits)))
	}
	if k.Borrowed != nil {
		lines = append(lines, "• Your id as the borrower of: "+view.Escape(view.Clip(strings.Join(k.Borrowed, ", "), view.MaxText/10)))
	}
	if k.Deleted != nil {
		names := view.Escape(view.Clip(strings.Join(k.Deleted, ", "), view.MaxText/10))
		lines = append(lines, fmt.Sprintf("• Deleted characters, kept %d days for /sheet restore: %s", k.DeletedDays, names))
	}
	if k.Runs > 0 {
		lines = append(lines, "• Your id as a GM of "+view.Plural(k.Runs, "campaign"))
	}
	return view.Stacked(lines...)
}

func (k Kept) backups() string {
	return fmt.Sprintf("The host's daily backups hold deleted data for up to %d days more.", k.BackupDays)
}

// privacy says what is kept of the caller.
func privacy(k Kept) view.Answer {
	until := fmt.Sprintf("It stays until you use /privacy forget, a GM deletes its campaign, "+
		"or %d days after the bot is removed from the server.", k.GuildDays)
	if k.Direct {
		until = "It stays until you use /privacy forget here."
	}
	return view.Private(chat.Message{Text: view.Stacked(
		"**What Warpbot keeps of you in "+k.place()+"**", k.list(), until+" "+k.backups(),
		view.Small("It is used only to run your games. Warpbot reads no chat. Each server, and your direct messages, are kept apart."),
	), Rows: view.Rows(view.Button("Privacy policy", view.ReadRule{Topic: "Privacy policy"}))})
}

// askForget says what would go, hands over files of the caller's sheets, and asks.
func askForget(k Kept, files []chat.File, confirm ForgetMe) view.Answer {
	lines := []string{"Delete all that Warpbot keeps of you in " + k.place() + "? This can't be undone.", k.list()}
	if files != nil {
		lines = append(lines, "Your characters are deleted, so **save their sheets first**. "+
			"To leave one to the table, use /sheet give first. One who is in a fight stays as a nameless stand-in for the GM.")
	}
	if k.Runs > 0 {
		lines = append(lines, "You stop being a GM. Your campaigns stay, and one with no GM left is run by those with Manage Server.")
	}
	if !k.Direct {
		lines = append(lines, "What involved you or your characters can no longer be undone. "+
			"Others' log entries keep your characters' names.")
	}
	lines = append(lines, view.Small("Messages in Discord, and files that were downloaded, stay. "+k.backups()))
	rows := view.Rows(view.Styled(chat.Danger, view.Button("Forget me", confirm)))
	return view.Private(chat.Message{Text: view.Stacked(lines...), Files: files, Rows: rows}).AsQuestion()
}

// forgotten confirms it. The question stays as it is, since it holds the sheets.
func forgotten(k Kept) view.Answer {
	return view.Private(chat.Message{Text: "Done: your data in " + k.place() + " is deleted. " + k.backups()})
}

var undoneQuote = regexp.MustCompile(`(?m)^-# ~~.*~~$\n?`)

// Forgetting takes a member out of the text of someone else's entry. An undo that may quote them loses its quotes.
func Forgetting(member chat.UserID, text string, mayQuote bool) string {
	if mayQuote {
		text = strings.TrimSpace(undoneQuote.ReplaceAllString(text, ""))
	}
	return strings.ReplaceAll(text, view.Mention(member), "someone")
}

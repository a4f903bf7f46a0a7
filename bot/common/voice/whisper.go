package voice

import (
	"fmt"
	"time"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

const (
	maxWhisper = 1500
	// keptWhispers is counted for each sender, so that nobody can push out another's.
	keptWhispers = 200
)

// whisperID is the request that sent it, and then its reader's id if it has one. By that, /privacy forget finds it.
type whisperID string

type whisper struct {
	ID   whisperID   `json:"id"`
	From chat.UserID `json:"from"`
	To   chat.UserID `json:"to,omitzero"` // empty for the GMs
	Text string      `json:"text"`
	At   time.Time   `json:"at"`
}

// whispers are filed with the drafts, which no export holds, and are saved past the log, so no undo has a copy.
var whispers = storage.Kind[whisperID, whisper]{Name: storage.DraftPrefix + "whisper", Label: func(w *whisper) storage.Label {
	return storage.Label{Key: fmt.Sprintf("%014x%s", w.At.UnixMicro(), w.ID), Owner: string(w.From), Secret: true}
}}

// IsWhisper reports whether records of a kind are whispers.
func IsWhisper(kind string) bool { return kind == whispers.Name }

type whisperOptions struct {
	Text string      `opt:"text,required" help:"What only they may read, e.g. I pocket the key." max:"1500"`
	To   chat.UserID `opt:"to" help:"Who reads it; leave this out for the GMs"`
}

var whispering = bot.Spec{Path: "whisper", Help: "Tell one member, or the GMs, what the table may not read", Who: campaign.Players}

// The answer has no private part, since the log would keep that for the GMs.
var whisperCommand = bot.Command(whispering, func(c *bot.Call, o whisperOptions) (view.Answer, error) {
	w := whisper{ID: whisperID(c.Request.ID), From: c.Request.Member.ID, To: o.To, Text: o.Text, At: c.Now().UTC()}
	if w.To == w.From {
		return view.Answer{}, rules.Refuse("That is you. To keep a note that the table can't read, use /journal add with secret.")
	}
	if w.To != "" {
		w.ID += whisperID("/" + w.To)
	}
	sent := whispers.Owned(c.Scope(), string(w.From))
	for _, oldest := range sent[:max(len(sent)+1-keptWhispers, 0)] {
		whispers.SaveOutsideJournal(c.Scope(), oldest.ID, nil)
	}
	whispers.SaveOutsideJournal(c.Scope(), w.ID, &w)
	return view.Public(whisperNotice(w, c.Campaign.GMs)), nil
})

// Whoever was whispered to can read it, even if they don't play.
var readingWhisper = bot.Spec{Path: whispering.Path, Who: campaign.Anyone, ReadOnly: true}

var onReadWhisper = bot.OnPress(readingWhisper, func(c *bot.Call, p ReadWhisper) (view.Answer, error) {
	w, err := readable(c, p.Whisper)
	if err != nil {
		return view.Answer{}, err
	}
	return view.Private(whisperPage(*w, c.Request.Member.ID)), nil
})

func readable(c *bot.Call, id whisperID) (*whisper, error) {
	w, member := whispers.Peek(c.Scope(), id), c.Request.Member.ID
	switch {
	case w == nil:
		return nil, rules.Refuse("That whisper is gone: it was taken back, or is no longer kept. Ask whoever sent it.")
	case w.From == member, w.To == member, w.To == "" && c.Campaign.IsGM(c.Request.Member): // also while they play a mission with no GM
		return w, nil
	}
	return nil, rules.Refuse("That whisper is not for you.")
}

var onReply = bot.OnPress(bot.ReadOnly(whispering), func(_ *bot.Call, p Reply) (view.Answer, error) {
	text := chat.Field{Name: "text", Label: "Your reply", MaxLength: maxWhisper, Multiline: true, Required: true}
	return view.Ask(p, "Whisper back", text), nil
})

var onSubmitReply = bot.OnSubmit(whispering, func(c *bot.Call, p Reply) (view.Answer, error) {
	w, err := readable(c, p.Whisper)
	if err != nil {
		return view.Answer{}, err
	}
	return c.Run(whispering.Path, c.Request.Value("text"), chat.Value{Name: "to", Text: string(w.From), Picked: true})
})

var onTakeBack = bot.OnPress(bot.Spec{Path: whispering.Path, Who: campaign.Anyone}, func(c *bot.Call, p TakeBack) (view.Answer, error) {
	w, err := readable(c, p.Whisper)
	if err != nil {
		return view.Answer{}, err
	}
	if w.From != c.Request.Member.ID {
		return view.Answer{}, rules.Refuse("Only whoever sent a whisper can take it back.")
	}
	c.LeaveNoEntry()
	c.Scope().EraseRecord(storage.Record{Kind: whispers.Name, ID: string(w.ID)})
	return view.Private(takenBack).InPlace(), nil
})

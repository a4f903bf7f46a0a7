package chat

// Reply is the whole answer to a request.
type Reply struct {
	// Update replaces the message whose control was pressed.
	Update *Message

	// Messages are posted in order, after any Update.
	Messages []Message
	// Form, when set, is all that the member gets.
	Form *Form
	// Choices answer a Complete request, and may be none.
	Choices []Choice

	// Refused means that nothing changed, and Messages say why in private.
	Refused bool
	// Repeat means that this request was handled before: send nothing.
	Repeat bool
	// Saved means that the request is in the journal. If the answer is lost on
	// its way, the table must still get the public part, or someone acts twice.
	Saved bool
	// Live is set if a fight's live card has changed, or may need mending.
	Live *Live
	// FacesUsed is how many of the request's Faces are spent.
	FacesUsed int
}

// Message is one post. Its texts are Discord Markdown, escaped and within
// Discord's limits; a mention is written <@id>, <@&id> or <#id>. Card
// footers, labels, choices and forms are plain text.
type Message struct {
	Private bool // only the caller sees it
	Text    string
	Card    *Card
	Rows    []Row
	Files   []File   // with a Card, they show inside it
	Pings   []UserID // the only mentions that notify anyone

	// HidesOptions marks a public message that answers a command with a secret in its options. Discord lets
	// anyone open those from a command's first answer, so an adapter posts this one apart from the command.
	HidesOptions bool
	// Speech is what an adapter posts in place of this public message, if it can post under another name.
	Speech *Speech
}

// Speech is a message under a character's name.
type Speech struct {
	Name     string // plain text
	Text     string
	Portrait *Thumbnail // or nil
}

// Row is a line of controls: up to five buttons, or one menu.
type Row struct {
	Buttons []Button
	Menu    *Menu
}

// ButtonStyle is how much a button stands out.
type ButtonStyle int

// The styles of a button.
const (
	Plain ButtonStyle = iota
	Primary
	Danger
)

// Button sends a Press request.
type Button struct {
	ID    ControlID
	Label string
	Style ButtonStyle
}

// Menu sends a Press request with the values that were picked.
type Menu struct {
	ID          ControlID
	Placeholder string
	Choices     []Choice
	// Most, when above 1, lets a member pick from Least to Most entries at once.
	// Least may be 0. Any other menu takes exactly one.
	Least, Most int
}

// Range is how many entries one press can pick.
func (m Menu) Range() (least, most int) {
	if m.Most <= 1 {
		return 1, 1
	}
	most = min(m.Most, len(m.Choices))
	return min(m.Least, most), most
}

// Choice is a suggestion, a fixed value of an option, or an entry of a menu.
type Choice struct {
	Label  string
	Value  string
	Note   string // in a menu, a second line
	Picked bool   // in a menu, it is shown as selected
}

// HideOptions sets HidesOptions on each public message.
func (r *Reply) HideOptions() {
	hide := func(messages []Message) {
		for i := range messages {
			messages[i].HidesOptions = !messages[i].Private
		}
	}
	hide(r.Messages)
	if r.Live == nil {
		return
	}
	hide(r.Live.Between)
	if r.Live.Card != nil {
		r.Live.Card.HidesOptions = true
	}
}

package journal

import (
	"cmp"
	"path"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/chronicle"
	"warpbot/bot/filestore"
	"warpbot/bot/imagefile"
	"warpbot/bot/view"
	"warpbot/rules"
)

// Add writes an entry, and posts nothing. One that the table can see joins the story so far. Its file has to be stored already.
// With no ID, an entry that is there already is not doubled: a person or a place is known by its title, and the rest by all their text.
func Add(c *bot.Call, e chronicle.Entry) (chronicle.Entry, error) {
	e.Title, e.Text = view.Clip(rules.Tidy(e.Title), chronicle.MaxTitle), view.Clip(strings.TrimSpace(e.Text), chronicle.MaxText)
	e.ID = cmp.Or(e.ID, naturalID(e))
	if err := e.Vet(); err != nil {
		return chronicle.Entry{}, err
	}
	old, known := chronicle.Get(c.Scope(), e.ID)
	if known {
		e = updated(old, e)
	}
	isNews := !known || old.Secret && !e.Secret
	if isNews {
		e.At = chronicle.NextMoment(c.Scope(), c.Now())
		joinStory(c, e)
	}
	if isNews || e.Text != old.Text || e.File != old.File || e.Character != old.Character { // or the action would depend on it for nothing
		chronicle.Save(c.Scope(), e)
	}
	return e, nil
}

func naturalID(e chronicle.Entry) chronicle.ID {
	if e.Title != "" && (e.Kind == chronicle.Person || e.Kind == chronicle.Place) {
		return chronicle.IDOf(string(e.Kind), rules.Fold(e.Title))
	}
	return chronicle.IDOf(string(e.Kind), e.Title, e.Text, string(e.File))
}

// updated takes what is new, but tells no secret by it: a secret's text does not reach an open entry, nor come along into the open.
func updated(old, given chronicle.Entry) chronicle.Entry {
	switch {
	case old.Secret && !given.Secret:
		return given
	case !old.Secret && given.Secret:
		return old
	}
	old.Text, old.Character = cmp.Or(given.Text, old.Text), cmp.Or(given.Character, old.Character)
	if given.File != "" {
		old.File, old.FileName = given.File, given.FileName
	}
	return old
}

var storyKinds = map[chronicle.Kind]view.HighlightKind{
	chronicle.Clue: view.FoundClue, chronicle.Handout: view.GotHandout, chronicle.Person: view.MetPerson, chronicle.Place: view.FoundPlace,
}

// joinStory leaves out what is another member's own, since only their own actions are forgotten with them.
func joinStory(c *bot.Call, e chronicle.Entry) {
	kind, told := storyKinds[e.Kind]
	if told && !e.Secret && (e.Author == "" || e.Author == c.Request.Member.ID) {
		c.Highlight(view.Highlight{Kind: kind, Who: e.Title, What: e.Text})
	}
}

type addOptions struct {
	Text   string         `opt:"text,required" help:"What to remember, e.g. The ferryman owes us a favour" max:"1500"`
	Secret bool           `opt:"secret" secret:"true" help:"Only you and the GMs see it, until it is revealed"`
	File   *chat.File     `opt:"file" help:"A picture, or another file of up to 2 MiB"`
	Kind   chronicle.Kind `opt:"kind" help:"What it is, if not a note, or with a file a handout"`
	Title  string         `opt:"title" help:"A heading for it, e.g. The ferryman" max:"80"`
}

var adding = bot.Spec{Path: "journal add", Help: "Write a note, or give out a clue or a handout", Who: campaign.Players, Bulky: true}

var addCommand = bot.Prepared(adding, func(_ *bot.Call, o addOptions) (addOptions, error) {
	if o.File == nil {
		return o, nil
	}
	file, err := fitToKeep(*o.File)
	o.File = &file
	return o, err
}, add)

// fitToKeep scales a picture down, and takes any other file as it is.
func fitToKeep(file chat.File) (_ chat.File, err error) {
	const longestSide, mostBytes = 2048, 1 << 20
	if len(file.Data) == 0 {
		return chat.File{}, rules.Refuse("That file is empty. Check that it is the right one.")
	}
	if extension := imagefile.Extension(file.Data); extension != "" && extension != ".gif" { // a GIF would stop moving
		file.Data, err = imagefile.Shrink(file.Data, longestSide, mostBytes)
	}
	return file, err
}

func add(c *bot.Call, o addOptions) (view.Answer, error) {
	if err := filestore.CheckRoom(c.Scope(), len(o.Text)); err != nil {
		return view.Answer{}, err
	}
	e := chronicle.Entry{ID: chronicle.IDOf(string(c.Request.ID)), Kind: o.kind(), Title: o.Title, Text: o.Text, Secret: o.Secret}
	if !c.GM || e.Kind == chronicle.Note {
		e.Author = c.Request.Member.ID
	}
	if !c.GM && e.Secret {
		e.Readers = []chat.UserID{e.Author}
	}
	if o.File != nil {
		id, err := filestore.Put(c.Scope(), e.Holder(), o.File.Data)
		if err != nil {
			return view.Answer{}, err
		}
		e.File, e.FileName = id, o.File.SafeName()
	}
	e, err := Add(c, e)
	if err != nil {
		return view.Answer{}, err
	}
	if e.Secret {
		return view.Private(entryPage(c, e)), nil
	}
	return announced(c, e), nil
}

func (o addOptions) kind() chronicle.Kind {
	if o.File != nil {
		return cmp.Or(o.Kind, chronicle.Handout)
	}
	return cmp.Or(o.Kind, chronicle.Note)
}

var onWrite = bot.OnPress(reading, func(_ *bot.Call, p Write) (view.Answer, error) {
	fields := append(entryFields(chronicle.Entry{Kind: chronicle.Note}),
		chat.Field{Kind: chat.Upload, Name: "file", Label: "A picture or another file"},
		chat.Field{Kind: chat.Checkbox, Name: "secret", Label: "Secret", Help: "Only you and the GMs see it, until it is revealed."},
	)
	return view.Ask(p, "A new entry", fields...), nil
})

var onSubmitWrite = bot.OnUpload(adding, func(Write) string { return adding.Path },
	func(c *bot.Call) chat.Message { return page(c, Turn{}) })

// entryFields are named as the options of /journal add.
func entryFields(e chronicle.Entry) []chat.Field {
	kinds := view.Picking(bot.Choices(e.Kind.Glossary().Words()), string(e.Kind))
	return []chat.Field{
		{Name: "text", Label: "Text", Value: e.Text, MaxLength: chronicle.MaxText, Multiline: true, Required: true},
		{Name: "title", Label: "Title", Value: e.Title, MaxLength: chronicle.MaxTitle},
		{Kind: chat.Select, Name: "kind", Label: "Kind", Choices: kinds, Required: true},
	}
}

// fileOf gives a picture the extension of what it is now, by which Discord shows it.
func fileOf(c *bot.Call, e chronicle.Entry) []chat.File {
	data := filestore.Get(c.Scope(), e.File)
	if data == nil {
		return nil
	}
	file := chat.File{Name: cmp.Or(e.FileName, "handout"), Data: data}
	if extension := imagefile.Extension(data); extension != "" {
		file.Name = strings.TrimSuffix(file.Name, path.Ext(file.Name)) + extension
		file.Description = "A picture: " + labelOf(e)
	}
	return []chat.File{file}
}

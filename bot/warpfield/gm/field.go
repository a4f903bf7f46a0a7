package gm

import (
	"slices"
	"strconv"
	"strings"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/field"
)

var fieldFamily = bot.Family("field", "Warp Fields and their Anomalies")

func runningField(path, help string) bot.Spec {
	return bot.Spec{Path: "field " + path, Help: help, Who: campaign.GMs}
}

// namedField is one of the campaign's Fields, or nil if none is named. Their names are the GM's.
type namedField struct{ *field.Field }

func (n *namedField) Bind(c *session.Call, typed string) (err error) {
	switch {
	case typed == "":
		return nil
	case !c.GM:
		return rules.Refuse("Only a GM picks a Field by name. Leave that option out.")
	}
	n.Field, err = field.Find(c.Game(), typed)
	return err
}

func (namedField) Suggest(c *session.Call, typed string) []chat.Choice {
	if !c.GM {
		return nil
	}
	return bot.Choices(field.Labels(c.Game()).Suggest(typed))
}

type forField struct {
	Which namedField `opt:"field" help:"Which, if not the one in play, e.g. Field 2"`
}

// id is empty if no Field is named.
func (o forField) id() table.Token {
	if o.Which.Field == nil {
		return ""
	}
	return o.Which.ID
}

// onField does something to a Field, and shows it.
func onField(c *session.Call, id table.Token, do func(*field.Field, *warpfield.Game) error) (view.Answer, error) {
	f, err := fieldOf(c, id)
	if err != nil {
		return view.Answer{}, err
	}
	if err := do(f, c.Game()); err != nil {
		return view.Answer{}, err
	}
	if err := c.PlayOn(); err != nil {
		return view.Answer{}, err
	}
	switch {
	case c.Request.Kind == chat.Press, c.Request.Kind == chat.Submit:
		return Field(c.Story(), f).InPlace(), nil
	case c.Request.Path == editingField.Path:
		return Field(c.Story(), f), nil
	}
	return fieldStepped(c.Story(), f), nil
}

// askOfField puts a form or a question about it.
func askOfField(c *session.Call, id table.Token, ask func(*field.Field) view.Answer) (view.Answer, error) {
	f, err := fieldOf(c, id)
	if err != nil {
		return view.Answer{}, err
	}
	return ask(f), nil
}

// fieldOf is the Field with this id, or with none the one in play.
func fieldOf(c *session.Call, id table.Token) (*field.Field, error) {
	if id == "" {
		return field.Current(c.Game())
	}
	return field.WithID(c.Game(), id)
}

// typedLine is a row of the table that its option is named for, or the GM's own words.
type typedLine string

func (typedLine) Suggest(c *session.Call, typed string) []chat.Choice {
	at := slices.IndexFunc(field.Tables, func(t field.Table) bool { return fieldBox(t) == c.Request.Focused })
	return bot.Choices(rules.NewGlossary("row", field.Tables[at].Rows()...).Suggest(typed))
}

// fieldLines declares the options that typedLines reads.
type fieldLines struct {
	Inhabitants typedLine `opt:"inhabitants" help:"Who lives there: a row from 1 to 10, or your own words, e.g. Ghosts" max:"200"`
	Distortion  typedLine `opt:"distortion" help:"The law that is broken: a row, or your own words, e.g. low gravity" max:"200"`
	Terrain     typedLine `opt:"terrain" help:"What it looks like: a row, or your own words, e.g. A salt flat" max:"200"`
	Anomaly     typedLine `opt:"anomaly" secret:"true" help:"Its secret heart: a row, or your own words, e.g. A stopped watch" max:"200"`
}

// typedLines reads those options, or the boxes of the form.
func typedLines(c *session.Call) map[field.Table]string {
	typed := map[field.Table]string{}
	for _, t := range field.Tables {
		typed[t] = strings.TrimSpace(c.Request.Option(fieldBox(t)))
	}
	return typed
}

// fieldPurpose is any words, and suggests some.
type fieldPurpose string

func (fieldPurpose) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.Choices(rules.NewGlossary("purpose", field.Purposes...).Suggest(typed))
}

// fieldStory is the options for what a Field is about.
type fieldStory struct {
	Purpose  fieldPurpose `opt:"purpose" secret:"true" help:"Its role in your story, for you alone, e.g. A puzzle dungeon" max:"500"`
	Location string       `opt:"location" secret:"true" help:"Where the Anomaly is, e.g. In the belfry" max:"500"`
	Nature   string       `opt:"nature" secret:"true" help:"What the Anomaly is like, e.g. Sentient, and grieving" max:"500"`
	Echo     string       `opt:"echo" secret:"true" help:"Prepare a memory that it reflects, e.g. Mira hears her brother" max:"500"`
}

func (o fieldStory) story() field.Story {
	return field.Story{Purpose: string(o.Purpose), Location: o.Location, Nature: o.Nature, Echoes: []string{o.Echo}}
}

type generateFieldOptions struct {
	fieldLines
	fieldStory
	Timer bool   `opt:"timer" help:"It collapses 1d6 hours after the party enters, on the campaign's clock"`
	Ahead bool   `opt:"ahead" help:"Prepare it for later: the party stays outside, and knows nothing"`
	Name  string `opt:"name" secret:"true" help:"Your own label for it, which players never see, e.g. Drowned Bell" max:"32"`
}

var fieldGenerateCommand = bot.Command(runningField("generate", "Roll a Field around the party; only you see its Anomaly"),
	func(c *session.Call, o generateFieldOptions) (view.Answer, error) {
		plan := field.Plan{Name: o.Name, Lines: typedLines(c), Story: o.story(), Timer: o.Timer, Ahead: o.Ahead}
		f, err := field.Generate(c.Game(), plan)
		if err != nil {
			return view.Answer{}, err
		}
		actions.Finish(c.Game())
		return Field(c.Story(), f), nil
	})

func showField(c *session.Call, id table.Token) (view.Answer, error) {
	return askOfField(c, id, func(f *field.Field) view.Answer { return Field(c.Story(), f) })
}

var (
	showingField  = bot.Spec{Path: "field show", Help: "What you know of the Field", Who: campaign.Players, ReadOnly: true}
	listingFields = bot.ReadOnly(runningField("list", "The Fields that you have prepared, and those that are over"))
)

// fieldShowCommand keeps the secrets of a Field that no GM runs even from a GM, unless they name it.
var fieldShowCommand = bot.Command(showingField, func(c *session.Call, o forField) (view.Answer, error) {
	return askOfField(c, o.id(), func(f *field.Field) view.Answer {
		shown := Field(c.Story(), f)
		if f.Alone && o.id() == "" {
			shown.GM = shown.Player
		}
		return shown
	})
})

var fieldListCommand = bot.Command(listingFields, func(c *session.Call, _ bot.NoOptions) (view.Answer, error) {
	return fields(c.Game()), nil
})

var onPickField = bot.OnPress(listingFields, func(c *session.Call, _ PickField) (view.Answer, error) {
	return showField(c, table.Token(c.Request.Pick()))
})

type deleteFieldOptions struct {
	Which namedField `opt:"field,required" help:"Which, e.g. Field 2"`
}

var fieldDeleteCommand = bot.Command(runningField("delete", "Throw a Field away, with its terrain"),
	func(c *session.Call, o deleteFieldOptions) (view.Answer, error) {
		return c.Tell(o.Which.Delete(c.Game()))
	})

type editFieldOptions struct {
	fieldLines
	fieldStory
	Anchors *int   `opt:"anchors" help:"Hours from now until it anchors, if it is left unresolved; 0 for never" min:"0" max:"9999"`
	DR      *int   `opt:"dr" help:"Let the party settle it by its own rolls, at this DR; 0 to decide yourself" min:"0" max:"99"`
	Hours   *int   `opt:"hours" help:"Hours until it collapses, from now or from when the party enters; 0 for no timer" min:"0" max:"9999"`
	Calm    bool   `opt:"calm" help:"End what disturbing the Anomaly has brought"`
	Mass    *int   `opt:"mass" help:"Percent of their weight that things have in it, for lifting and dragging" min:"0" max:"300"`
	Name    string `opt:"name" secret:"true" help:"Your own label for it, e.g. Drowned Bell" max:"32"`
	forField
}

var editingField = runningField("edit", "Change the Field's lines or its timer; alone, it opens a form")

var fieldEditCommand = bot.Command(editingField, func(c *session.Call, o editFieldOptions) (view.Answer, error) {
	if !slices.ContainsFunc(c.Request.Options, func(option chat.Value) bool { return option.Name != "field" }) {
		return askOfField(c, o.id(), fieldForm)
	}
	return onField(c, o.id(), func(f *field.Field, g *warpfield.Game) error { return o.apply(g, f, typedLines(c)) })
})

func (o editFieldOptions) apply(g *warpfield.Game, f *field.Field, lines map[field.Table]string) error {
	if o.Calm {
		f.Calm(g)
	}
	if o.Mass != nil {
		f.SetMass(*o.Mass)
	}
	if o.Name != "" {
		if err := f.Rename(g, o.Name); err != nil {
			return err
		}
	}
	if err := f.Write(g, lines); err != nil {
		return err
	}
	if err := f.Add(o.story()); err != nil {
		return err
	}
	if o.Anchors != nil {
		if err := f.SetAnchoring(g, *o.Anchors); err != nil {
			return err
		}
	}
	if o.DR != nil {
		f.SetDR(g, *o.DR)
	}
	if o.Hours == nil {
		return nil
	}
	return f.SetTimer(g, *o.Hours)
}

var onSaveField = bot.OnSubmit(editingField, func(c *session.Call, p SaveField) (view.Answer, error) {
	return onField(c, p.Field, func(f *field.Field, g *warpfield.Game) error { return f.Write(g, typedLines(c)) })
})

type revealFieldOptions struct {
	Anomaly *bool `opt:"anomaly" help:"False shows only the other three lines, as a briefing"`
	Nature  bool  `opt:"nature" help:"Tell them its nature as well"`
	forField
}

var fieldRevealCommand = bot.Command(runningField("reveal", "Show the table the secret Anomaly"),
	func(c *session.Call, o revealFieldOptions) (view.Answer, error) {
		return onField(c, o.id(), func(f *field.Field, g *warpfield.Game) error {
			switch {
			case o.Nature:
				f.Explain(g)
			case o.Anomaly == nil || *o.Anomaly:
				f.Expose(g)
			default:
				f.Reveal(g)
			}
			f.Prompt(g)
			return nil
		})
	})

type echoOptions struct {
	Text string `opt:"text" help:"If not the next that is prepared, e.g. Mira hears her brother" max:"500"`
}

var fieldEchoCommand = bot.Command(runningField("echo", "Have the Field reflect a memory, a hope or a guilt"),
	func(c *session.Call, o echoOptions) (view.Answer, error) {
		return onField(c, "", func(f *field.Field, g *warpfield.Game) error { return f.Echo(g, o.Text) })
	})

func fieldCommand(path, help string, do func(*field.Field, *warpfield.Game) error) bot.Declaration {
	return bot.Command(runningField(path, help), func(c *session.Call, _ bot.NoOptions) (view.Answer, error) { return onField(c, "", do) })
}

var fieldEnterCommand = bot.Command(runningField("enter", "Take the party in, and tell the table all but the Anomaly"),
	func(c *session.Call, o forField) (view.Answer, error) {
		if o.id() != "" {
			return onField(c, o.id(), (*field.Field).Enter)
		}
		f, err := field.Next(c.Game())
		if err != nil {
			return view.Answer{}, err
		}
		return onField(c, f.ID, (*field.Field).Enter)
	})

var (
	fieldLeaveCommand   = fieldCommand("leave", "Take the party out, with the Field unresolved", (*field.Field).Leave)
	fieldDisturbCommand = fieldCommand("disturb", "The Unstable Anomaly: another distortion, less Flow and new initiative",
		(*field.Field).Disturb)
)

type resolveFieldOptions struct {
	How field.Resolution `opt:"how" help:"What the party does with the Anomaly"`
	forField
}

var fieldResolveCommand = bot.Command(runningField("resolve", "Deal with the Anomaly, which ends the Field"),
	func(c *session.Call, o resolveFieldOptions) (view.Answer, error) {
		return resolveField(c, o.id(), o.How)
	})

func resolveField(c *session.Call, id table.Token, how field.Resolution) (view.Answer, error) {
	if how == "" {
		return askOfField(c, id, askResolution)
	}
	return onField(c, id, func(f *field.Field, g *warpfield.Game) error { return f.Resolve(g, how) })
}

var onRunField = bot.OnPress(bot.Spec{Path: "field", Who: campaign.GMs}, func(c *session.Call, p RunField) (view.Answer, error) {
	switch p.Step {
	case EditField:
		return askOfField(c, p.Field, fieldForm)
	case ResolveField:
		return resolveField(c, p.Field, field.Resolution(p.Choice))
	}
	return onField(c, p.Field, func(f *field.Field, g *warpfield.Game) error {
		switch p.Step {
		case EnterField:
			return f.Enter(g)
		case LeaveField:
			return f.Leave(g)
		case DisturbField:
			if p.Choice != strconv.Itoa(len(f.Shifts)) {
				return rules.Refuse("That button has been used. To disturb the Anomaly again, use /field disturb.")
			}
			return f.Disturb(g)
		case RollTimer:
			return f.RollTimer(g)
		case ExposeAnomaly:
			f.Expose(g)
			f.Prompt(g)
		case ExplainNature:
			f.Explain(g)
			f.Prompt(g)
		case TellEcho:
			return f.Echo(g, "")
		case RerollLine:
			f.Reroll(g, field.Table(p.Choice))
		}
		return nil
	})
})

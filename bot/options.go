package bot

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/rules"
)

// An option is a field of a command's struct, or of a struct embedded in it:
//
//	Amount int `opt:"amount,required" help:"How much" min:"1" max:"100"`
//
// Its type decides the rest. An int needs min and max, and is read in the unit
// that rules.UnitOf gives its name. For a string, max is its length. A rules.Term
// gets its choices or suggestions from its glossary. A chat.File is an attachment,
// which the adapter has fetched already. A pointer stays nil when the option is absent.
// With secret:"true", giving the option keeps all that was typed from the table: see chat.Message.HidesOptions.

// Binder is an option type that reads itself. Bind is also called, with "", for
// an absent option, so that it can fall back on a default.
// C is *Call, or the Session of the game whose command has the option.
type Binder[C any] interface {
	Bind(c C, typed string) error
}

// Suggester is an option type with autocomplete.
type Suggester[C any] interface {
	Suggest(c C, typed string) []chat.Choice
}

const (
	// A glossary this short is shown whole, which saves a phone the wait for suggestions.
	mostFixedChoices = 8
	usualTextLength  = 100
)

type option struct {
	chat.Option
	index     []int
	glossary  *rules.Glossary
	suggest   func(c *Call, typed string) []chat.Choice
	bind      func(c *Call, field any, typed string) error // nil unless its type is a Binder
	namesGame bool
	secret    bool
}

func optionsOf[C, O any]() (options []option) {
	for _, field := range reflect.VisibleFields(reflect.TypeFor[O]()) {
		if tag, ok := field.Tag.Lookup("opt"); ok {
			options = append(options, newOption[C](field, tag))
		}
	}
	return options
}

func newOption[C any](field reflect.StructField, tag string) option {
	name, required := strings.CutSuffix(tag, ",required")
	o := option{Option: chat.Option{Name: name, Help: field.Tag.Get("help"), Required: required}, index: field.Index}
	o.secret = field.Tag.Get("secret") == "true"
	limit := func(key string) int {
		number, err := strconv.Atoi(field.Tag.Get(key))
		if err != nil {
			panic(fmt.Sprintf("option %s needs a whole number as its %s tag", name, key))
		}
		return number
	}
	kind := field.Type
	if kind.Kind() == reflect.Pointer {
		kind = kind.Elem()
	}
	sample := reflect.New(kind).Interface()
	adoptMethods[C](&o, sample)
	adoptMethods[*Call](&o, sample)
	o.namesGame = kind == reflect.TypeFor[campaign.Game]()
	_, binds := reflect.TypeOf(sample).MethodByName("Bind")
	_, suggests := reflect.TypeOf(sample).MethodByName("Suggest")
	if binds && o.bind == nil || suggests && o.suggest == nil {
		panic(fmt.Sprintf("option %s has the type %v, whose methods take another game's call", name, kind))
	}
	switch {
	case kind == reflect.TypeFor[chat.UserID]():
		o.Type = chat.User
	case kind == reflect.TypeFor[chat.RoleID]():
		o.Type = chat.Role
	case kind == reflect.TypeFor[chat.File]():
		o.Type = chat.Attachment
	case kind.Kind() == reflect.Bool:
		o.Type = chat.Boolean
	case kind.Kind() == reflect.Int:
		o.Type, o.Min, o.Max = chat.Integer, limit("min"), limit("max")
	case kind.Kind() != reflect.String && o.bind == nil:
		panic(fmt.Sprintf("option %s has the type %v, which nothing binds", name, kind))
	case field.Tag.Get("max") != "":
		o.MaxLength = limit("max")
	default:
		o.MaxLength = usualTextLength
	}
	if term, ok := sample.(rules.Term); ok {
		o.suggest = nil
		o.offer(term.Glossary())
	}
	o.Suggests = o.suggest != nil
	return o
}

// adoptMethods takes the Bind and Suggest of an option's type, if they are for a C.
func adoptMethods[C any](o *option, sample any) {
	if _, ok := sample.(Binder[C]); ok {
		o.bind = func(c *Call, field any, typed string) error { return field.(Binder[C]).Bind(as[C](c), typed) }
	}
	if suggester, ok := sample.(Suggester[C]); ok {
		o.suggest = func(c *Call, typed string) []chat.Choice { return suggester.Suggest(as[C](c), typed) }
	}
}

func (o *option) offer(glossary *rules.Glossary) {
	o.glossary = glossary
	if len(glossary.Words()) <= mostFixedChoices {
		o.Choices, o.MaxLength = Choices(glossary.Words()), 0
		return
	}
	o.suggest = func(_ *Call, typed string) []chat.Choice { return Choices(glossary.Suggest(typed)) }
}

// Choices offers words as they are.
func Choices(words []string) []chat.Choice {
	choices := make([]chat.Choice, len(words))
	for i, word := range words {
		choices[i] = chat.Choice{Label: word, Value: word}
	}
	return choices
}

func bind[O any](c *Call) (values O, err error) {
	err = bindInto(c, c.declaration.options, reflect.ValueOf(&values).Elem())
	return values, err
}

// bindInto checks everything that Discord's client checks too: the terminal does not,
// and a client may hold an older list of commands.
func bindInto(c *Call, options []option, into reflect.Value) error {
	for _, given := range c.Request.Options {
		if !slices.ContainsFunc(options, func(o option) bool { return o.Name == given.Name }) {
			return rules.Refuse("/%s has no option called %s. /help %[1]s lists them.", c.Request.Path, given.Name)
		}
	}
	if err := checkGiven(c.Request.Options); err != nil {
		return err
	}
	for _, o := range options {
		set := o.setText
		if o.Type == chat.Attachment {
			set = o.setFile
		}
		if err := set(c, into.FieldByIndex(o.index)); err != nil {
			return err
		}
	}
	return nil
}

func (o *option) missing(c *Call) error {
	return rules.Refuse("/%s needs its %s option. %s.", c.Request.Path, o.Name, o.Help)
}

func (o *option) setFile(c *Call, field reflect.Value) error {
	switch file := c.Request.Value(o.Name).File; {
	case file == nil && o.Required:
		return o.missing(c)
	case field.Kind() == reflect.Pointer:
		field.Set(reflect.ValueOf(file))
	case file != nil:
		field.Set(reflect.ValueOf(*file))
	}
	return nil
}

func (o *option) setText(c *Call, field reflect.Value) (err error) {
	typed := strings.TrimSpace(rules.Visible(c.Request.Option(o.Name)))
	if typed == "" && o.Required {
		return o.missing(c)
	}
	if most := cmp.Or(o.MaxLength, usualTextLength); utf8.RuneCountInString(typed) > most {
		return rules.Refuse("%s takes %d characters at most. Shorten it.", o.Name, most)
	}
	if o.bind != nil && field.Kind() != reflect.Pointer {
		return o.bind(c, field.Addr().Interface(), typed)
	}
	if typed == "" {
		return nil
	}
	if field.Kind() == reflect.Pointer {
		field.Set(reflect.New(field.Type().Elem()))
		field = field.Elem()
	}
	switch {
	case o.Type == chat.Integer:
		number, err := rules.UnitOf(o.Name).Read(o.Name, typed, o.Min, o.Max)
		field.SetInt(int64(number))
		return err
	case o.Type == chat.Boolean:
		on, err := rules.YesOrNo(o.Name, typed)
		field.SetBool(on)
		return err
	case o.glossary != nil:
		typed, err = o.glossary.Find(typed)
	}
	field.SetString(typed)
	return err
}

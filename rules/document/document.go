// Package document reads and writes what users bring: YAML and JSON files, flat
// lists as CSV or in a workbook, and one entry typed as "field: value" lines. It knows no game.
//
// [Parse] turns a file into a tree of [Node], which can be looked at. A [Codec]
// decodes a tree or a typed form into structs, writes them, and describes them:
//
//	codec := document.New(document.Phrase(ParseFormula), document.Check((*Ability).finish))
//	root, err := document.Parse(filename, data)
//	game := root.Get("game").Text()
//	err = codec.Decode(root, &library)
//	data, err = codec.Write(document.YAML, library)
//
// A struct field is part of the format if it has a doc tag, or is an embedded
// struct without one, whose fields then count as the outer struct's.
//
//	doc:"name"           its name; case, spacing and punctuation don't count on reading
//	doc:"name,required"  it must be given
//	doc:"text,lines"     text that keeps its line breaks; each line is tidied.
//	                     On a list: its entries are sentences, so only a line break parts them
//	doc:"worn,literal"   a text, or a list of texts, in which None is a value
//	doc:"text,main"      a text that is given in place of the whole struct is this field
//	also:"cost,ap cost"  other names
//	min:"0" max:"99"     a number's range, or the most characters of a text or entries of a list;
//	                     on a map, they limit its values
//	unit:"E"             a number's rules.Unit, if not the one that rules.UnitOf gives its name
//	top:"all"            a word for a number's max
//	rows:"entry"         on a list of structs: a table may give each a row, in columns such as "entry name"
//	help:"…"             for Describe
//
// Its type may be a string, an int, a bool, a [rules.Term], a registered [Phrase]
// or a struct; or a pointer to, slice of or map of those. Anything else panics,
// as does a bad tag. An empty value counts as absent and leaves the field alone,
// as does None or a dash.
//
// In a cell or on a line, a nested struct's fields are "practice damage", a list
// is "a, b; c", a map is "STR 8, AGI 6", and whatever is deeper is one line of
// YAML: "[{name: Rope, count: 2}]". In a form, a backslash before a line of text
// keeps it from being taken for a field, or for nothing.
//
// A text file is UTF-8, or UTF-16 with its mark; any other gets advice on saving it.
// Whatever is wrong with the input is a [rules.Refusal] that says where.
package document

import (
	"fmt"
	"reflect"
	"sync"
)

// The limits on a file.
const (
	MaxBytes  = 8 << 20
	MaxDepth  = 32
	MaxValues = 750_000 // each use of a YAML alias counts in full
	MaxFields = 1000    // of one entry, or columns of a table
	// MaxBracketed is the values within one pair of YAML's brackets.
	MaxBracketed = 50_000
)

// The limits on a field that has no min or max tag.
const (
	defaultText   = 200
	defaultProse  = 500
	defaultPhrase = 1000
	defaultLines  = 4000
	defaultNumber = 1_000_000_000
)

// Format is a way to write a value. Those of files are their extensions.
type Format string

// The formats.
const (
	YAML Format = "yaml"
	JSON Format = "json"
	CSV  Format = "csv"  // a slice of structs
	Form Format = "form" // one struct, as "field: value" lines
)

// Codec maps documents to and from structs. It is cheap to make, and safe to share.
type Codec struct {
	phrases    map[reflect.Type]*phrase
	checks     map[reflect.Type]func(read reflect.Value) error
	references map[reflect.Type]func(named reflect.Value) error
	reviews    map[reflect.Type]func(read reflect.Value, whole bool) []Fault
	mostFaults int
	shapes     sync.Map // by reflect.Type
}

type phrase struct {
	parse func(typed string, into reflect.Value) error
	write func(reflect.Value) string
}

// Option teaches a Codec about one type.
type Option func(*Codec)

// New returns a Codec. Of two options of a kind for one type, the later counts.
func New(options ...Option) *Codec {
	c := &Codec{
		phrases:    map[reflect.Type]*phrase{},
		checks:     map[reflect.Type]func(reflect.Value) error{},
		references: map[reflect.Type]func(reflect.Value) error{},
		reviews:    map[reflect.Type]func(reflect.Value, bool) []Fault{},
	}
	for _, option := range options {
		option(c)
	}
	return c
}

// Phrase makes T a value that parse reads from one tidy line and String writes.
func Phrase[T fmt.Stringer](parse func(typed string) (T, error)) Option {
	return PhraseAs(parse, T.String)
}

// PhraseAs is Phrase for a type that is not written as its String.
func PhraseAs[T any](parse func(typed string) (T, error), write func(T) string) Option {
	return func(c *Codec) {
		c.phrases[reflect.TypeFor[T]()] = &phrase{
			parse: func(typed string, into reflect.Value) (err error) {
				*into.Addr().Interface().(*T), err = parse(typed)
				return err
			},
			write: func(v reflect.Value) string { return write(v.Interface().(T)) },
		}
	}
}

// Reference lets a struct T be given as a bare name, or with nothing of the
// structs that it embeds but the name. find then fills those in.
func Reference[T any](find func(*T) error) Option {
	return func(c *Codec) {
		c.references[reflect.TypeFor[T]()] = func(named reflect.Value) error { return find(named.Addr().Interface().(*T)) }
	}
}

// Check has check refuse or finish every struct T once it is read, embedded
// ones included, and inner ones first.
func Check[T any](check func(*T) error) Option {
	return func(c *Codec) {
		c.checks[reflect.TypeFor[T]()] = func(read reflect.Value) error { return check(read.Addr().Interface().(*T)) }
	}
}

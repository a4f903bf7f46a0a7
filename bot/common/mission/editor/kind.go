package editor

import (
	"encoding/json"
	"slices"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// kind is one sort of part, whatever its type. An index is that of one of its names, or else newPart.
type kind interface {
	about() about
	// names has one for each that the place has.
	names(at place) []string
	// stamp changes whenever the part does.
	stamp(at place, index int) string
	fields(at place, index int) ([]chat.Field, error)
	save(at place, index int, request chat.Request) error
	remove(at place, index int)
}

type about struct {
	word    string // in controls, so it never changes
	article string // with the noun, as in "a check"
	single  bool   // a place has one at most
}

// parts is a kind whose parts are Ts.
type parts[T any] struct {
	is    about
	sheet sheet[T]
	name  func(*T) string
	get   func(place) []T
	set   func(place, []T)
}

// listOf is a kind that a place has a list of.
func listOf[T any](word, article string, s sheet[T], name func(*T) string, in func(place) *[]T) parts[T] {
	return parts[T]{
		is: about{word: word, article: article}, sheet: s, name: name,
		get: func(at place) []T { return *in(at) },
		set: func(at place, all []T) { *in(at) = all },
	}
}

// oneOf is a kind that a place may have one of.
func oneOf[T any](word, article string, s sheet[T], in func(place) **T) parts[T] {
	return parts[T]{
		is: about{word: word, article: article, single: true}, sheet: s, name: func(*T) string { return "" },
		get: func(at place) []T {
			if one := *in(at); one != nil {
				return []T{*one}
			}
			return nil
		},
		set: func(at place, all []T) {
			*in(at) = nil
			if len(all) > 0 {
				*in(at) = &all[len(all)-1]
			}
		},
	}
}

func (p parts[T]) about() about { return p.is }

func (p parts[T]) names(at place) (names []string) {
	for _, part := range p.get(at) {
		names = append(names, p.name(&part))
	}
	return names
}

func (p parts[T]) at(at place, index int) *T {
	if index == newPart {
		return nil
	}
	return &p.get(at)[index]
}

func (p parts[T]) stamp(at place, index int) string {
	if index == newPart {
		return ""
	}
	encoded, _ := json.Marshal(p.at(at, index)) // it is plain data
	return view.Fingerprint(string(encoded))
}

func (p parts[T]) fields(at place, index int) ([]chat.Field, error) {
	return p.sheet.fields(p.at(at, index))
}

func (p parts[T]) save(at place, index int, request chat.Request) error {
	part, err := p.sheet.read(request, p.at(at, index))
	if err != nil {
		return err
	}
	all := p.get(at)
	if index == newPart {
		all = append(all, *part)
	} else {
		all[index] = *part
	}
	p.set(at, all)
	return nil
}

func (p parts[T]) remove(at place, index int) { p.set(at, slices.Delete(p.get(at), index, index+1)) }

package document

import (
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"warpbot/rules"
)

// This file puts lists, maps and structs into one cell or line, and takes them out again.

// unflatten makes a list or record of the text that stands for one. Text that
// can't be one is returned as it is.
func (d *decoder) unflatten(n *Node, s *shape) (*Node, error) {
	simple := s.item != nil && (s.item.isSingle() || d.references[s.item.typ] != nil)
	if text := strings.TrimSpace(n.text); startsAsJSON.MatchString(text) {
		inner, err := parseYAML(text, &d.inline)
		switch {
		case err == nil && inner.form != textNode && (s.kind != listKind || !s.item.isSingle() || inner.form == listNode):
			setPlace(n.at, inner)
			return inner, nil
		case err != nil && (s.item == nil || !s.item.isSingle()):
			return nil, d.refuse(n, "Check the brackets, commas and quotes of “%s”.", excerpt(text))
		}
	}
	if d.references[s.typ] != nil {
		return &Node{form: recordNode, at: n.at, items: []*Node{{at: n.at, key: nameField, text: n.text}}}, nil
	}
	if s.main != nil {
		return &Node{form: recordNode, at: n.at, items: []*Node{{at: n.at, key: s.main.name, text: n.text, quoted: n.quoted}}}, nil
	}
	if !simple {
		return n, nil
	}
	unfolded := &Node{form: listNode, at: n.at}
	if s.kind == mapKind {
		unfolded.form = recordNode
	}
	for _, entry := range s.split(n.text) {
		item := &Node{at: n.at, text: entry}
		if s.kind == mapKind {
			item.key, item.text = splitPair(entry)
			if item.key == "" {
				return nil, d.refuse(n, "“%s” needs a name and then a value. This takes %s.", excerpt(entry), s.takes())
			}
		}
		if err := d.inline.spend(item, 0); err != nil {
			return nil, err
		}
		unfolded.items = append(unfolded.items, item)
	}
	return unfolded, nil
}

func setPlace(at place, n *Node) {
	n.at = at
	for _, item := range n.items {
		setPlace(at, item)
	}
}

var bullet = regexp.MustCompile(`(?m)^ *[-*•] +`)

func (s *shape) split(text string) (entries []string) {
	if !s.prose {
		return splitList(text)
	}
	for line := range strings.Lines(bullet.ReplaceAllString(text, "")) {
		if entry := strings.TrimSpace(line); entry != "" && len(entries) <= MaxValues {
			entries = append(entries, entry)
		}
	}
	return entries
}

// splitList splits at line breaks, and at commas and semicolons outside brackets.
// Unlike rules.List it drops nothing but blanks.
func splitList(text string) (entries []string) {
	if strings.Contains(text, "\n") {
		text = bullet.ReplaceAllString(text, "")
	}
	open, start := 0, 0
	for at, r := range text + "\n" {
		switch {
		case r == '(':
			open++
		case r == ')':
			open = max(open-1, 0)
		case r == '\n', open == 0 && (r == ';' || r == ',' && !rules.MarksThousands(text, at)):
			if entry := strings.TrimSpace(text[start:at]); entry != "" && len(entries) <= MaxValues {
				entries = append(entries, entry)
			}
			open, start = 0, at+1
		}
	}
	return entries
}

// pairings are "STR: 8", "Heavy Weapons 3" or "STR8", "Fire 1d6 + 2" and "Fire weak".
var pairings = []*regexp.Regexp{
	regexp.MustCompile(`^(.+?) *[:=] *(.+)$`),
	regexp.MustCompile(`^(\D+?) *([-+−]?\d.*)$`),
	regexp.MustCompile(`^(.+) (\S+)$`),
}

func splitPair(entry string) (key, value string) {
	for _, pairing := range pairings {
		if pair := pairing.FindStringSubmatch(entry); pair != nil {
			return pair[1], pair[2]
		}
	}
	return "", ""
}

// flatten writes a value for a cell or line: plainly if that reads back, otherwise as YAML.
func flatten(n *Node, s *shape) (string, error) {
	if n.form == textNode {
		return withYesOrNo(n), nil
	}
	var entries []string
	readsBack := s.kind != structKind && len(n.items) > 0
	for _, item := range n.items {
		entry := withYesOrNo(item)
		if n.form == recordNode {
			joint := ": "
			if item.bare && entry == item.text {
				joint = " "
			}
			entry = item.key + joint + entry
			key, value := splitPair(entry)
			readsBack = readsBack && key == item.key && value == withYesOrNo(item)
		}
		entries = append(entries, entry)
		readsBack = readsBack && item.form == textNode && (s.literal || !rules.MeansNothing(item.text))
	}
	separator := ", "
	if s.prose {
		separator = "\n"
	}
	if text := strings.Join(entries, separator); readsBack && !startsAsJSON.MatchString(text) && slices.Equal(s.split(text), entries) {
		return text, nil
	}
	data, err := writeYAML(n, yaml.FlowStyle)
	return strings.TrimSpace(string(data)), err
}

func withYesOrNo(n *Node) string {
	switch {
	case n.bare && n.text == "true":
		return "yes"
	case n.bare && n.text == "false":
		return "no"
	}
	return n.text
}

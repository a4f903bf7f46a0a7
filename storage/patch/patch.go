// Package patch finds and applies the difference between two versions of a stored record.
package patch

import (
	"bytes"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff/lcs"
)

// Patch turns one text into another, byte for byte. It knows nothing of what the
// JSON means, so it holds however a record's shape or encoding has changed.
type Patch []edit

// edit replaces the bytes from Start up to End.
type edit struct {
	Start int    `json:"s"`
	End   int    `json:"e"`
	Text  string `json:"t,omitzero"`
}

// Between returns the patch that turns from into to. It compares the pieces between commas, which is quick, and cuts no
// id or character in two.
func Between(from, to []byte) (p Patch) {
	head, tail := commonPieces(from, to)
	old := strings.SplitAfter(string(from[head:len(from)-tail]), ",")
	wanted := strings.SplitAfter(string(to[head:len(to)-tail]), ",")
	if len(old) == 1 && len(wanted) == 1 && old[0] != wanted[0] { // most changes are to one field
		return Patch{edit{head, len(from) - tail, wanted[0]}.withoutCommonWords(from)}
	}
	offsets := make([]int, len(old)+1)
	offsets[0] = head
	for i, piece := range old {
		offsets[i+1] = offsets[i] + len(piece)
	}
	for _, d := range lcs.DiffLines(old, wanted) {
		whole := edit{offsets[d.Start], offsets[d.End], strings.Join(wanted[d.ReplStart:d.ReplEnd], "")}
		p = append(p, whole.withoutCommonWords(from))
	}
	return p
}

// commonPieces measures what both texts begin and end with. The head ends with a comma, and the tail starts with one.
func commonPieces(a, b []byte) (head, tail int) {
	for {
		length := bytes.IndexByte(a[head:], ',') + 1
		if length == 0 || !bytes.HasPrefix(b[head:], a[head:head+length]) {
			break
		}
		head += length
	}
	a, b = a[head:], b[head:]
	for {
		rest := a[:len(a)-tail]
		comma := bytes.LastIndexByte(rest, ',')
		if comma < 0 || !bytes.HasSuffix(b[:len(b)-tail], rest[comma:]) {
			return head, tail
		}
		tail += len(rest) - comma
	}
}

// withoutCommonWords leaves out the words at either end that stay as they are, since one piece may be a long text.
func (e edit) withoutCommonWords(from []byte) edit {
	for {
		word := e.Text[:strings.IndexByte(e.Text, ' ')+1]
		if word == "" || !bytes.HasPrefix(from[e.Start:e.End], []byte(word)) {
			break
		}
		e.Start += len(word)
		e.Text = e.Text[len(word):]
	}
	for {
		space := strings.LastIndexByte(e.Text, ' ')
		if space < 0 || !bytes.HasSuffix(from[e.Start:e.End], []byte(e.Text[space:])) {
			break
		}
		e.End -= len(e.Text[space:])
		e.Text = e.Text[:space]
	}
	e.Text = strings.Clone(e.Text) // or it would keep all of its record in memory
	return e
}

// Inserts reports whether one of the patch's edits brings in this text.
func (p Patch) Inserts(text string) bool {
	return slices.ContainsFunc(p, func(e edit) bool { return strings.Contains(e.Text, text) })
}

// Apply returns the changed text. It must be given the text that the patch was made from.
func (p Patch) Apply(from []byte) []byte {
	to := make([]byte, 0, len(from))
	done := 0
	for _, e := range p {
		to = append(to, from[done:e.Start]...)
		to = append(to, e.Text...)
		done = e.End
	}
	return append(to, from[done:]...)
}

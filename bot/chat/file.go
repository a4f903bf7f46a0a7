package chat

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
)

// MaxFileSize is the most bytes that a file may have. An adapter takes no larger
// one in, so a command should give none.
const MaxFileSize = maxFileMiB << 20

const maxFileMiB = 8

// File is what a member attached, or what a message carries. An attached
// file's name is a user's text, and says nothing sure of what it holds.
type File struct {
	Name        string
	Data        []byte
	Description string // plain text that stands in for a picture
	Sketch      string // the picture in characters of one width, which a terminal shows in place of that
}

// FileTooLarge is the FileProblem of a file past MaxFileSize.
var FileTooLarge = fmt.Sprintf("It is larger than %d MiB, which is the most that Warpbot takes. ", maxFileMiB) +
	"Check that it is the right file."

// HarmlessRows is what a message may still offer when its files are lost: a Danger
// button beside a file destroys what the file was to save.
func (m Message) HarmlessRows() []Row {
	return slices.DeleteFunc(slices.Clone(m.Rows), func(row Row) bool {
		return slices.ContainsFunc(row.Buttons, func(b Button) bool { return b.Style == Danger })
	})
}

var notInFileName = regexp.MustCompile(`[^\pL\pM\pN]+`)

// SafeName is the name as words joined by hyphens, with its extension. Whatever
// a user's text put in Name, it is no path, hidden file or markup.
func (f File) SafeName() string {
	const longestStem, longestExtension = 50, 10 // at four bytes each, within a file system's 255
	extension := path.Ext(f.Name)
	name := cmp.Or(hyphenate(strings.TrimSuffix(f.Name, extension), longestStem), "file")
	return strings.TrimSuffix(name+"."+hyphenate(extension, longestExtension), ".")
}

func hyphenate(text string, longest int) string {
	letters := []rune(strings.TrimLeft(notInFileName.ReplaceAllString(text, "-"), "-"))
	return strings.TrimRight(string(letters[:min(len(letters), longest)]), "-")
}

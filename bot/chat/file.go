package chat

import "fmt"

// MaxFileSize is the most bytes that a file may have, coming or going.
const MaxFileSize = 8 << 20

// File is what a member attached, or what a message carries. An attached
// file's name is a user's text, and says nothing sure of what it holds.
type File struct {
	Name        string
	Data        []byte
	Description string // plain text that stands in for a picture
}

// FileTooLarge is the FileProblem of a file past MaxFileSize.
var FileTooLarge = fmt.Sprintf("It is larger than %d MiB, which is the most that Warpbot takes. Check that it is the right file.", MaxFileSize>>20)

// Package filestore keeps the files that members give a campaign, since Discord's links to them expire. They are records,
// so undo, exports and deletion take them along with the rest. Each is stored once, under the hash of its bytes.
package filestore

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"slices"

	"warpbot/bot/records"
	"warpbot/rules"
	"warpbot/storage"
)

// ID is the hash of a file.
type ID string

// Holder names whatever needs a file to stay, such as "portrait:" and a character's id. It holds no member's id.
type Holder string

const (
	// MaxBytes is the size of the largest file.
	MaxBytes = 2 << 20
	// roomForFiles is how full a campaign may be with a new file in it. The rest of its room is kept for play.
	roomForFiles = 18 << 20
)

type file struct {
	Parts records.Blob `json:"parts"`
}

// holding is apart from the file, so that one more holder does not rewrite that.
type holding struct {
	Holders []Holder `json:"holders"`
}

var (
	files    = storage.Kind[ID, file]{Name: "file"}
	holdings = storage.Kind[ID, holding]{Name: "file:holders"}
)

// Records lists the kinds that files are stored in.
func Records() []records.Kind { return []records.Kind{records.Of(files), records.Of(holdings)} }

// ErrTooLarge refuses a file past MaxBytes.
var ErrTooLarge = rules.Refuse("That file is larger than %d MiB, which is the most that a campaign keeps of one. Save it smaller.",
	MaxBytes>>20)

// CheckRoom refuses so many more bytes of what a campaign can be played without.
func CheckRoom(scope storage.Scope, more int) error {
	if scope.Footprint()+more > roomForFiles {
		return rules.Refuse("This campaign has no room for that: past %d MiB it takes no more files or journal entries. "+
			"A GM can make room with /journal delete or /library delete.", roomForFiles>>20)
	}
	return nil
}

// IDOf is the id that Put gives these bytes.
func IDOf(data []byte) ID {
	sum := sha256.Sum256(data)
	return ID(hex.EncodeToString(sum[:16]))
}

// Put stores a file, unless the campaign has it already, and keeps it for the holder.
func Put(scope storage.Scope, holder Holder, data []byte) (ID, error) {
	if len(data) > MaxBytes {
		return "", ErrTooLarge
	}
	id := IDOf(data)
	if Share(scope, holder, id) {
		return id, nil
	}
	if err := CheckRoom(scope, base64.StdEncoding.EncodedLen(len(data))); err != nil {
		return "", err
	}
	files.Put(scope, id, &file{records.BlobOf(data)})
	holdings.Put(scope, id, &holding{Holders: []Holder{holder}})
	return id, nil
}

// Share keeps a file for one more holder. It reports false if there is no such file.
func Share(scope storage.Scope, holder Holder, id ID) bool {
	held := holdings.Get(scope, id)
	if held != nil {
		held.Holders = rules.AppendNew(held.Holders, holder)
	}
	return held != nil
}

// Release lets go of a file, if the holder has it. The file goes with its last holder.
func Release(scope storage.Scope, holder Holder, id ID) {
	held := holdings.Get(scope, id)
	if held == nil {
		return
	}
	held.Holders = slices.DeleteFunc(held.Holders, func(other Holder) bool { return other == holder })
	if len(held.Holders) == 0 {
		files.Put(scope, id, nil)
		holdings.Put(scope, id, nil)
	}
}

// Get returns nil if there is no such file.
func Get(scope storage.Scope, id ID) []byte {
	if id == "" {
		return nil
	}
	stored := files.Peek(scope, id)
	if stored == nil {
		return nil
	}
	data, _ := stored.Parts.Bytes() // Put has written it, or Vet has passed it
	return data
}

// Vet implements records.Vetter.
func (f *file) Vet() error {
	data, err := f.Parts.Bytes()
	if err != nil {
		return err
	}
	if len(data) > MaxBytes {
		return errors.New("it is too large")
	}
	return nil
}

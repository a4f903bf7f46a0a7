package terminal

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/peterh/liner"
)

// historyFile is the path of the prompt's past lines, or empty for none. A GM's
// lines hold secrets, so only its owner may read it.
type historyFile string

const historyMode = 0o600

// load gives the newest lines, oldest first, and cuts the file down to them.
func (h historyFile) load() ([]string, error) {
	if h == "" {
		return nil, nil
	}
	content, err := os.ReadFile(string(h))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	lines := strings.FieldsFunc(printable(string(content)), func(r rune) bool { return r == '\n' })
	if len(lines) <= liner.HistoryLimit {
		return lines, nil
	}
	lines = lines[len(lines)-liner.HistoryLimit:]
	return lines, h.write(os.O_TRUNC, strings.Join(lines, "\n"))
}

// add appends at once, so that neither a crash nor a second prompt loses lines.
func (h historyFile) add(line string) error {
	if h == "" {
		return nil
	}
	return h.write(os.O_APPEND, line)
}

func (h historyFile) write(flag int, lines string) error {
	if err := os.MkdirAll(filepath.Dir(string(h)), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(string(h), os.O_WRONLY|os.O_CREATE|flag, historyMode)
	if err != nil {
		return err
	}
	_, err = file.WriteString(lines + "\n")
	return errors.Join(err, file.Close())
}

package terminal

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"warpbot/bot/chat"
)

var shellEscape = regexp.MustCompile(`\\(\W)`)

// typedPath undoes what a terminal does to the path of a file that is dragged into it.
func typedPath(typed pair) string {
	if address := strings.TrimPrefix(typed.value, "file:"); strings.HasPrefix(address, "///") {
		if path, err := url.PathUnescape(address); err == nil {
			return path[len("//"):]
		}
	}
	if typed.quoted || filepath.Separator == '\\' {
		return strings.ReplaceAll(typed.value, `'\''`, "'")
	}
	return shellEscape.ReplaceAllString(typed.value, "$1")
}

// absolutePath gives a path in full, so that a reply which names it leaves no doubt.
func (s *Session) absolutePath(path string) string {
	if home, err := os.UserHomeDir(); err == nil && (path == "~" || strings.HasPrefix(filepath.ToSlash(path), "~/")) {
		return filepath.Join(home, path[len("~"):])
	}
	if !filepath.IsAbs(path) {
		path = filepath.Join(s.Folder, path)
	}
	if full, err := filepath.Abs(path); err == nil {
		return full
	}
	return path
}

// attach reads the files that a command's options name.
func (s *Session) attach(request chat.Request) {
	for _, option := range routeOf(s.commands, request.Path).command.Options {
		for i, value := range request.Options {
			if option.Type == chat.Attachment && value.Name == option.Name && value.Text != "" {
				request.Options[i] = attachment(option.Name, s.absolutePath(value.Text))
			}
		}
	}
}

func attachment(option, path string) chat.Value {
	value := chat.Value{Name: option, Text: filepath.Base(path)}
	switch data, err := readFile(path); {
	case errors.Is(err, fs.ErrNotExist):
		value.FileProblem = "There is no such file in " + filepath.Dir(path) + ". Check the path."
	case err != nil:
		value.FileProblem = sentence(err) + " Check the path."
	case len(data) > chat.MaxFileSize:
		value.FileProblem = chat.FileTooLarge
	default:
		value.File = &chat.File{Name: value.Text, Data: data}
	}
	return value
}

// readFile stops one byte past the limit.
func readFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, errors.New("it is a folder or a device, not a file") // a pipe would never even open
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, chat.MaxFileSize+1))
}

// saveFiles leaves each message with the files that it saved, named by their paths.
func (s *Session) saveFiles(messages []chat.Message) error {
	var failures []error
	for i, message := range messages {
		messages[i].Files = nil
		for _, file := range message.Files {
			path, err := saveFile(s.absolutePath("."), file)
			if err != nil {
				failures = append(failures, fmt.Errorf("could not save %s: %w. Choose another folder with --files", file.SafeName(), err))
				messages[i].Rows = message.HarmlessRows()
				continue
			}
			messages[i].Files = append(messages[i].Files, chat.File{Name: path, Description: file.Description, Sketch: file.Sketch})
		}
	}
	return errors.Join(failures...)
}

func saveFile(folder string, file chat.File) (string, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return "", err
	}
	out, err := createNew(filepath.Join(folder, file.SafeName()))
	if err != nil {
		return "", err
	}
	_, err = out.Write(file.Data)
	if err = errors.Join(err, out.Close()); err != nil {
		return "", errors.Join(err, os.Remove(out.Name())) // half an export would pass for a whole one
	}
	return out.Name(), nil
}

// createNew numbers a name that is taken: Ayla.json, Ayla-2.json.
func createNew(path string) (*os.File, error) {
	extension := filepath.Ext(path)
	stem := strings.TrimSuffix(path, extension)
	for number := 2; ; number++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if !errors.Is(err, fs.ErrExist) {
			return file, err
		}
		path = fmt.Sprintf("%s-%d%s", stem, number, extension)
	}
}

// pathsBeside lists the folder that a half-typed path is in.
func (s *Session) pathsBeside(typed string) (paths []string) {
	folder, begun := filepath.Split(typed)
	entries, _ := os.ReadDir(s.absolutePath(folder)) // a folder that cannot be read has nothing to suggest
	for _, entry := range entries {
		switch name := entry.Name(); {
		case begun == "" && strings.HasPrefix(name, "."):
		case entry.IsDir():
			paths = append(paths, folder+name+string(filepath.Separator))
		default:
			paths = append(paths, folder+name)
		}
	}
	return paths
}

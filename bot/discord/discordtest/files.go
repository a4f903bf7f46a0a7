package discordtest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"regexp"
)

const (
	maxFileSize    = 10 << 20
	maxRequestSize = 25 << 20
	signature      = "signed-by-discord"
)

// File is attached to a message.
type File struct {
	Name        string
	Description string
	Data        []byte
}

// Upload is what Discord tells the bot of a member's file. A test may falsify it.
type Upload struct {
	Name string `json:"filename"`
	Size int    `json:"size"`
	URL  string `json:"url"`
}

// Upload puts a member's file where the bot can download it. The download
// counts as a call, "GET /attachments/…", which Fail can spoil.
func (s *Server) Upload(name string, data []byte) Upload {
	s.mu.Lock()
	defer s.mu.Unlock()
	id := s.newID()
	s.uploads[id] = data
	return Upload{Name: name, Size: len(data), URL: s.URL + "/attachments/" + id + "?hm=" + signature}
}

// Attachment fills in an attachment option.
func Attachment(name string, file Upload) Option {
	return Option{Name: name, Type: optionAttachment, Value: "id-of-" + name, file: file}
}

func (s *Server) download(r request) response {
	data, found := s.uploads[r.PathValue("upload")]
	switch {
	case r.Header.Get("Authorization") != "":
		return response{status: http.StatusForbidden, blame: "a download carries the bot's token"}
	case !found || r.URL.Query().Get("hm") != signature:
		return refusal(http.StatusNotFound, 0)
	}
	return ok(data)
}

// payload is a request's JSON, and the files of its form by their fields' names.
type payload struct {
	json  []byte
	files map[string]File
}

var errTooLarge = errors.New("the request is too large")

func readPayload(contentType string, body []byte) (payload, error) {
	mediaType, parameters, _ := mime.ParseMediaType(contentType)
	if mediaType != "multipart/form-data" {
		return payload{json: body}, nil
	}
	found := payload{files: map[string]File{}}
	for form := multipart.NewReader(bytes.NewReader(body), parameters["boundary"]); ; {
		part, err := form.NextPart()
		if errors.Is(err, io.EOF) {
			return found, nil
		} else if err != nil {
			return found, err
		}
		switch data, err := io.ReadAll(part); {
		case err != nil:
			return found, err
		case len(data) > maxFileSize || len(body) > maxRequestSize:
			return found, errTooLarge
		case part.FormName() == "payload_json":
			found.json = data
		default:
			found.files[part.FormName()] = File{Name: part.FileName(), Data: data}
		}
	}
}

// listedFile is an entry of a body's attachments. The bot only ever lists new files.
type listedFile struct {
	ID          int
	Filename    string
	Description string
}

// filesAfter gives a message's files: the old ones stay unless there is a list.
func (d draft) filesAfter(old []File) (files []File, err error) {
	if d.Attachments == nil && len(d.uploaded) == 0 {
		return old, nil
	}
	if len(d.Attachments) != len(d.uploaded) {
		return nil, fmt.Errorf("%d attachments are listed, and %d files sent", len(d.Attachments), len(d.uploaded))
	}
	for _, listed := range d.Attachments {
		file, sent := d.uploaded[fmt.Sprintf("files[%d]", listed.ID)]
		if !sent || file.Name != listed.Filename {
			return nil, fmt.Errorf("attachment %d has no file called %q", listed.ID, listed.Filename)
		}
		file.Description = listed.Description
		files = append(files, file)
	}
	return files, nil
}

var plainAddress = regexp.MustCompile(`^attachment://[\w.-]+$`)

func (a *audit) files(m Message) {
	a.count("files", len(m.Files), 0, 10)
	for _, file := range m.Files {
		a.text("a file's name", file.Name, 1, 1024)
		a.text("a file's description", file.Description, 0, 1024)
	}
}

package records

import (
	"encoding/base64"
	"slices"
	"strings"
)

// Blob is a file inside a record: base64, cut into texts that are short enough for an import to take.
type Blob []string

// BlobOf encodes a file.
func BlobOf(file []byte) (blob Blob) {
	const bytesPerText = 45_000 // a multiple of 3, so the texts join up
	for part := range slices.Chunk(file, bytesPerText) {
		blob = append(blob, base64.StdEncoding.EncodeToString(part))
	}
	return blob
}

// Bytes is the file.
func (b Blob) Bytes() ([]byte, error) { return base64.StdEncoding.DecodeString(strings.Join(b, "")) }

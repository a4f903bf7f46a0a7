package archive

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"hash"
	"io"
	"iter"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/rules"
	"warpbot/storage"
)

// An export is gzipped lines of JSON: a header, the records, the log from its newest entry, and a digest.
// Raise the version when an older Warpbot would misread a new file.
const (
	archiveFormat    = "warpbot campaign"
	archiveVersion   = 1
	archiveExtension = ".warpbot" // some browsers would unpack a .gz
)

// The limits of an export. They bound the memory that a file takes, and how long its import takes.
const (
	maxPacked          = maxParts * partSize
	maxUnpacked        = 64 << 20
	maxArchiveLine     = 8 << 20
	maxArchivedRecords = 50_000                     // more than MaxCampaignBytes has room for
	maxArchivedEntries = storage.KeptEntries + 1000 // a log is pruned only now and then
	archiveSlack       = 128 << 10                  // for what gzip has not written yet, and the digest
)

type archiveHeader struct {
	Format  string        `json:"format"`
	Version int           `json:"version"`
	Name    string        `json:"name"`
	Game    campaign.Game `json:"game"`
}

// archiveLine has one of its fields.
type archiveLine struct {
	Record *storage.Record `json:"record,omitzero"`
	Entry  *storage.Entry  `json:"entry,omitzero"`
	Digest string          `json:"sha256,omitzero"` // of all the lines before it
}

// Archive is a campaign out of a file. Nothing in it says who runs the campaign, or where.
type Archive struct {
	archiveHeader
	rules   bot.Game // that Game names, once the file has been vetted
	records []storage.Record
	log     []storage.Entry // oldest first
}

type archiveWriter struct {
	file     bytes.Buffer
	zipper   *gzip.Writer
	digest   hash.Hash
	unpacked int
	err      error
}

// add reports whether there was room for the line.
func (w *archiveWriter) add(value any) (added bool) {
	line, err := json.Marshal(value)
	w.err = errors.Join(w.err, err)
	line = append(line, '\n')
	if len(line) >= maxArchiveLine || w.file.Len()+len(line) > maxPacked-archiveSlack || w.unpacked+len(line) > maxUnpacked-archiveSlack {
		return false
	}
	w.unpacked += len(line)
	_, err = io.MultiWriter(w.zipper, w.digest).Write(line)
	w.err = errors.Join(w.err, err)
	return true
}

func (w *archiveWriter) finish() ([]byte, error) {
	if w.err != nil {
		return nil, w.err
	}
	if err := json.NewEncoder(w.zipper).Encode(archiveLine{Digest: hex.EncodeToString(w.digest.Sum(nil))}); err != nil {
		return nil, err
	}
	err := w.zipper.Close()
	return w.file.Bytes(), err
}

var errUnexportable = rules.Refuse("This campaign is far past its limit of %d MiB, and more than an export can hold. "+
	"Save what matters with /library export and /sheet export, and make room with /library delete or /npc delete.", bot.MaxCampaignBytes>>20)

// writeArchive takes the log from its newest entry for as long as there is room.
func writeArchive(
	of *campaign.Campaign, records []storage.Record, log iter.Seq[storage.Entry],
) (data []byte, entries int, cut bool, err error) {
	if len(records) > maxArchivedRecords {
		return nil, 0, false, errUnexportable
	}
	w := &archiveWriter{digest: sha256.New()}
	w.zipper = gzip.NewWriter(&w.file)
	w.add(archiveHeader{archiveFormat, archiveVersion, of.Name, of.Game})
	for _, r := range records {
		if !w.add(archiveLine{Record: &r}) {
			return nil, 0, false, errUnexportable
		}
	}
	for e := range log {
		if e.Status == storage.Standing {
			e.Status = storage.Noted
		}
		cut = entries == maxArchivedEntries || !w.add(archiveLine{Entry: &e})
		if cut {
			break
		}
		entries++
	}
	data, err = w.finish()
	return data, entries, cut, err
}

var (
	errForeignArchive = rules.Refuse("That is not a campaign file. Use one from /campaign export, as it came. " +
		"A sheet goes in with /sheet import, and a library with /library import.")
	errCutArchive    = rules.Refuse("That file is cut off or damaged, so nothing was imported. Download it again, or make a new export.")
	errEditedArchive = rules.Refuse("That file has been edited since it was exported, so nothing was imported. Use the file as it came.")
	errHugeArchive   = rules.Refuse("That file is larger, once unpacked, than any export can be, so nothing was imported.")
)

// readArchive checks the file as a whole. What its records hold is for vetArchive.
func readArchive(data []byte) (*Archive, error) {
	if !bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		return nil, errForeignArchive
	}
	unzipper, err := gzip.NewReader(bytes.NewReader(data))
	if err != nil {
		return nil, errCutArchive
	}
	bounded := &io.LimitedReader{R: unzipper, N: maxUnpacked + 1}
	switch _, err := io.Copy(io.Discard, bounded); { // first, so that damage is never taken for an edit
	case bounded.N == 0:
		return nil, errHugeArchive
	case err != nil:
		return nil, errCutArchive
	}
	if err := unzipper.Reset(bytes.NewReader(data)); err != nil {
		return nil, err
	}
	lines, a := bufio.NewScanner(unzipper), new(Archive)
	lines.Buffer(nil, maxArchiveLine)
	switch {
	case !lines.Scan() || json.Unmarshal(lines.Bytes(), &a.archiveHeader) != nil || a.Format != archiveFormat || a.Version < 1:
		return nil, errForeignArchive
	case a.Version > archiveVersion:
		return nil, rules.Refuse("That file is from a newer Warpbot: it is in version %d of the format, and this one reads up to version %d. "+
			"Ask the bot's host to upgrade it.", a.Version, archiveVersion)
	}
	return a, a.readLines(lines)
}

// readLines begins with the scanner on the header.
func (a *Archive) readLines(lines *bufio.Scanner) error {
	digest := sha256.New()
	for {
		digest.Write(lines.Bytes())
		digest.Write([]byte{'\n'})
		var line archiveLine
		switch more := lines.Scan(); {
		case lines.Err() != nil, len(a.records) > maxArchivedRecords, len(a.log) > maxArchivedEntries:
			return errHugeArchive
		case !more:
			return errCutArchive
		case json.Unmarshal(lines.Bytes(), &line) != nil:
			return errEditedArchive
		case line.Record != nil:
			a.records = append(a.records, *line.Record)
		case line.Entry != nil:
			a.log = append(a.log, *line.Entry)
		case line.Digest != hex.EncodeToString(digest.Sum(nil)) || lines.Scan():
			return errEditedArchive
		default:
			slices.Reverse(a.log)
			return nil
		}
	}
}

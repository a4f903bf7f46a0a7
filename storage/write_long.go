package storage

import (
	"bytes"
	"context"
	"database/sql/driver"
	"encoding/gob"
	"errors"
	"time"

	"warpbot/storage/disk"
)

// A long write is one that the writer cannot save in one brief commit. It claims its guild with a row in long_writes.
// Its steps are then stored, a commit each, and the commit of the last one decides it. After that
// they are carried out and deleted, a commit each. Whoever finds a claim that a crash or a full disk
// has left settles it first, so nobody sees a part of a write.

var errUnfinished = errors.New("the guild has a long write to settle")

type longWrite struct {
	exists, decided bool
	token           int64
}

func longWriteOf(l *link, guild GuildID) (long longWrite, err error) {
	err = l.each(`SELECT token, decided FROM long_writes WHERE guild = ?`, []any{guild}, []any{&long.token, &long.decided},
		func() { long.exists = true })
	return long, err
}

func (w *write) claim(writer *writer) error {
	if err := w.premises.check(writer, w.guild); err != nil {
		return err
	}
	if _, err := writer.change(`INSERT INTO long_writes VALUES (?, random(), FALSE)`, w.guild); err != nil {
		return err
	}
	claimed, err := longWriteOf(writer.link, w.guild)
	w.token = claimed.token
	return err
}

// whileClaimed commits a change, unless the write has lost its claim.
func (w *write) whileClaimed(change func(writer *writer) error) error {
	return w.store.submit(context.Background(), func(writer *writer) error {
		current, err := longWriteOf(writer.link, w.guild)
		if err != nil {
			return err
		}
		if !current.exists || current.token != w.token {
			return ErrOvertaken
		}
		return change(writer)
	})
}

func (w *write) saveLong(ctx context.Context) error {
	if err := w.store.submit(ctx, w.claim); err != nil {
		return err
	}
	w.premises = premises{} // they may be large
	err := w.storeSteps()
	if errors.Is(err, ErrOvertaken) {
		return err
	}
	// The outcome is on disk by now. If this fails, the guild's next request takes it up, and reports the fault.
	_ = w.store.settleLongWrite(w.guild)
	return err
}

func (w *write) storeSteps() error {
	for number := range w.steps {
		if err := w.storeStep(number); err != nil {
			return err
		}
	}
	return nil
}

func (w *write) storeStep(number int) error {
	encoded, err := w.steps[number].encode()
	if err != nil {
		return err
	}
	w.steps[number] = nil // it may be large
	return w.whileClaimed(func(writer *writer) error {
		if _, err := writer.change(`INSERT INTO long_write_steps VALUES (?, ?, ?)`, w.guild, number, encoded); err != nil {
			return err
		}
		_, err := writer.change(`UPDATE long_writes SET decided = ? WHERE guild = ?`, number == len(w.steps)-1, w.guild)
		return err
	})
}

// settleLongWrite finishes the guild's long write if it is decided, and otherwise drops it.
func (s *Store) settleLongWrite(guild GuildID) error {
	return s.submitUntilDone(func(writer *writer) (bool, error) { return s.settleStep(writer, guild) })
}

// settleStep does one commit's worth of settling.
func (s *Store) settleStep(writer *writer, guild GuildID) (done bool, err error) {
	long, err := longWriteOf(writer.link, guild)
	if err != nil || !long.exists {
		return true, err
	}
	var number int
	var encoded []byte
	err = writer.each(`SELECT number, statements FROM long_write_steps WHERE guild = ? ORDER BY number LIMIT 1`,
		[]any{guild}, []any{&number, &encoded}, func() {})
	if err != nil {
		return false, err
	}
	if encoded == nil {
		writer.walHoldsErased = writer.walHoldsErased || long.decided
		_, err := writer.change(`DELETE FROM long_writes WHERE guild = ?`, guild)
		return true, err
	}
	if long.decided {
		whole, err := s.carryOut(writer, guild, encoded)
		if err != nil || !whole {
			return false, err
		}
	} else if _, err := writer.change(`UPDATE long_writes SET token = random() WHERE guild = ?`, guild); err != nil {
		return false, err
	}
	_, err = writer.change(`DELETE FROM long_write_steps WHERE guild = ? AND number = ?`, guild, number)
	return false, err
}

// carryOut reports whether it got through the whole step.
func (s *Store) carryOut(writer *writer, guild GuildID, encoded []byte) (whole bool, err error) {
	next, err := decodeStep(encoded)
	if err != nil {
		return false, err
	}
	if next.repeats() {
		return writer.repeat(next[0])
	}
	for _, statement := range next {
		_, err := writer.change(statement.query, statement.args...)
		if disk.FaultIn(err) != "" {
			return false, err
		}
		if err != nil { // trying again would fail alike, and shut the guild out for good
			s.faults.logError("a part of a long write was refused, and is left out", "guild", guild, "err", err)
		}
	}
	return true, nil
}

// repeat runs a statement until it changes nothing, or until others have waited long enough.
func (w *writer) repeat(s statement) (done bool, err error) {
	for began := time.Now(); time.Since(began) < longestTurn; {
		changed, err := w.change(s.query, s.args...)
		if err != nil || changed == 0 {
			return true, err
		}
	}
	return false, nil
}

// finishDecided is for the start, when the statements that a crash left still suit the tables.
func (s *Store) finishDecided(l *link) error {
	early := &writer{link: l}
	var guilds []GuildID
	var guild GuildID
	err := early.each(`SELECT guild FROM long_writes WHERE decided`, nil, []any{&guild}, func() { guilds = append(guilds, guild) })
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		for done := false; !done; {
			j := &job{work: func(writer *writer) (err error) {
				done, err = s.settleStep(writer, guild)
				return err
			}}
			if err := s.save(early, []*job{j}); err != nil {
				return err
			}
			if j.err != nil {
				return j.err
			}
		}
	}
	return nil
}

type storedStatement struct {
	Query  string
	Args   []storedArgument
	Repeat bool
}

// storedArgument has one of its fields at most. Texts and blobs have their own, since gob is slow with an interface.
type storedArgument struct {
	Text  string
	Blob  []byte
	Value driver.Value
}

func storeArgument(value driver.Value) storedArgument {
	if text, ok := value.(string); ok && text != "" {
		return storedArgument{Text: text}
	}
	if blob, ok := value.([]byte); ok && len(blob) > 0 {
		return storedArgument{Blob: blob}
	}
	return storedArgument{Value: value}
}

func (a storedArgument) value() driver.Value {
	switch {
	case a.Text != "":
		return a.Text
	case a.Blob != nil:
		return a.Blob
	}
	return a.Value
}

func (s step) encode() ([]byte, error) {
	stored := make([]storedStatement, len(s))
	for i, statement := range s {
		stored[i] = storedStatement{Query: statement.query, Args: make([]storedArgument, len(statement.args)), Repeat: statement.repeat}
		for j, arg := range statement.args {
			value, err := driver.DefaultParameterConverter.ConvertValue(arg)
			if err != nil {
				return nil, err
			}
			stored[i].Args[j] = storeArgument(value)
		}
	}
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(stored)
	return encoded.Bytes(), err
}

func decodeStep(encoded []byte) (step, error) {
	var stored []storedStatement
	if err := gob.NewDecoder(bytes.NewReader(encoded)).Decode(&stored); err != nil {
		return nil, err
	}
	decoded := make(step, len(stored))
	for i, s := range stored {
		decoded[i] = statement{query: s.Query, args: make([]any, len(s.Args)), repeat: s.Repeat}
		for j, arg := range s.Args {
			decoded[i].args[j] = arg.value()
		}
	}
	return decoded, nil
}

package storage

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"warpbot/proptest"
)

// Two stores share a file, as serve and play can. Whatever either does, a writer must see what a reader does.
func TestAWriterSeesWhatAnotherProcessWrote(t *testing.T) {
	t.Parallel()
	proptest.EachSeed(t, writeThroughTwoStores)
}

func writeThroughTwoStores(t *testing.T, seed uint64) {
	path, random := filepath.Join(t.TempDir(), "test.db"), rand.New(rand.NewPCG(seed, 0))
	stores := []*Store{open(t, path), open(t, path)}
	defer stores[0].Close()
	defer stores[1].Close()
	words := []string{"a", "b", "c"}
	see := func(into *string) func(*Tx) error {
		return func(tx *Tx) error {
			for _, word := range words {
				*into += fmt.Sprint(notes.Get(tx.In("c"), word), notes.Named(tx.In("c"), word), notes.Exists(tx.In("c"), word))
			}
			*into += fmt.Sprint(tx.In("c").NewestNumber())
			for _, e := range slices.Collect(tx.In("c").NewestFirst()) {
				*into += fmt.Sprint(tx.HasEntryFor(e.Request), tx.HasEntryFor(e.Request+"0"))
			}
			return nil
		}
	}
	for step := range 300 {
		id, name := words[random.IntN(3)], words[random.IntN(3)]
		work := []func(*Tx) error{
			journaled(put(id, name)),
			journaled(func(s Scope) { notes.Put(s, id, &note{Name: id, Count: step}) }),
			journaled(func(s Scope) { notes.Put(s, id, nil) }),
			journaled(func(s Scope) {
				if latest := s.StandingEntries(1); latest != nil {
					s.Revert(latest)
				}
			}),
			journaled(Scope.Erase),
			func(tx *Tx) error { return errors.Join(journaled(put(id, name))(tx), errors.New("too late")) },
		}[random.IntN(6)]
		_ = stores[random.IntN(8)/7].Write(t.Context(), "g", work) // some fail, as they are meant to
		var written, read string
		if err := errors.Join(stores[0].Write(t.Context(), "g", see(&written)), stores[0].Read(t.Context(), "g", see(&read))); err != nil {
			t.Fatal(err)
		}
		if written != read {
			t.Fatalf("after step %d the writer sees\n%s\nand a reader\n%s", step, written, read)
		}
	}
}

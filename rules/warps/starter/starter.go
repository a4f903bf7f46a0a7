// Package starter is the library that every WARPS campaign begins with: the compendium's
// entries, and samples that are ours and no part of the published game.
package starter

import (
	"embed"
	"sync"

	"warpbot/rules/library"
	"warpbot/rules/warps/catalog"
	"warpbot/rules/warps/compendium"
	"warpbot/rules/warps/format"
)

//go:embed *.yaml
var files embed.FS

// The caller must not change the entries of these.
var (
	// Compendium returns the published entries, which stay when the samples are hidden.
	Compendium = sync.OnceValue(published)
	// Library returns those, and then the samples in the order in which they are written.
	Library = sync.OnceValue(func() *library.Stack { return format.Library.AddSamples(published(), files) })
)

func published() *library.Stack {
	stack := &library.Stack{}
	publish(stack, catalog.CultureShelf, compendium.PublishedCultures())
	publish(stack, catalog.ItemShelf, compendium.PublishedItems())
	publish(stack, catalog.ItemShelf, compendium.PublishedSupplies())
	return stack
}

func publish[T library.Entry](stack *library.Stack, shelf catalog.Shelf[T], entries []T) {
	for _, entry := range entries {
		r, err := format.Record(shelf, entry)
		if err == nil {
			r.Sample, r.Published = true, true
			err = stack.Add(r)
		}
		if err != nil {
			panic(err) // we wrote it ourselves
		}
	}
}

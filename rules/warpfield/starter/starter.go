// Package starter is the sample library that every Warp Field campaign begins
// with. It is ours, and no part of the published game.
package starter

import (
	"embed"
	"fmt"
	"sync"

	"warpbot/rules/library"
	"warpbot/rules/warpfield/format"
)

// The files are read in the order of their names, and each can name the entries of those before it.
//
//go:embed *.yaml
var files embed.FS

// Library returns its entries, in the order in which they are written. The caller must not change them.
var Library = sync.OnceValue(func() *library.Stack {
	stack, err := read()
	if err != nil {
		panic(err)
	}
	return stack
})

func read() (*library.Stack, error) {
	listed, err := files.ReadDir(".")
	if err != nil {
		return nil, err
	}
	stack := &library.Stack{}
	for _, file := range listed {
		if err := add(stack, file.Name()); err != nil {
			return nil, fmt.Errorf("starter library, %s: %v", file.Name(), err) //nolint:errorlint // it is our fault, and no refusal
		}
	}
	return stack, nil
}

func add(stack *library.Stack, name string) error {
	data, err := files.ReadFile(name)
	if err != nil {
		return err
	}
	records, err := format.Library.Read(library.File{Name: name, Data: data}, library.Reader{Source: stack, GM: true})
	for _, r := range records {
		r.Sample = true
		if err := stack.Add(r); err != nil {
			return err
		}
	}
	return err
}

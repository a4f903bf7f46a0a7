package format

import (
	"cmp"
	"slices"

	"warpbot/rules"
)

// This file has helpers for a sheet's lists and optional numbers.

func unless(number, usual int) *int {
	if number == usual {
		return nil
	}
	return &number
}

func or(number *int, usual int) int { return *cmp.Or(number, &usual) }

func each[S, D any](list []S, convert func(S) D) (converted []D) {
	for _, entry := range list {
		converted = append(converted, convert(entry))
	}
	return converted
}

func where[T any](list []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(list), func(entry T) bool { return !keep(entry) })
}

// store puts a list of a sheet on its character.
func store[S any, D interface{ stored() (S, error) }](into *[]S, list []D) error {
	for _, entry := range list {
		stored, err := entry.stored()
		if err != nil {
			return err
		}
		*into = append(*into, stored)
	}
	return nil
}

func distinct[T comparable](list []T) (kept []T) {
	for _, entry := range list {
		kept = rules.AppendNew(kept, entry)
	}
	return kept
}

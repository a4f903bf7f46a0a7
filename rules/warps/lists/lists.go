// Package lists has the small functions on slices that the WARPS packages share.
package lists

import (
	"slices"

	"warpbot/rules"
)

// Pick returns the one of several things that a typed name means.
func Pick[T any](noun, typed string, among []T, nameOf func(T) string) (found T, err error) {
	name, err := rules.NewGlossary(noun, NamesOf(among, nameOf)...).Find(typed)
	for _, each := range among {
		if err == nil && nameOf(each) == name {
			return each, nil
		}
	}
	return found, err
}

// NamesOf lists the name of each.
func NamesOf[T any](all []T, nameOf func(T) string) (names []string) {
	for _, each := range all {
		names = append(names, nameOf(each))
	}
	return names
}

// Without removes a value from a list, in place. It returns nil if nothing is left.
func Without[T comparable](list []T, unwanted T) []T {
	list = slices.DeleteFunc(list, func(each T) bool { return each == unwanted })
	if len(list) == 0 {
		return nil
	}
	return list
}

// Words turns terms into plain strings.
func Words[T ~string](terms []T) (all []string) {
	for _, term := range terms {
		all = append(all, string(term))
	}
	return all
}

// TryEach does the same for each, and stops at the first error.
func TryEach[T any](all []T, do func(T) error) error {
	for _, one := range all {
		if err := do(one); err != nil {
			return err
		}
	}
	return nil
}

// Except copies a list without what is unwanted. It returns nil if nothing is left.
func Except[T any](list []T, unwanted func(T) bool) (kept []T) {
	for _, each := range list {
		if !unwanted(each) {
			kept = append(kept, each)
		}
	}
	return kept
}

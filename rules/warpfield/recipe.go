package warpfield

// Recipe is a way to make something.
type Recipe struct{}

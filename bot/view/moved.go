package view

// Moved tells of a walk on the map. Its length is in the game's own unit, or empty if the table has not seen all of it.
func Moved(name, length, cell string) string {
	return Joined(" ", []string{Bold(name), "moves", length, "to", cell})
}

package bot

// Afterwards puts off a change until the command has made its answer, which may tell of what the change takes away.
// It is a part of the same action. A character that it deletes does not go into the bin.
func (c *Call) Afterwards(change func()) { c.afterwards = append(c.afterwards, change) }

func (c *Call) finishChanges() {
	for _, change := range c.afterwards {
		change()
	}
}

package warps

import "warpbot/rules/table"

// Sandbox is a World that starts as another stands, and never changes it.
func Sandbox(of World) World { return sandbox{table.NewSandbox[*Character](of), of} }

type sandbox struct {
	*table.Sandbox[*Character]
	original World
}

func (sandbox) CheckRoomFor(table.PlayerID) error { return nil }

func (s sandbox) Library() Library { return s.original.Library() }

// Package moving is Warp Field's walks on a map: /move, the menu of intentions, and the reactions that hold a walk up.
package moving

import (
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{view.Tells(tellWent)}
}

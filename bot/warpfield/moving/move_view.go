package moving

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/scene"
)

func feet(n int) string { return view.IfAny("%d ft", n) }

// tellWent gives the table the cell only if it can see who stands there.
func tellWent(s *session.Story, f scene.Went) {
	zone := ""
	if f.Zone != nil {
		zone = "in " + view.Escape(f.Zone.Name)
	}
	line := view.Dotted(view.Moved(f.Who.Name, feet(f.Feet), f.To.String()), zone)
	forced := (&warpfield.Movement{Gait: f.Gait}).Forced()
	if forced {
		line = view.Dotted(fmt.Sprintf("%s ends at %s", view.Bold(f.Who.Name), f.To), zone)
	}
	if f.Vanished {
		s.Deed(f.Who, view.Bold(f.Who.Name)+" goes out of sight.")
	}
	told := s.SayIf(f.Watched, line)
	if f.Watched && forced {
		s.Befalls(f.Who, told, "to "+f.To.String())
	}
}

package damage

import (
	"fmt"

	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
)

func tellRaised(s *session.Story, f warpfield.Raised) {
	now := poolNow(f.Pool, f.Now)
	line := func(by amounts.Amount, lost int, now string) string {
		if f.FromNPC {
			by = wording.Unsourced(by)
		}
		gain := view.Joined(" from ", []string{
			fmt.Sprintf("%s gains **%d %s**", view.Escape(f.Who.Name), by.Total()-lost, f.Pool), view.Escape(f.Source),
		})
		return view.Stacked(view.Dotted(gain, now),
			view.SmallIfAny(view.Dotted(wording.AmountWorking(by), view.IfAny("%d past the maximum", lost))))
	}
	switch {
	case f.Who.IsNPC() && f.Pool == warpfield.GPPool:
		shortenGain(s, s.Deed(f.Who, line(wording.Unsourced(f.By), f.Lost, now)), f, f.By.Total()-f.Lost)
	case f.Who.IsNPC() && f.FromRest:
		s.Deed(f.Who, view.Dotted(view.Escape(f.Who.Name)+" recovers", string(f.Now.Health())))
		s.Numbers(f.Who, line(f.By, f.Lost, now))
	case f.Who.IsNPC() && f.Pool == warpfield.HPPool: // what fitted would tell how hurt it was
		shortenGain(s, s.Deed(f.Who, line(f.By.Open(), 0, string(f.Now.Health()))), f, f.By.Open().Total())
		s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), now, view.IfAny("%d past the maximum", f.Lost)))
	case f.Who.IsNPC():
		s.Numbers(f.Who, line(f.By, f.Lost, now))
	default:
		shortenGain(s, s.Numbers(f.Who, line(f.By, f.Lost, now)), f, f.By.Total()-f.Lost)
	}
}

// shortenGain leaves the pool to the order, for someone who is in that.
func shortenGain(s *session.Story, told *view.Line, f warpfield.Raised, amount int) {
	if !s.Game.Encounter().Has(f.Who.ID) {
		return
	}
	gain := view.Joined(" from ", []string{fmt.Sprintf("gains **%d %s**", amount, f.Pool), s.Cause(f.Source)})
	s.Befalls(f.Who, told.Gist(view.Escape(f.Who.Name)+" "+gain), gain)
}

func tellLowered(s *session.Story, f warpfield.Lowered) {
	loss := fmt.Sprintf("%s loses **%d %s** to %s", view.Escape(f.Who.Name), f.By.Total(), f.Pool, view.Escape(f.Source))
	line := view.Stacked(view.Dotted(loss, poolNow(f.Pool, f.Now)), view.SmallIfAny(wording.AmountWorking(f.By)))
	if f.Pool == warpfield.GPPool || !f.Who.IsNPC() {
		s.Deed(f.Who, line)
		return
	}
	s.Deed(f.Who, loss)
	s.Numbers(f.Who, view.Dotted(view.Bold(f.Who.Name), poolNow(f.Pool, f.Now)))
}

func poolNow(name warpfield.PoolName, p amounts.Pool) string {
	if p.Max > 0 {
		return wording.Pool(string(name), p)
	}
	return fmt.Sprintf("%s %d", name, p.Now)
}

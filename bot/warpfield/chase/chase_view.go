package chase

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/chase"
	"warpbot/rules/warpfield/turns"
)

// Each control of a chase works in one round and no other.
type (
	// ChaseAct takes a pursuit action. As a menu, it picks the runner.
	ChaseAct struct {
		Round  table.Token
		Action chase.Action
	}
	// ChaseNext ends the round.
	ChaseNext struct{ Round table.Token }
	// ChaseComplicate rolls a complication.
	ChaseComplicate struct{ Round table.Token }
	// ChaseEnd ends the chase.
	ChaseEnd struct{ Round table.Token }
	// ChaseFight ends it in a fight.
	ChaseFight struct{ Round table.Token }
)

func (ChaseAct) ControlName() string        { return "chase-act" }
func (ChaseNext) ControlName() string       { return "chase-next" }
func (ChaseComplicate) ControlName() string { return "chase-trouble" }
func (ChaseFight) ControlName() string      { return "chase-fight" }
func (ChaseEnd) ControlName() string        { return "chase-end" }

func tellChaseEnded(s *session.Story, f chase.Ended) {
	s.Say("🏁 " + chaseEndings[f.How])
	if f.How == chase.TerrainEnded {
		s.Say(chaseTrack(s.Game, f.Chase))
	}
}

func tellChaseUnmoved(s *session.Story, f chase.Unmoved) {
	s.Buttons = append(s.Buttons, chaseButtons(s.Game, f.Chase)...)
}

func tellChaseMoved(s *session.Story, f chase.Moved) {
	round := s.Say(chaseRound(s.Game, f.Chase))
	if s.Game.Encounter().SharesTurn() { // the live card has the track
		round.Detail()
		s.Fought = true
	}
	s.Buttons = append(s.Buttons, chaseButtons(s.Game, f.Chase)...)
}

func tellShares(s *session.Story, f turns.Shares) {
	s.Deed(f.Who[0], "**"+wording.AllNames(f.Who)+"** can act in the chase's rounds, with no initiative.")
	s.SayIf(false, view.Small("To put anyone on the track, use /chase join."))
}

func tellChaseComplicated(s *session.Story, f chase.Complicated) {
	var die string
	if f.Face > 0 {
		die = fmt.Sprintf("d6 (%d)", f.Face)
	}
	s.Say(view.Stacked(view.Dotted("⚠️ "+view.Bold(string(f.What)), die), s.Spell(f.What.Does())))
}

// BeginSharedTurn tells everyone's pools, and calls the players.
func BeginSharedTurn(s *session.Story) {
	g := s.Game
	ch, err := chase.Running(g)
	if err == nil && !session.Reports[chase.Moved](g) && !session.Reports[chase.Unmoved](g) {
		s.Say(chaseRound(g, ch)).Detail()
	}
	for _, c := range g.Fighters() {
		if stats := g.Stats(c); !stats.Idle && !stats.Gone {
			s.Numbers(c, view.Small(view.Dotted(view.Escape(c.Name), wording.AllPools(stats)))).Detail()
		}
	}
	s.Call(&s.Summons, "you're up.", playersRunning(g)...)
}

func playersRunning(g *warpfield.Game) []*warpfield.Character {
	return slices.DeleteFunc(g.Fighters(), func(c *warpfield.Character) bool { return c.IsNPC() || g.Stats(c).Idle || g.Stats(c).Gone })
}

// IsControl reports whether a button is one of a chase's.
func IsControl(id chat.ControlID) bool { return strings.HasPrefix(id.Name(), "chase-") }

var chaseEndings = map[chase.Ending]string{
	chase.CalledOff:    "**The chase ends.**",
	chase.CaughtUp:     "**Caught.** The chase ends, and any fight goes on under the usual rules.",
	chase.GotAway:      "**Escaped.** The chase ends.",
	chase.TerrainEnded: "**The terrain ends**, and the chase with it. The GM says what waits there.",
	chase.Abandoned:    "**The chase ends**, with nobody left on one side.",
}

var runnerMarks = map[chase.Role]string{chase.Target: "🟢", chase.Pursuer: "🔴"}

// Chase shows the caller the track.
func Chase(g *warpfield.Game, ch *chase.Chase) view.Answer {
	return view.Private(chat.Message{Text: chaseRound(g, ch), Rows: view.Rows(chaseButtons(g, ch)...)})
}

func chaseRound(g *warpfield.Game, ch *chase.Chase) string {
	round := fmt.Sprint("Round ", ch.Round) + view.IfAny(" of %d", ch.Last)
	return view.Stacked(view.Dotted("🏃 **Chase**", round, troubles(ch)), chaseTrack(g, ch), escapeHint(g, ch))
}

func troubles(ch *chase.Chase) string {
	var names []string
	for _, trouble := range ch.Trouble {
		names = append(names, string(trouble))
	}
	return view.Dotted(names...)
}

func escapeHint(g *warpfield.Game, ch *chase.Chase) string {
	if !anyRunnerMay(g, ch, chase.Escape) {
		return ""
	}
	return view.Small("Whoever ended the round at Far may try an escape, if 3 walls, cars or the like break the line of sight.")
}

// chaseTrack draws a mark for each side on a space, and a dot for each space
// of a gap. A line for each mark follows, from the front.
func chaseTrack(g *warpfield.Game, ch *chase.Chase) string {
	const mostDots = 5
	runners := slices.Concat(ch.Side(chase.Pursuer), ch.Side(chase.Target))
	slices.SortStableFunc(runners, func(a, b *chase.Runner) int { return a.At - b.At })
	var track strings.Builder
	var lines []string
	var pack []*warpfield.Character
	for i, r := range runners {
		pack = append(pack, g.Character(r.ID))
		gap := 0
		if i+1 < len(runners) {
			next := runners[i+1]
			gap = next.At - r.At
			if gap == 0 && next.Role == r.Role && next.Caught() == r.Caught() {
				continue
			}
		}
		lines, pack = append(lines, runnerLine(ch, r, pack)), nil
		track.WriteString(runnerMarks[r.Role])
		if gap > mostDots {
			fmt.Fprintf(&track, " • %d • ", gap)
		} else if gap > 0 {
			track.WriteString(strings.Repeat(" •", gap) + " ")
		}
	}
	slices.Reverse(lines)
	return view.Stacked(track.String()+" ➜", view.Stacked(lines...))
}

func runnerLine(ch *chase.Chase, r *chase.Runner, pack []*warpfield.Character) string {
	who := runnerMarks[r.Role] + " " + wording.FewNames(pack)
	rival, gap := ch.Rival(r)
	position := view.Bold(string(chase.PositionAt(gap)))
	switch {
	case rival == nil, r.Role == chase.Pursuer && len(ch.Side(chase.Pursuer)) == len(pack):
		return who
	case r.Caught():
		return view.Dotted(who, position, "**Caught**: fight it out, or run on")
	case gap == 0:
		return view.Dotted(who, position)
	case r.At < rival.At:
		return view.Dotted(who, position, view.Plural(gap, "space")+" behind")
	}
	return view.Dotted(who, position, view.Plural(gap, "space")+" ahead")
}

func anyRunnerMay(g *warpfield.Game, ch *chase.Chase, action chase.Action) bool {
	return slices.ContainsFunc(ch.Runners, func(r *chase.Runner) bool {
		// Whether an NPC could attack from afar would tell of its weapon.
		if action == chase.Attack && g.Character(r.ID).IsNPC() {
			rival, gap := ch.Rival(r)
			return rival != nil && gap == 0
		}
		return ch.Allows(g, g.Character(r.ID), action)
	})
}

func chaseButtons(g *warpfield.Game, ch *chase.Chase) []chat.Button {
	return append(roundButtons(g, ch), rareButtons(ch)...)
}

// rareButtons are a GM's, and the live card has them in its menu.
func rareButtons(ch *chase.Chase) []chat.Button {
	return []chat.Button{view.Button("Complication", ChaseComplicate{ch.Token}), view.Button("End the chase", ChaseEnd{ch.Token})}
}

func roundButtons(g *warpfield.Game, ch *chase.Chase) (buttons []chat.Button) {
	for _, action := range chase.Actions {
		if anyRunnerMay(g, ch, action) && hasUse(ch, action) {
			buttons = append(buttons, actionButton(ch, action))
		}
	}
	buttons = append(buttons, caughtButtons(ch)...)
	return append(buttons, view.Styled(chat.Primary, view.Button("Next round", ChaseNext{ch.Token})))
}

// hasUse keeps Evade for a round with something in the way.
func hasUse(ch *chase.Chase, action chase.Action) bool {
	return action != chase.Evade || slices.Contains(ch.Trouble, chase.Hazard) || slices.Contains(ch.Trouble, chase.Bystanders)
}

func actionButton(ch *chase.Chase, action chase.Action) chat.Button {
	return view.Button(view.Dotted(string(action), action.Cost()), ChaseAct{ch.Token, action})
}

func caughtButtons(ch *chase.Chase) []chat.Button {
	if !slices.ContainsFunc(ch.Runners, (*chase.Runner).Caught) {
		return nil
	}
	return []chat.Button{view.Styled(chat.Danger, view.Button("Fight it out", ChaseFight{ch.Token}))}
}

// askRunner asks which of the caller's runners takes an action.
func askRunner(p ChaseAct, runners []*warpfield.Character) view.Answer {
	return wording.Ask(view.Bold(string(p.Action))+": who?", "Pick a runner", p, wording.CharacterChoices(runners))
}

package implants

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content/crafting"
	"warpbot/rules/warpfield/inventory"
	"warpbot/rules/warpfield/remedy"
)

const (
	// MajorLimit is how many major implants a body supports.
	MajorLimit = 3

	usualSurgery = 2 * table.Hour
)

// Changed is a prosthetic or an implant going in or coming out.
type Changed struct {
	wf.Event
	Who     *wf.Character
	Implant *wf.Implant
	Removed bool
}

// Rivals names what a character has of the same type, in the same slot.
func Rivals(c *wf.Character, implant *wf.Implant) (names []string) {
	for _, own := range c.Implants {
		if own.Type == implant.Type && own.Slot == implant.Slot {
			names = append(names, own.Name)
		}
	}
	return names
}

func (job Job) checkRoom(g *wf.Game, implant *wf.Implant) error {
	c, rivals := job.Who, Rivals(job.Who, implant)
	switch listed := strings.Join(rivals, ", "); {
	case job.PastLimit && !g.ByGM:
		return rules.Refuse("Only a GM passes the limit on implants. Ask one.")
	case implant.Type == wf.Prosthetic && len(rivals) >= implant.Slot.Count():
		return rules.Refuse("%s has no free %s slot: %s. Take one off with %s.", c.Name, implant.Slot, listed, remedy.RemoveImplant)
	case implant.Type != wf.Prosthetic && slices.Contains(rivals, implant.Name):
		return rules.Refuse("%s has %s already. Pick another implant.", c.Name, implant.Name)
	case implant.Type == wf.MajorImplant && len(rivals) >= MajorLimit && !job.PastLimit:
		return rules.Refuse("A body supports %d major implants, and %s has %s. Remove one, or have a GM add past-limit:True.",
			MajorLimit, c.Name, listed)
	case len(c.Implants) >= wf.MaxImplants:
		return rules.Refuse("A sheet holds %d implants and prosthetics at most. %s makes room.", wf.MaxImplants, remedy.RemoveImplant)
	}
	return nil
}

func (job Job) implant(g *wf.Game, implant *wf.Implant) error {
	if err := job.checkRoom(g, implant); err != nil {
		return err
	}
	if job.Who.Vehicle != nil {
		return job.refit(g, implant)
	}
	return job.operate(g, Changed{Who: job.Who, Implant: implant}, append(slices.Clip(job.Who.Implants), implant))
}

// extract takes no surgery for a prosthetic, or in a vehicle.
func (job Job) extract(g *wf.Game, at int) error {
	all := job.Who.Implants
	change, left := Changed{Who: job.Who, Implant: all[at], Removed: true}, slices.Concat(all[:at], all[at+1:])
	if all[at].Type != wf.Prosthetic && job.Who.Vehicle == nil {
		return job.operate(g, change, left)
	}
	change.apply(g, left)
	return nil
}

func (change Changed) apply(g *wf.Game, after []*wf.Implant) {
	g.Report(change)
	inventory.Rework(g, change.Who, "", func() { change.Who.Implants = after })
}

func (job Job) operate(g *wf.Game, change Changed, after []*wf.Implant) error {
	surgeon, implant := cmp.Or(job.Surgeon, job.Who), change.Implant
	switch {
	case surgeon.IsNPC() && !g.ByGM:
		return rules.Refuse("Only a GM has an NPC operate. Ask one, or name a player's character as the surgeon.")
	case wf.Medicine.Of(surgeon).Level < 1:
		return rules.Refuse("Surgery takes Medicine proficiency, which %s lacks. Name someone who has it in the surgeon option.", surgeon.Name)
	case g.Unable(surgeon):
		return rules.Refuse("%s is in no state to operate. Name someone else in the surgeon option.", surgeon.Name)
	case surgeon.Player != job.Who.Player && !g.ByGM && !job.agreed:
		job.refer(g, change)
		return nil
	}
	dr, patient := cmp.Or(job.DR, implant.DR, wf.UsualDR), g.As(job.Who, "Surgery")
	operation := wf.Test{Kind: wf.CheckRoll, Who: surgeon, Skill: wf.Medicine, DR: &dr, Chosen: true, Situation: job.Situation}
	if g.As(surgeon, "surgery").Try(operation) {
		change.apply(g, after)
		if err := job.pay(g, job.Who, implant); err != nil {
			return err
		}
	} else {
		patient.Tell("The body is as it was. It can be tried again.")
	}
	if risk := cmp.Or(job.Complication, implant.Complication); risk > 0 && !g.As(job.Who, "complication").Save(risk, "", wf.Resilience) {
		patient.Tell("There is a complication. The GM picks it: strain, rejection, neural feedback or the like.")
	}
	patient.Tell("It takes surgical tools or a facility. The GM says how long recovery is.")
	g.Report(crafting.Worked{Who: job.Who, Work: "Surgery", Time: cmp.Or(implant.Time, usualSurgery)})
	return nil
}

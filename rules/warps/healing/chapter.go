// Package healing takes damage off: Harm at once, and Wounds by the day, with a nurse's help.
package healing

import "warpbot/rules/warps"

// Chapter is what the package adds to the Book.
func Chapter() warps.Chapter {
	return warps.Chapter{
		Deeds:     []warps.Deed{recoverDeed, dressing.deed(), treating.deed(), staunching.deed(), operating.deed(), givingTreatment.deed()},
		FollowUps: []warps.FollowUp{recoverFollowUp, dressFollowUp, treatmentFollowUp},
		Entries: []warps.Entry{
			{
				Section: section, Name: "Healing",
				Does: "Each wounded area rolls Fort as the day ends, with dice for a bed and for care. 3 points heal a Wound.",
			},
			{Section: section, Name: "Hemorrhage by the day", Does: "Blood Loss as each day ends, until the area's last Wound heals."},
			{Section: section, Name: "Rot", Does: "An Infection brings 2 a day, resisted with Fort+1D. When none is left, all Rot becomes Fatigue."},
			{Section: section, Name: "Death points", Does: "A Mortal Wound brings 5D+2S a day. With no Critical damage left, they become Illness."},
		},
	}
}

const section = "Days"

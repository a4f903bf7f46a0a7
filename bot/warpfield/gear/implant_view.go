package gear

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
	"warpbot/bot/warpfield/wording"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/amounts"
	"warpbot/rules/warpfield/content/implants"
)

func tellImplantsChanged(s *session.Story, f implants.Changed) {
	who := view.Escape(f.Who.Name)
	if f.Removed {
		s.Numbers(f.Who, who+" no longer has "+view.Bold(f.Implant.Name))
	} else {
		s.Numbers(f.Who, who+": "+implantEntry(f.Who, f.Implant))
	}
}

// Operate is a surgeon's yes to a patient's request.
type Operate struct {
	Surgeon  table.CharacterID
	Referral table.Token
}

func (Operate) ControlName() string { return "operate" }

func tellImplantsReferred(s *session.Story, f implants.Referred) {
	work := "install"
	if f.Removal {
		work = "take out"
	}
	player := chat.UserID(f.By.Player)
	s.Requests = append(s.Requests, chat.Message{
		Text: fmt.Sprintf("🦾 %s asks %s to %s %s. %s, will you operate?", view.Bold(f.Who.Name), view.Bold(f.By.Name), work,
			view.Bold(f.Implant.Name), view.Mention(player)),
		Pings: []chat.UserID{player},
		Rows:  view.Rows(view.Styled(chat.Primary, view.Button("Operate", Operate{f.By.ID, f.ID}))),
	})
}

func implantEntry(c *warpfield.Character, i *warpfield.Implant) string {
	place, filled := string(i.Type), len(implants.Rivals(c, i))
	if i.Type == warpfield.MajorImplant {
		place = wording.Pool(place, amounts.Pool{Now: filled, Max: implants.MajorLimit})
	} else if i.Slot != "" {
		place = wording.Pool(place+" "+string(i.Slot), amounts.Pool{Now: filled, Max: i.Slot.Count()})
	}
	return view.Stacked(view.Dotted("🦾 "+view.Bold(i.Name), place),
		view.SmallIfAny(view.Escape(view.Dotted(wording.WordsOf(i.Passive), view.Clip(rules.Tidy(i.Text), longestGearText)))))
}

// implantLines gives them for the Gear page, in full and by name.
func implantLines(c *warpfield.Character) (full, names []string) {
	for _, i := range c.Implants {
		full, names = append(full, implantEntry(c, i)), append(names, "🦾 "+view.Bold(i.Name))
	}
	return full, names
}

// modsText is plain text. What else a mod does shows in the weapon's own numbers.
func modsText(w *warpfield.Weapon) string {
	var mods []string
	for _, mod := range w.Mods {
		does := view.Dotted(wording.WordsOf(mod.Passive), view.Clip(rules.Tidy(mod.Text), longestGearText))
		mods = append(mods, mod.Name+view.When(does != "", " ("+does+")"))
	}
	return view.When(mods != nil, fmt.Sprintf("Mods %v: %s", w.ModRoom(), view.Joined(", ", mods)))
}

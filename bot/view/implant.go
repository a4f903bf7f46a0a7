package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/implants"
)

var _ = tells(func(s *story, f implants.Changed) {
	if who := Escape(f.Who.Name); f.Removed {
		s.numbers(f.Who, who+" no longer has "+bold(f.Implant.Name))
	} else {
		s.numbers(f.Who, who+": "+implantEntry(f.Who, f.Implant))
	}
})

// Operate is a surgeon's yes to a patient's request.
type Operate struct {
	Surgeon  warpfield.CharacterID
	Referral warpfield.Token
}

func (Operate) ControlName() string { return "operate" }

var _ = tells(func(s *story, f implants.Referred) {
	work := "install"
	if f.Removal {
		work = "take out"
	}
	player := chat.UserID(f.By.Player)
	s.requests = append(s.requests, chat.Message{
		Text:  fmt.Sprintf("🦾 %s asks %s to %s %s. %s, will you operate?", bold(f.Who.Name), bold(f.By.Name), work, bold(f.Implant.Name), mention(player)),
		Pings: []chat.UserID{player},
		Rows:  rows(styled(chat.Primary, button("Operate", Operate{f.By.ID, f.ID}))),
	})
})

func implantEntry(c *warpfield.Character, i *warpfield.Implant) string {
	place, filled := string(i.Type), len(implants.Rivals(c, i))
	if i.Type == warpfield.MajorImplant {
		place = pool(place, warpfield.Pool{Now: filled, Max: implants.MajorLimit})
	} else if i.Slot != "" {
		place = pool(place+" "+string(i.Slot), warpfield.Pool{Now: filled, Max: i.Slot.Count()})
	}
	return stacked(dotted("🦾 "+bold(i.Name), place), smallIfAny(Escape(dotted(wordsOf(i.Passive), clip(rules.Tidy(i.Text), longestGearText)))))
}

// implantLines gives them for the Gear page, in full and by name.
func implantLines(c *warpfield.Character) (full, names []string) {
	for _, i := range c.Implants {
		full, names = append(full, implantEntry(c, i)), append(names, "🦾 "+bold(i.Name))
	}
	return full, names
}

// modsText is plain text. What else a mod does shows in the weapon's own numbers.
func modsText(w *warpfield.Weapon) string {
	var mods []string
	for _, mod := range w.Mods {
		does := dotted(wordsOf(mod.Passive), clip(rules.Tidy(mod.Text), longestGearText))
		mods = append(mods, mod.Name+when(does != "", " ("+does+")"))
	}
	return when(mods != nil, fmt.Sprintf("Mods %v: %s", w.ModRoom(), joined(", ", mods)))
}

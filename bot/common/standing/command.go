package standing

import (
	"cmp"
	"fmt"
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/common/market"
	"warpbot/bot/common/standard"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/trade"
)

// factionName suggests those of the NPCs, and takes any.
type factionName string

func (factionName) Suggest(c *bot.Call, typed string) []chat.Choice {
	m, err := market.Of(c)
	if err != nil {
		return nil
	}
	names := rules.NewGlossary[string]("")
	for _, npc := range c.Cast().NPCs("") {
		if faction := m.Faction(npc); faction != "" {
			names.Also(faction)
		}
	}
	return bot.Choices(names.Suggest(typed))
}

// characters is an option that names some, or nobody.
type characters struct{ IDs []table.CharacterID }

func (o *characters) Bind(c *bot.Call, typed string) (err error) {
	if typed != "" {
		o.IDs, err = c.Cast().FindAll(typed, cast.Anybody)
	}
	return err
}

func (characters) Suggest(c *bot.Call, typed string) []chat.Choice {
	return bot.Choices(c.Cast().SuggestAll(typed, cast.Anybody))
}

type standingOptions struct {
	NPC       standard.AnyNPC `opt:"npc" help:"Whose opinion it is, e.g. Oskar"`
	Character characters      `opt:"character" help:"Of whom; several with commas, or party, e.g. Ivy" max:"300"`
	Value     *int            `opt:"value" help:"From -3, Hostile, to 3, Trusted Ally; leave it out to look" min:"-3" max:"3"`
	Faction   factionName     `opt:"faction" help:"A whole faction, in place of one NPC, e.g. Wardens" max:"50"`
	Clear     bool            `opt:"clear" help:"Forget this Standing, so that the faction's holds again"`
}

func (o standingOptions) standing() table.Standing {
	return table.Standing{NPC: o.NPC.ID, Faction: rules.Tidy(string(o.Faction))}
}

func (o standingOptions) check() error {
	switch changes := o.Value != nil || o.Clear; {
	case o.NPC.ID != "" && o.Faction != "":
		return rules.Refuse("A Standing is with one NPC or with one faction. Leave one of them out.")
	case o.Value != nil && o.Clear:
		return rules.Refuse("Give a value or clear:True, not both.")
	case changes && (o.standing() == table.Standing{} || o.Character.IDs == nil):
		return rules.Refuse("Say whose opinion it is with npc or faction, and of whom with character, which can be party.")
	}
	return nil
}

var setting = bot.Spec{Path: "npc standing", Help: "Set or see what NPCs and factions think of characters", Who: campaign.GMs}

// Tool is the GM's form for it.
var Tool = bot.Tool{Label: "Standing", Title: "Set a Standing", Path: setting.Path, Asks: []bot.Ask{
	{Option: "character", Label: "Whose", Most: 8, Needed: true},
	{Option: "value", Label: "From -3, Hostile, to 3, Trusted Ally", Needed: true},
	{Option: "npc", Label: "With which NPC", Help: "For a whole faction, use /npc standing.", Needed: true},
}}

var npcStandingCommand = bot.Command(setting, market.Handle(func(c market.Call, o standingOptions) (view.Answer, error) {
	if err := o.check(); err != nil {
		return view.Answer{}, err
	}
	standing, whose := o.standing(), o.Character.IDs
	for _, id := range whose {
		if o.Clear {
			c.Standings(id).Clear(standing)
		} else if o.Value != nil {
			standing.Value = table.Attitude(*o.Value)
			if err := set(c, id, standing); err != nil {
				return view.Answer{}, err
			}
		}
	}
	if whose == nil {
		whose = c.Party()
	}
	return list(c, whose, standing), nil
}))

// list shows a GM how characters stand with one NPC or faction, or with all if it names neither.
func list(c market.Call, whose []table.CharacterID, with table.Standing) view.Answer {
	var lines []string
	for _, id := range whose {
		for _, standing := range shown(c, id, with) {
			lines = append(lines, line(c, id, standing))
		}
	}
	body := cmp.Or(view.Stacked(lines...), "None is set. Add the npc or faction, character and value options.")
	return view.ForGM(chat.Message{Card: &chat.Card{Title: "Standing", Body: body, Colour: view.PlainColour}})
}

func shown(c market.Call, who table.CharacterID, with table.Standing) table.Standings {
	all := *c.Standings(who)
	switch {
	case with.NPC != "":
		with.Value = c.Attitude(who, with.NPC)
	case with.Faction == "":
		return all.Current(isNPC(c))
	default:
		if at := slices.IndexFunc(all, with.Alike); at >= 0 {
			with = all[at]
		}
	}
	return table.Standings{with}
}

func line(c market.Call, who table.CharacterID, r table.Standing) string {
	whose, through := r.Faction+" (faction)", ""
	if r.NPC != "" {
		whose = c.Session().Listing(r.NPC).Name
		faction := c.Faction(r.NPC)
		if c.Standings(who).With(r.NPC, faction).Faction != "" {
			through = "as one of " + view.Escape(faction)
		}
	}
	head := fmt.Sprintf("%s with %s: **%v**", view.Escape(c.Session().Listing(who).Name), view.Escape(whose), r.Value)
	return view.Dotted(head, c.AttitudeDoes(r.Value), through, Prices(r.Value))
}

// Prices is a few words on what a level does in a shop, or nothing for one that pays the usual.
func Prices(a table.Attitude) string {
	if a == table.Hostile {
		return "no trade"
	}
	percent := trade.PercentFor(a)
	return view.When(percent != 100, fmt.Sprintf("pays %d%%", percent))
}

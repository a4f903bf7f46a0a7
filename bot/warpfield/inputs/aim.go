package inputs

import (
	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/scene"
)

// WeaponName is one of the character's own weapons.
type WeaponName string

// Suggest implements bot.Suggester.
func (WeaponName) Suggest(c *session.Call, typed string) []chat.Choice {
	return SuggestOwn(c, typed, (*warpfield.Character).Weapons)
}

// AttackWeapon is one that the character can attack with: a passenger has the vehicle's too, and a mech's pilot only the mech's.
type AttackWeapon string

// Suggest implements bot.Suggester.
func (AttackWeapon) Suggest(c *session.Call, typed string) []chat.Choice {
	if actor := TypedActor(c); actor != nil {
		return bot.Choices(actions.WeaponNames(c.Game(), c.Game().Proxy(actor)).Suggest(typed))
	}
	return nil
}

// Placement is the options that say where the targets are.
type Placement struct {
	Cover    warpfield.Cover `opt:"cover" help:"What the target is behind"`
	Covered  MaybeTargets    `opt:"covered" help:"Which targets are behind it, if not all, e.g. Oskar" max:"300"`
	Distance *int            `opt:"distance" help:"Feet to the target, for range" min:"0" max:"9999"`
	Detected bool            `opt:"detected" help:"You have found an Invisible target"`
	Preview  bool            `opt:"preview" help:"Show its area on the map first"`
}

// ZoneName is one of the scene's zones, or of the map's. Absent or "none", it is nil.
type ZoneName struct {
	Zone *warpfield.Zone
	None bool
}

// NoZone is what one types to leave every zone.
const NoZone = "none"

// zoneNames is the zones that the caller may be offered.
func zoneNames(c *session.Call) *rules.Glossary {
	if c.GM {
		return NamesOfZones(scene.WithPainted(c.Game().Zones(), paintedZones(c)))
	}
	return NamesOfZones(scene.WithPainted(scene.KnownZones(c.Game()), paintedZones(c)))
}

// paintedZones is those of the map that the caller knows.
func paintedZones(c *session.Call) []*warpfield.Zone {
	if c.GM {
		return c.Game().PaintedZones()
	}
	return scene.SeenPainted(c.Game())
}

// NamesOfZones is for finding and suggesting one of these.
func NamesOfZones(zones []*warpfield.Zone) *rules.Glossary {
	names := rules.NewGlossary[string]("zone")
	for _, zone := range zones {
		names.Also(zone.Name)
	}
	return names
}

// Bind takes a secret zone from a player only by its whole name, which they will have heard at the table.
func (z *ZoneName) Bind(c *session.Call, typed string) error {
	z.None = rules.Fold(typed) == NoZone
	if z.None || typed == "" {
		return nil
	}
	zones := scene.WithPainted(c.Game().Zones(), paintedZones(c))
	z.Zone = scene.ZoneAmong(zones, typed)
	if z.Zone != nil {
		return nil
	}
	if c.GM {
		if err := checkNotWaiting(c, typed); err != nil {
			return err
		}
	}
	name, err := zoneNames(c).Find(typed)
	z.Zone = scene.ZoneAmong(zones, name)
	return err
}

func checkNotWaiting(c *session.Call, zone string) error {
	for _, f := range field.All(c.Game()) {
		if waiting := scene.ZoneAmong(f.Zones, zone); waiting != nil {
			return rules.Refuse("%s waits in %s, and is on the scene only while the party is inside. Use /field enter first.",
				waiting.Name, f.Label())
		}
	}
	return nil
}

// Route is a move that ends in the zone, or leaves all zones.
func (z *ZoneName) Route() warpfield.Route { return warpfield.Route{Zone: z.Zone, Leaves: z.None} }

// Suggest implements bot.Suggester.
func (ZoneName) Suggest(c *session.Call, typed string) []chat.Choice {
	return bot.Choices(zoneNames(c).Suggest(typed))
}

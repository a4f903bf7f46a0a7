package gm

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/inputs"
	"warpbot/bot/warpfield/session"
	"warpbot/rules"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/field"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/scene"
)

var terrainFamily = bot.Family("terrain", "Zones, and what they do to those in them")

type tagList string

func (tagList) Suggest(_ *session.Call, typed string) []chat.Choice {
	return bot.ListChoices(content.Book.Names(warpfield.TerrainKind), typed)
}

type zoneOptions struct {
	Name     string           `opt:"name,required" help:"A new zone, or one to give new tags, e.g. Old Bridge" max:"32"`
	Template terrain.Template `opt:"template" help:"One of the book's sets of tags, e.g. Marshlands"`
	Tags     tagList          `opt:"tags" help:"More tags, with commas, e.g. Burning" max:"300"`
	Reveal   bool             `opt:"reveal" help:"Tell the table now; otherwise it is secret until someone in sight enters it"`
	Field    namedField       `opt:"field" help:"The Warp Field that it is for, if not the one that the party is in, e.g. Field 2"`
}

var terrainZoneCommand = bot.Command(shapingTerrain("zone", "Make a zone, or set its tags"), setZone)

func shapingTerrain(name, help string) bot.Spec {
	return bot.Spec{Path: "terrain " + name, Help: help, Who: campaign.GMs}
}

func setZone(c *session.Call, o zoneOptions) (view.Answer, error) {
	g := c.Game()
	if rules.Fold(o.Name) == inputs.NoZone {
		return view.Answer{}, rules.Refuse("“none” is how one leaves a zone. Pick another name.")
	}
	tags, err := terrain.ParseTags(content.Book, string(o.Tags))
	if err != nil {
		return view.Answer{}, err
	}
	tags = append(o.Template.Tags(), tags...)
	if zone := scene.ZoneAmong(g.PaintedZones(), o.Name); zone != nil && o.Field.Field == nil {
		if o.Reveal && len(tags) == 0 {
			return view.Answer{}, rules.Refuse("%s is on the map, where only fog hides it. /map fog uncovers its cells.", zone.Name)
		}
		return c.Tell(scene.SetPaintedTags(g, zone, tags))
	}
	if zone := scene.ZoneNamed(g, o.Name); zone != nil && o.Reveal && len(tags) == 0 && o.Field.Field == nil {
		return c.Tell(scene.RevealZones(g, zone)) // it keeps its tags
	}
	zone, err := field.SetZone(g, o.Field.Field, o.Name, tags)
	if err != nil {
		return view.Answer{}, err
	}
	if o.Reveal {
		zone.Secret = ""
	}
	return c.Tell(nil)
}

type revealZoneOptions struct {
	Zone inputs.ZoneName `opt:"zone" help:"One zone, if not all the secret ones, e.g. Old Bridge"`
}

var revealingZones = shapingTerrain("reveal", "Tell the table of zones that nobody has found")

var terrainRevealCommand = bot.Command(revealingZones, func(c *session.Call, o revealZoneOptions) (view.Answer, error) {
	switch {
	case o.Zone.None:
		return view.Answer{}, rules.Refuse("Name a zone to reveal, or leave the option out to reveal them all.")
	case o.Zone.Zone != nil:
		return c.Tell(scene.RevealZones(c.Game(), o.Zone.Zone))
	}
	return c.Tell(scene.RevealZones(c.Game(), c.Game().Zones()...))
})

var onRevealZone = bot.OnPress(revealingZones, func(c *session.Call, p RevealZone) (view.Answer, error) {
	others := func(zone *warpfield.Zone) bool { return zone.Secret != p.Secret }
	return c.Tell(scene.RevealZones(c.Game(), slices.DeleteFunc(slices.Clone(c.Game().Zones()), others)...))
})

type placeOptions struct {
	Actors inputs.Actors   `opt:"character,required" help:"Who; several with commas, or a group, e.g. Mira" max:"300"`
	Zone   inputs.ZoneName `opt:"zone,required" help:"Where, or none, e.g. Old Bridge"`
}

var terrainMoveCommand = bot.Command(bot.Spec{Path: "terrain move", Help: "Put characters in a zone, at no cost", Who: campaign.Players},
	func(c *session.Call, o placeOptions) (view.Answer, error) {
		scene.PlaceAll(c.Game(), o.Actors.All, o.Zone.Zone)
		return c.Tell(nil)
	})

var terrainShowCommand = bot.Command(bot.Spec{
	Path: "terrain show", Help: "Show the zones, and who is in them", Who: campaign.Players, ReadOnly: true,
},
	func(c *session.Call, _ bot.NoOptions) (view.Answer, error) { return Terrain(c.Game()), nil })

// zoneToClear is one of the scene's zones, or one that waits in the Field that is named beside it.
type zoneToClear struct{ inputs.ZoneName }

// zonesOfNamedField is nil unless the field option names one that the party is outside of.
func zonesOfNamedField(c *session.Call) []*warpfield.Zone {
	var named namedField
	if named.Bind(c, c.Request.Option("field")) != nil || named.Field == nil {
		return nil
	}
	return named.Zones
}

func (z *zoneToClear) Bind(c *session.Call, typed string) error {
	waiting := zonesOfNamedField(c)
	if waiting == nil || typed == "" {
		return z.ZoneName.Bind(c, typed)
	}
	name, err := inputs.NamesOfZones(waiting).Find(typed)
	z.Zone = scene.ZoneAmong(waiting, name)
	return err
}

func (z zoneToClear) Suggest(c *session.Call, typed string) []chat.Choice {
	if waiting := zonesOfNamedField(c); waiting != nil {
		return bot.Choices(inputs.NamesOfZones(waiting).Suggest(typed))
	}
	return z.ZoneName.Suggest(c, typed)
}

type clearOptions struct {
	Zone  zoneToClear `opt:"zone" help:"One zone, if not all of them, e.g. Old Bridge"`
	Field namedField  `opt:"field" help:"Clear a Warp Field's, in place of the scene's, e.g. Field 2"`
}

var terrainClearCommand = bot.Command(shapingTerrain("clear", "Remove zones"), func(c *session.Call, o clearOptions) (view.Answer, error) {
	switch {
	case o.Zone.None:
		return view.Answer{}, rules.Refuse("Name a zone to clear, or leave the option out to clear them all.")
	case o.Zone.Zone.Painted():
		return c.Tell(scene.Unpaint(c.Game(), o.Zone.Zone))
	case o.Field.Field != nil:
		return c.Tell(o.Field.ClearZones(c.Game(), o.Zone.Zone))
	}
	return c.Tell(scene.ClearZones(c.Game(), o.Zone.Zone))
})

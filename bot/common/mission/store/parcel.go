package store

import (
	"slices"

	"warpbot/bot"
	"warpbot/bot/mapstore"
	"warpbot/rules"
	"warpbot/rules/battlemap"
	"warpbot/rules/library"
	"warpbot/rules/mission"
)

// WithMapPictures makes a mission's parcel fit to leave the campaign: each image that its maps keep here becomes a picture of the file.
// The parcel's first record is the mission.
func WithMapPictures(c *bot.Call, parcel []*library.Record) ([]*library.Record, error) {
	m := library.Open[mission.Mission](parcel[0])
	packed := &library.Stack{}
	for _, scene := range m.Scenes {
		if scene.Map == nil || scene.Map.Image == "" {
			continue
		}
		image := mapstore.ImageOf(c.Scope(), battlemap.ImageID(scene.Map.Image))
		if image == nil {
			continue
		}
		file, err := image.File()
		if err != nil {
			return nil, err
		}
		scene.Map.Picture, scene.Map.Image = "Map "+scene.Map.Image, ""
		picture, err := Picture(c, scene.Map.Picture, "", file)
		if err != nil {
			return nil, err
		}
		_ = packed.Add(picture) // one that two scenes share goes in once
	}
	if packed.Records == nil {
		return parcel, nil
	}
	record, err := Library(c).Record(mission.Shelf, *m)
	if err != nil {
		return nil, err
	}
	parcel = slices.Concat([]*library.Record{record}, parcel[1:], packed.Records)
	size := 0
	for _, r := range parcel {
		size += r.Size
	}
	if size > library.MaxSize {
		return nil, rules.Refuse("With the pictures of its maps, %s is more than the %d MiB that a library holds. "+
			"/campaign export takes it all along.", m.Name, library.MaxSize>>20)
	}
	return parcel, nil
}

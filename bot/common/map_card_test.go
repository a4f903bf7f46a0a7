package common_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"warpbot/bot"
	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/bot/mapstore"
)

// cardPicture is the live card's picture, drawn.
func cardPicture(tb *bottest.Table) chat.File {
	picture := tb.Card.Picture()
	if picture == nil {
		tb.T.Fatalf("the card has no picture:\n%s", tb.WholeCard())
	}
	file, err := picture.Painter.Paint(context.Background())
	if err != nil {
		tb.T.Fatalf("%v", err)
	}
	return file
}

func TestTheLiveCardsPictureChangesOnlyWithWhatPlayersSee(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party", "warpfield/board")
	tb.Must("/npc create tier:Grunt name:Lurker", "/initiative start", ":dice 10 1 1 1", "/initiative join character:Ivy",
		"/initiative add Sentry", "/initiative add Lurker hidden:true", "/initiative next")
	before, key := cardPicture(tb), tb.Card.Picture().Key
	if !regexp.MustCompile(`Ivy A1, Rook A12, Sentry H1\.$`).MatchString(before.Description) {
		t.Errorf("its alt text is %q", before.Description)
	}
	tb.Must("/map place Lurker at:C3", "/flow add 1")
	if tb.Card.Picture().Key != key || !bytes.Equal(cardPicture(tb).Data, before.Data) {
		t.Error("a hidden NPC has changed the picture")
	}
	tb.Must("/map place Sentry at:H2")
	if tb.Card.Picture().Key == key || bytes.Equal(cardPicture(tb).Data, before.Data) {
		t.Error("the card has not followed a placement")
	}
	tb.Must("/undo")
	if !bytes.Equal(cardPicture(tb).Data, before.Data) {
		t.Error("the card has not followed an undo")
	}
	tb.Must(":as ivy")
	if got := tb.Must(":press Whole map").Private; !strings.Contains(got, "Sentry H1") || strings.Contains(got, "Lurker") {
		t.Errorf("a player's whole map is:\n%s", got)
	}
	tb.Must(":as gm")
	tb.Says(":press Whole map", "Lurker C3")
	tb.Must("/map clear")
	if tb.Card.Picture() != nil {
		t.Error("the picture has outlasted the map")
	}
}

func TestARoundOfEitherGameHasThePicture(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warps/party", "warps/fight")
	tb.Must(":as gm", "/map new template:Forest seed:1")
	if got := cardPicture(tb).Description; !regexp.MustCompile(`20×15 hexes\. Kell [AB]\d+.*, Mara [AB]\d+.*, Thug [ST]\d+`).MatchString(got) {
		t.Errorf("its alt text is %q", got)
	}
	tb.Says("/initiative show", `A +B +C`)
}

func TestAnImageStaysForAsLongAsARecordMentionsIt(t *testing.T) {
	t.Parallel()
	const images = `SELECT count(*) FROM records WHERE kind = 'map:image'`
	tb := kit.Table(t, "warpfield/party")
	for seed := range uint64(2) {
		importRooms(tb, seed)
		id := tb.Query(`SELECT CAST(body AS TEXT) ->> 'image' FROM records WHERE kind = 'map:layout'`)
		tb.Stock(fmt.Sprintf("items:\n  - {name: Chart %d, description: x%s}", seed, id))
	}
	for _, step := range [][2]string{
		{"/map import rooms.uvtt", "2"}, {"/library delete Chart 1", "2"}, {"/map clear", "1"}, {"/library delete Chart 0", "0"}, {"/undo", "1"},
	} {
		tb.Must(step[0])
		if got := tb.Query(images); got != step[1] {
			t.Errorf("%s left %s images", step[0], got)
		}
	}
}

func TestTenOfTheLargestImagesLeaveACampaignRoomForAFullLibrary(t *testing.T) {
	t.Parallel()
	stored, err := json.Marshal(mapstore.NewImage(make([]byte, mapstore.MaxNewImageBytes)))
	const library, sheets = 7 << 20, 3 << 20
	if err != nil || 10*len(stored)+library+sheets > bot.MaxCampaignBytes {
		t.Errorf("one takes %d bytes, %v", len(stored), err)
	}
}

func TestEveryTemplateHasOnlyTagsThatItsGameCanPaint(t *testing.T) {
	t.Parallel()
	for _, game := range menu.Games {
		style := game.Profile().Map
		for _, template := range style.Templates {
			for _, tag := range slices.Concat(template.Way.Tags, template.Heart.Tags, template.Rough.Tags, template.Veil.Tags,
				template.Peril.Tags, template.High.Tags, template.Steps.Tags) {
				if tag != "Water" && !slices.Contains(style.Tags, string(tag)) {
					t.Errorf("%s has %s", template.Name, tag)
				}
			}
		}
	}
}

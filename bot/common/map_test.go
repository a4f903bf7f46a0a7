package common_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
)

// twoRooms is a Universal VTT file of 8×4 cells, with a wall and a closed door between columns D and E.
// The seed decides the image, the walls and the doors of the east room, and nothing else.
func twoRooms(seed uint64) string {
	const cell = 20
	random := rand.New(rand.NewPCG(seed, 0))
	picture := image.NewRGBA(image.Rect(0, 0, 8*cell, 4*cell))
	for y := range 4 * cell {
		for x := range 8 * cell {
			grey := uint8(x + y)
			if x >= 4*cell {
				grey = uint8(random.IntN(256))
			}
			picture.SetRGBA(x, y, color.RGBA{grey, grey, grey, 255})
		}
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // a buffer takes anything
	east := func() string { return fmt.Sprintf(`{"x":%.2f,"y":%.2f}`, 4.01+3*random.Float64(), 4*random.Float64()) }
	return fmt.Sprintf(`{"resolution":{"map_size":{"x":8,"y":4}},
		"line_of_sight":[[{"x":4,"y":0},{"x":4,"y":1}],[{"x":4,"y":2},{"x":4,"y":4}],[{"x":3,"y":3},{"x":%d,"y":3}],[%s,%s,%s]],
		"portals":[{"bounds":[{"x":4,"y":1},{"x":4,"y":2}],"closed":true},{"bounds":[%s,%s],"closed":%v}],"image":%q}`,
		4+random.IntN(4), east(), east(), east(), east(), east(), seed%2 == 0, base64.StdEncoding.EncodeToString(file.Bytes()))
}

func importRooms(tb *bottest.Table, seed uint64) {
	tb.WriteFile("rooms.uvtt", twoRooms(seed))
	tb.Must("/map import rooms.uvtt")
}

func TestAMapTellsAPlayerNoSecret(t *testing.T) {
	t.Parallel()
	const west, east = "{A|B|C|D}{1|2|3|4}", "{E|F|G|H}{1|2|3|4}"
	const anywhere = "{" + west + "|" + east + "}"
	open := []string{"/map place {Ivy|Rook|Drone} at:" + west, "/map paint {A|B}{1|2} with:{Half Cover|Water|Acid}"}
	secret := []string{
		"/map place {Sentry|Lurker} at:" + anywhere, "/map place Drone 2 at:" + east,
		"/map paint " + east + "-" + east + " with:{Wall|Door|Half Cover|Water|Acid}", "/map paint " + east + " zone:{Vault|Lair} height:10",
		"/sheet set character:Drone field:hp value:{9|10}", "/map paint " + east + " with:Party Start",
	}
	looks := []string{
		"/map measure {Ivy|Drone|Drone 2|Sentry|Lurker|" + anywhere + "} to:{Drone 2|Lurker|" + anywhere + "}",
		"/map show around:{Drone 2|Lurker}",
	}
	bottest.CheckProperty(t, func(t *rapid.T) {
		tables := []*bottest.Table{kit.Table(t, "warpfield/party"), kit.Table(t, "warpfield/party")}
		imported := rapid.Bool().Draw(t, "imported")
		for _, tb := range tables {
			tb.Must("/npc create tier:Grunt name:Drone hp:16", "/npc create tier:Grunt name:Drone 2", "/npc create tier:Grunt name:Lurker",
				"/initiative start", "/initiative add Drone", "/initiative add Drone 2", "/initiative add Lurker", "/initiative remove Lurker",
				"/initiative add Lurker hidden:true", "/sheet set character:Drone field:hp value:9")
			importRooms(tb, rapid.Uint64().Draw(t, "east room"))
			if !imported {
				tb.Must("/map new size:9x4 grid:hexes", "/map paint E1-E4 with:Wall", "/map fog")
			}
			tb.Must("/map place Ivy at:B2", "/map place Drone at:C2", "/initiative show")
		}
		for range 5 {
			line := bottest.DrawLine(t, open, "")
			for _, tb := range tables {
				tb.Must(line)
				hidden := bottest.DrawLine(t, secret, "")
				if !imported {
					hidden = strings.NewReplacer(" E", " I", "-E", "-I", ":E", ":I").Replace(hidden) // there, column E is the wall
				}
				tb.Must(hidden)
			}
		}
		if one, other := cardPicture(tables[0]), cardPicture(tables[1]); !reflect.DeepEqual(one, other) {
			t.Fatalf("the live card's picture tells the tables apart:\n%s\n%s", one.Description, other.Description)
		}
		for _, line := range []string{"/map show", bottest.DrawLine(t, looks, ""), bottest.DrawLine(t, looks[:1], "")} {
			var told [2][]chat.Message
			for i, tb := range tables {
				tb.Must(":as ivy")
				tb.Try(line)
				told[i] = tb.Last.Messages
			}
			if !reflect.DeepEqual(told[0], told[1]) {
				t.Fatalf("%s tells the tables apart:\n%s\n%s", line, tables[0].Try(line).Private, tables[1].Try(line).Private)
			}
		}
	})
}

func TestAnOpenDoorShowsTheRoomBehindIt(t *testing.T) {
	t.Parallel()
	tb := kit.Table(t, "warpfield/party")
	importRooms(tb, 1)
	tb.Must("/map place Ivy at:D2", ":as ivy")
	tb.Says("/map measure Ivy to:E2", "No way · Under fog")
	before := tb.Export("/map show")
	tb.Must(":as gm", "/map door D2", ":as ivy")
	tb.Says("/map measure Ivy to:E2", "Walk 5 ft · In sight")
	if tb.Export("/map show") == before {
		t.Error("the picture is as it was")
	}
	tb.Must(":as gm", "/undo", ":as ivy")
	if tb.Export("/map show") != before {
		t.Error("the undo has left something to be seen")
	}
}

func TestAMapIsUndoneMovedAndDeletedWithItsCampaign(t *testing.T) {
	t.Parallel()
	const parts = `SELECT coalesce(group_concat(kind, ' ' ORDER BY kind), '') FROM records WHERE kind LIKE 'map:%'`
	tb := kit.Table(t, "warpfield/party")
	for seed := range uint64(10) {
		importRooms(tb, seed)
	}
	tb.Must("/map paint A1 with:Water", "/map place Ivy at:B2")
	changed := tb.Query(`SELECT group_concat(value ->> 'kind') FROM journal, json_each(CAST(touches AS TEXT))
		WHERE command = 'map place' AND value ->> 'effect' <> 'read'`)
	if changed != "map:pieces" {
		t.Errorf("a placement changed %s", changed)
	}
	if got := tb.Query(parts); got != "map:image map:layout map:pieces map:walls" {
		t.Errorf("ten imports left %s", got)
	}
	picture := tb.Export("/map show")
	tb.WriteFile("notes.txt", "no map")
	tb.Says("/map import notes.txt", "refused: That file is no map")
	for _, line := range []string{"/map clear", "/map new", "/map import rooms.uvtt", "/map place Ivy at:A3", "/map fog"} {
		tb.Must(line, "/undo")
		if tb.Export("/map show") != picture {
			t.Errorf("the undo of %s has not brought the map back", line)
		}
	}
	if tb.Moved().Export("/map show") != picture {
		t.Error("the map differs after an export and an import")
	}
	tb.Exec(`UPDATE records SET body = json_set(body, '$.columns', 4000) WHERE kind = 'map:layout'`)
	tb.Another().Says("/campaign import "+tb.FileFrom("/campaign export"), "refused: .*map:layout: A map has 1 to 128")
	tb.Exec(`UPDATE records SET body = json_set(body, '$.columns', 8) WHERE kind = 'map:layout'`)
	tb.Must("/campaign delete", ":press Delete")
	if got := tb.Query(parts); got != "" {
		t.Errorf("the deletion left %s", got)
	}
}

package mapfile_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"warpbot/bot/common/mapping/mapfile"
	"warpbot/rules/grid"
)

func pngOf(width, height int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)))
	return file.Bytes()
}

// claiming is a PNG whose header gives a size that its pixels lack, so only a check before decoding can name that size.
func claiming(width, height uint32, depth byte) string {
	file := pngOf(1, 1)
	binary.BigEndian.PutUint32(file[16:], width)
	binary.BigEndian.PutUint32(file[20:], height)
	file[24] = depth
	binary.BigEndian.PutUint32(file[29:], crc32.ChecksumIEEE(file[12:29]))
	return string(file)
}

func vtt(columns int, rest string) string {
	return fmt.Sprintf(`{"resolution":{"map_origin":{"x":2,"y":1},"map_size":{"x":%d,"y":100}}%s}`, columns, rest)
}

func withImage(file string) string {
	return `,"image":"` + base64.StdEncoding.EncodeToString([]byte(file)) + `"`
}

// walls are so many segments, of which a cell has up to crowd.
func walls(count, crowd int) string {
	var lines []string
	for i := range count {
		x, y := 2+i/crowd%100, 1+i/crowd/100%100
		lines = append(lines, fmt.Sprintf(`[{"x":%d.2,"y":%d.2},{"x":%[1]d.8,"y":%[2]d.8}]`, x, y))
	}
	return `,"line_of_sight":[` + strings.Join(lines, ",") + "]"
}

func TestAFileThatIsNoMapNamesTheCause(t *testing.T) {
	long := `,"line_of_sight":[[` + strings.Repeat(`{"x":2,"y":1},{"x":102,"y":101},`, 200) + `{"x":2,"y":1}]]`
	for _, c := range []struct{ file, want string }{
		{"", "That file is no map"},
		{"GIF89a", "That file is no map"},
		{`{"name":"Ayla"}`, "gives no map_size"},
		{`{"resolution":{"map_size":{"x":"ten"}}}`, "resolution.map_size"},
		{vtt(10, "")[:30], "cut off"},
		{vtt(10, `,"image":"*"`), "damaged"},
		{vtt(10, withImage("text")), "no PNG, JPEG or WebP"},
		{vtt(129, withImage("text")), "would be 129×100"},
		{`{"resolution":{"map_size":{"x":1e300,"y":1}}}`, "1 to 128 columns"},
		{vtt(100, walls(10_001, 2)+withImage("text")), "10000 wall segments at most"},
		{vtt(100, walls(501, 501)), "A1 has more"},
		{vtt(100, long), "50000 cells long at most"},
		{vtt(10, withImage(claiming(8193, 8192, 8))), "8193×8192 pixels"},
		{claiming(16_001, 1, 8), "16001×1 pixels"},
		{claiming(5000, 5000, 16), "Past 4096×4096"},
		{claiming(40, 40, 8), "cut off or damaged"},
		{string(pngOf(10, 200)), "would be 10×200"},
	} {
		_, err := mapfile.Read([]byte(c.file), mapfile.Overlay{Shape: grid.Squares, Columns: 10})
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60q: got %v, want %q", c.file, err, c.want)
		}
	}
}

func TestACroppedExportKeepsWhatIsOnItsGrid(t *testing.T) {
	file := "\ufeff" + vtt(10, `,"line_of_sight":[[{"x":0,"y":2},{"x":4,"y":2},{"x":4,"y":3.5}],[{"x":50,"y":2},{"x":51,"y":2}],[]],
		"objects_line_of_sight":[[{"x":3,"y":5},{"x":4,"y":6}]],
		"portals":[{"bounds":[{"x":4,"y":3.5},{"x":4,"y":4.5}],"closed":true},{"bounds":[{"x":54,"y":3},{"x":54,"y":4}]},{}]`)
	plan, err := mapfile.Read([]byte(file), mapfile.Overlay{})
	const want = "[[0 1000 2000 1000] [2000 1000 2000 2500] [1000 4000 2000 5000]] [{[2000 2500 2000 3500] false}]"
	if got := fmt.Sprint(plan.Walls, plan.Terrain.Doors); err != nil || got != want {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestALargeRealMapIsWithinTheLimits(t *testing.T) {
	plan, err := mapfile.Read([]byte(vtt(100, walls(5000, 1))), mapfile.Overlay{})
	if err != nil || len(plan.Walls) != 5000 {
		t.Errorf("%d segments, %v", len(plan.Walls), err)
	}
}

func TestAPictureGetsAsManyRowsAsItIsDeep(t *testing.T) {
	var photo bytes.Buffer
	if err := jpeg.Encode(&photo, image.NewGray(image.Rect(0, 0, 40, 35)), nil); err != nil {
		t.Fatal(err)
	}
	dot, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==") // a WebP of one pixel
	for _, c := range []struct {
		file  []byte
		shape grid.Shape
		rows  int
	}{
		{pngOf(40, 30), grid.Squares, 3}, {photo.Bytes(), grid.Squares, 4}, {dot, grid.Squares, 4},
		{pngOf(75, 70), grid.Hexes, 3}, {pngOf(4000, 1), grid.Hexes, 1},
	} {
		plan, err := mapfile.Read(c.file, mapfile.Overlay{Shape: c.shape, Columns: 4})
		if err != nil || plan.Terrain.Rows != c.rows || plan.Image == nil || plan.Image.Vet() != nil {
			t.Errorf("%.8q on %s: %d rows, want %d; %v", c.file, c.shape, plan.Terrain.Rows, c.rows, err)
		}
	}
}

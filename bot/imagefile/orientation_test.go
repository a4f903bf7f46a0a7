package imagefile_test

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
	"testing"

	"warpbot/bot/imagefile"
)

// photo is 32×16 and black, but for a white corner at the top left of what is stored.
func photo(t *testing.T, exif []byte) []byte {
	picture := image.NewGray(image.Rect(0, 0, 32, 16))
	draw.Draw(picture, image.Rect(0, 0, 8, 8), image.White, image.Point{}, draw.Src)
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, nil); err != nil {
		t.Fatal(err)
	}
	segment := slices.Concat([]byte{0xff, 0xe1, 0, byte(8 + len(exif))}, []byte("Exif\x00\x00"), exif)
	return slices.Insert(file.Bytes(), 2, segment...)
}

// exifWith has two entries: the camera's make, and then the orientation.
func exifWith(order binary.AppendByteOrder, mark string, orientation uint16) []byte {
	exif := order.AppendUint16([]byte(mark), 42)
	exif = order.AppendUint16(order.AppendUint32(exif, 8), 2)
	exif = append(order.AppendUint16(exif, 0x010f), make([]byte, 10)...)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, 0x0112), 3), 1)
	return append(order.AppendUint16(exif, orientation), 0, 0)
}

func checkShown(t *testing.T, file []byte, size, whiteCorner image.Point) {
	t.Helper()
	source, err := imagefile.Inspect(file)
	if err != nil || image.Pt(source.Width, source.Height) != size {
		t.Fatalf("it is %d×%d, and should be %v: %v", source.Width, source.Height, size, err)
	}
	err = source.Decode(func(shown image.Image) {
		grey := color.GrayModel.Convert(shown.At(whiteCorner.X, whiteCorner.Y)).(color.Gray)
		if shown.Bounds().Size() != size || grey.Y < 200 {
			t.Errorf("it is %v, with the shade %d at %v", shown.Bounds(), grey.Y, whiteCorner)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestAPhotoIsShownTheWayThatItWasTaken(t *testing.T) {
	wide, tall := image.Pt(32, 16), image.Pt(16, 32)
	for orientation, want := range map[uint16][2]image.Point{
		1: {wide, {0, 0}}, 2: {wide, {31, 0}}, 3: {wide, {31, 15}}, 4: {wide, {0, 15}},
		5: {tall, {0, 0}}, 6: {tall, {15, 0}}, 7: {tall, {15, 31}}, 8: {tall, {0, 31}}, 9: {wide, {0, 0}},
	} {
		checkShown(t, photo(t, exifWith(binary.BigEndian, "MM", orientation)), want[0], want[1])
		checkShown(t, photo(t, exifWith(binary.LittleEndian, "II", orientation)), want[0], want[1])
	}
}

func TestExifThatIsCutOffTurnsNothing(t *testing.T) {
	exif := exifWith(binary.BigEndian, "MM", 6)
	for length := range exif {
		checkShown(t, photo(t, exif[:length]), image.Pt(32, 16), image.Point{})
	}
}

package imagefile_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"testing"

	"warpbot/bot/imagefile"
)

// stripes is black and white in turn, a pixel each.
func stripes(t *testing.T, width, height int, alpha uint8) []byte {
	picture := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			shade := uint8(x % 2 * 255)
			picture.SetNRGBA(x, y, color.NRGBA{R: shade, G: shade, B: shade, A: alpha})
		}
	}
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestShrinkKeepsShapeAndTransparency(t *testing.T) {
	for _, c := range []struct {
		from, want image.Point
		alpha      uint8
		extension  string
	}{
		{image.Pt(500, 250), image.Pt(64, 32), 255, ".jpg"},
		{image.Pt(1, 300), image.Pt(1, 64), 255, ".jpg"},
		{image.Pt(20, 30), image.Pt(20, 30), 100, ".png"},
	} {
		file, err := imagefile.Shrink(stripes(t, c.from.X, c.from.Y, c.alpha), 64, 10_000)
		if err != nil {
			t.Fatal(err)
		}
		size, _, err := image.DecodeConfig(bytes.NewReader(file))
		if err != nil || image.Pt(size.Width, size.Height) != c.want || imagefile.Extension(file) != c.extension {
			t.Errorf("%v became a %q of %+v: %v", c.from, imagefile.Extension(file), size, err)
		}
	}
}

func TestShrinkAveragesWhatItCannotShow(t *testing.T) {
	file, err := imagefile.Shrink(stripes(t, 512, 64, 255), 64, 10_000)
	if err != nil {
		t.Fatal(err)
	}
	small, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	if grey := color.GrayModel.Convert(small.At(30, 4)).(color.Gray).Y; grey < 120 || grey > 135 {
		t.Errorf("the stripes became the shade %d", grey)
	}
}

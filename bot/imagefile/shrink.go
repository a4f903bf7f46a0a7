package imagefile

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"

	"golang.org/x/image/draw"

	"warpbot/rules"
)

// Extension is ".png", ".jpg", ".webp" or ".gif", by how the file begins, and "" for what is no picture.
func Extension(file []byte) string {
	switch {
	case bytes.HasPrefix(file, []byte("\x89PNG\r\n\x1a\n")):
		return ".png"
	case bytes.HasPrefix(file, []byte("\xff\xd8\xff")):
		return ".jpg"
	case bytes.HasPrefix(file, []byte("RIFF")) && bytes.HasPrefix(file[min(len(file), 8):], []byte("WEBP")):
		return ".webp"
	case bytes.HasPrefix(file, []byte("GIF87a")), bytes.HasPrefix(file, []byte("GIF89a")):
		return ".gif"
	}
	return ""
}

// Shrink returns a picture within these limits, as a JPEG, or as a PNG if it is partly transparent.
// It is written afresh, so nothing else of the file is left, such as where a photo was taken.
func Shrink(file []byte, longestSide, mostBytes int) ([]byte, error) {
	small, err := scaledDown(file, longestSide)
	if err != nil {
		return nil, err
	}
	return encode(small, mostBytes)
}

// ShrinkToJPEG is Shrink that makes white of what is transparent.
func ShrinkToJPEG(file []byte, longestSide, mostBytes int) ([]byte, error) {
	small, err := scaledDown(file, longestSide)
	if err != nil {
		return nil, err
	}
	return encode(onWhite(small), mostBytes)
}

func scaledDown(file []byte, longestSide int) (small *image.RGBA, _ error) {
	source, err := Inspect(file)
	if err != nil {
		return nil, err
	}
	err = source.Decode(func(original image.Image) { small = fit(original, longestSide) })
	return small, err
}

// fit halves a picture step by step. That averages all its pixels, in far less memory than a wide filter takes.
func fit(picture image.Image, longestSide int) *image.RGBA {
	size := picture.Bounds().Size()
	longest := max(size.X, size.Y)
	next := min(longest, max(longest/2, longestSide))
	shortened := func(side int) int { return max((side*next+longest/2)/longest, 1) }
	scaled := image.NewRGBA(image.Rect(0, 0, shortened(size.X), shortened(size.Y)))
	draw.ApproxBiLinear.Scale(scaled, scaled.Bounds(), picture, picture.Bounds(), draw.Src, nil)
	if next > longestSide {
		return fit(scaled, longestSide)
	}
	return scaled
}

func encode(picture *image.RGBA, mostBytes int) ([]byte, error) {
	var file bytes.Buffer
	if !picture.Opaque() {
		if err := png.Encode(&file, picture); err != nil {
			return nil, err
		}
		if file.Len() <= mostBytes {
			return file.Bytes(), nil
		}
		picture = onWhite(picture)
	}
	for _, quality := range []int{85, 65, 45, 25} {
		file.Reset()
		if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality}); err != nil {
			return nil, err
		}
		if file.Len() <= mostBytes {
			return file.Bytes(), nil
		}
	}
	return nil, rules.Refuse("That picture has too much fine grain to be stored. Crop it, or save it smaller.")
}

func onWhite(picture *image.RGBA) *image.RGBA {
	flat := image.NewRGBA(picture.Bounds())
	draw.Draw(flat, flat.Bounds(), image.NewUniform(color.White), image.Point{}, draw.Src)
	draw.Draw(flat, flat.Bounds(), picture, image.Point{}, draw.Over)
	return flat
}

package picture

import (
	"image"
	"image/png"
	"runtime"
	"sync"

	"golang.org/x/image/vector"
)

// A picture's pixels and its compressor are megabytes each, so the next picture takes them over. A pool that is idle empties itself.
var (
	spareImages   sync.Pool
	spareEncoders encoderPool
	spareRasters  = sync.Pool{New: func() any { return new(vector.Rasterizer) }}
)

// easels bounds how many pictures are being drawn at once, and so their memory.
var easels = make(chan struct{}, runtime.GOMAXPROCS(0))

// spareImage may hold an earlier picture, so the caller has to paint all of it.
func spareImage(bounds image.Rectangle) *image.RGBA {
	if spare, _ := spareImages.Get().(*image.RGBA); spare != nil && spare.Rect == bounds {
		return spare
	}
	return image.NewRGBA(bounds)
}

// encoderPool implements png.EncoderBufferPool.
type encoderPool struct{ pool sync.Pool }

func (p *encoderPool) Get() *png.EncoderBuffer {
	spare, _ := p.pool.Get().(*png.EncoderBuffer)
	return spare
}

func (p *encoderPool) Put(used *png.EncoderBuffer) { p.pool.Put(used) }

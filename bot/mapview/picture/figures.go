package picture

import (
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
)

var (
	partyColour = rgb(0x1f5fd0)
	enemyColour = rgb(0xc0302b)
	downColour  = rgb(0x6d727c)
	turnColour  = rgb(0xffd23f)
	soundColour = rgb(0x5fe07a)
	hurtColour  = rgb(0xffb13b)
)

// leastToken keeps a figure to be seen on the whole of a large map.
const leastToken = 13

// Marks gives each of a scene's figures its initials, or a number if they can't be written or would be another's.
func Marks(s battlemap.Scene) (marks []string) {
	number := 0
	for _, f := range s.Figures {
		mark := initials(f.Name)
		for !canWrite(mark) || slices.Contains(marks, mark) {
			number++
			mark = strconv.Itoa(number)
		}
		marks = append(marks, mark)
	}
	return marks
}

// initials is "Ay" for Ayla, "IG" for Iron Golem, and "D12" for Drone 12.
func initials(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return ""
	}
	first, last := []rune(words[0]), []rune(words[len(words)-1])
	initial := string(unicode.ToUpper(first[0]))
	if len(words) > 1 && unicode.IsDigit(last[0]) {
		return initial + string(last[max(len(last)-2, 0):])
	}
	if len(words) > 1 {
		return initial + string(unicode.ToUpper(last[0]))
	}
	if at := slices.IndexFunc(first[1:], func(r rune) bool { return unicode.IsUpper(r) || unicode.IsDigit(r) }); at >= 0 {
		return initial + string(first[1+at])
	}
	return initial + string(first[1:min(len(first), 2)])
}

// token is a figure as it is drawn.
type token struct {
	battlemap.Figure
	mark   string
	centre spot
	radius float64
}

// drawFigures draws the large ones first, so that none hides another, and the pointers last.
func (c *canvas) drawFigures() {
	marks := Marks(c.Scene)
	var tokens []token
	for i, f := range c.Figures {
		if slices.ContainsFunc(c.Footprint(f.Body()), c.View.Has) {
			tokens = append(tokens, c.tokenOf(i, marks[i]))
		}
	}
	slices.SortStableFunc(tokens, func(a, b token) int { return b.Size - a.Size })
	for _, t := range tokens {
		c.drawToken(t)
	}
	up := slices.DeleteFunc(slices.Clone(c.Figures), func(f battlemap.Figure) bool { return !f.Up })
	for _, t := range tokens {
		if t.Up && len(up) == 1 { // where many act at once, their rings say it
			c.drawPointer(t)
		}
		if t.Aloft > 0 {
			c.drawBadge(t, -1, "↑", ink)
		}
		if slices.Contains(c.Marking.Caught, t.Who) {
			c.drawBadge(t, 1, "!", markColour)
		}
	}
}

// tokenOf makes those who share a cell smaller, and sets them in a ring.
func (c *canvas) tokenOf(index int, mark string) token {
	f := c.Figures[index]
	cells := c.Footprint(f.Body())
	t := token{Figure: f, mark: mark, centre: c.middleOf(f.Body())}
	t.radius = max(c.side()*float64(grid.Span(cells[0], cells...).Rows())/2, leastToken)
	var sharing []int
	for i, other := range c.Figures {
		if other.Body() == f.Body() {
			sharing = append(sharing, i)
		}
	}
	if len(sharing) > 1 {
		sin, cos := math.Sincos(2 * math.Pi * (float64(slices.Index(sharing, index))/float64(len(sharing)) + 0.625))
		t.centre = t.centre.plus(cos*t.radius*0.62, sin*t.radius*0.62)
		t.radius *= 0.72
	}
	return t
}

// shape is round for the party and square for its foes. Its radius is the token's, grown by so many pixels.
func (t token) shape(grown float64) outline {
	radius := t.radius + grown
	if t.Side == table.PartySide {
		return rounded(t.centre, radius, radius, radius)
	}
	return rounded(t.centre, radius*0.94, radius*0.94, radius*0.2)
}

func (t token) colour() color.NRGBA {
	if t.Health.Left <= 0 {
		return downColour
	}
	return sideColour(t.Side)
}

// drawToken leaves one that no player sees hollow, and strikes out one that is down.
func (c *canvas) drawToken(t token) {
	border := max(t.radius/12, 1.5)
	if t.Up {
		c.fill(ink, t.shape(2*border+1))
		c.fill(turnColour, t.shape(2*border))
	}
	edge, face, letters := paper, t.colour(), paper
	if t.Hiding {
		edge, face, letters = t.colour(), paper, t.colour()
	}
	c.fill(ink, t.shape(0))
	c.fill(edge, t.shape(-1))
	c.fill(face, t.shape(-1-border))
	size := int(min(t.radius*1.1, 56))
	size = min(size, int(float64(size)*t.radius*1.55/c.widthOf(t.mark, size)))
	c.write(t.mark, t.centre.plus(0, -t.radius*0.1), size, letters)
	if t.Health.Left <= 0 {
		reach := t.radius * 0.7
		c.fill(ink, stroke(t.centre.plus(-reach, reach), t.centre.plus(reach, -reach), 2*border))
		return
	}
	c.drawHealth(t)
}

// drawHealth is a bar whose length says it.
func (c *canvas) drawHealth(t token) {
	centre, half, height := t.centre.plus(0, t.radius*0.76), t.radius*0.72, min(max(t.radius/8, 2), 4)
	c.fill(ink, rounded(centre, half+1.5, height+1.5, 2))
	colour := soundColour
	if t.Health.Left <= 0.5 {
		colour = hurtColour
	}
	left := max(half*min(t.Health.Left, 1), 1)
	c.fill(colour, rounded(centre.plus(left-half, 0), left, height, 1))
}

// drawPointer marks whose turn it is.
func (c *canvas) drawPointer(t token) {
	size := min(max(t.radius*0.5, 9), 16)
	tip := t.centre.plus(0, size*0.35-t.radius)
	arrow := outline{tip, tip.plus(-size, -size*1.3), tip.plus(size, -size*1.3)}
	c.fill(ink, edges(arrow, 3)...)
	c.fill(turnColour, arrow)
}

// drawBadge puts a sign at a token's upper left or right.
func (c *canvas) drawBadge(t token, side float64, sign string, colour color.NRGBA) {
	radius := min(max(t.radius*0.45, 8), 13)
	centre := t.centre.plus(side*t.radius*0.8, -t.radius*0.8)
	c.fill(paper, circle(centre, radius+1.5))
	c.fill(colour, circle(centre, radius))
	c.write(sign, centre, int(radius*1.7), paper)
}

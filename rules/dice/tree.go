// Package dice reads dice notation into a typed tree and rolls it, keeping the
// working as data. docs/players/dice.md describes the notation.
package dice

import "slices"

// Expression is all that a user asked to roll. Rolling leaves it unchanged.
type Expression struct {
	Clauses []Clause // one for each part of a ";" list
}

// Clause is one formula, to be rolled one or more times.
type Clause struct {
	Times   int
	Formula Node
	Comment string
}

// Node is a *Number, *Dice, *Group, *Set, *Annotated, *Unary or *Binary.
type Node interface{ isNode() }

// Number is a constant. It is never negative: a sign is a Unary.
type Number struct{ Value Fraction }

// Dice is a term such as 4d6kh3.
type Dice struct {
	Count     int
	Sides     int
	Fudge     bool // three sides: -1, 0 and +1
	Modifiers []Modifier
	Tally     *Tally // nil when the kept dice are summed
}

// Group is a formula in brackets. Its modifiers reach the dice or set inside.
type Group struct {
	Inner     Node
	Modifiers []Modifier // only Keep and Drop
}

// Set is a list in brackets, worth the sum of its kept members.
type Set struct {
	Members   []Node
	Modifiers []Modifier // only Keep and Drop
}

// Annotated is a term with labels, such as 2d6[fire].
type Annotated struct {
	Term   Node
	Labels []string
}

// Unary is a sign before an operand.
type Unary struct {
	Operator Operator // Plus or Minus
	Operand  Node
}

// Binary is arithmetic or a comparison.
type Binary struct {
	Operator    Operator
	Left, Right Node
}

func (*Number) isNode()    {}
func (*Dice) isNode()      {}
func (*Group) isNode()     {}
func (*Set) isNode()       {}
func (*Annotated) isNode() {}
func (*Unary) isNode()     {}
func (*Binary) isNode()    {}

// Faces returns the lowest and highest face of one die.
func (d *Dice) Faces() (low, high int) {
	if d.Fudge {
		return -1, 1
	}
	return 1, d.Sides
}

// Operator joins two operands.
type Operator uint8

// The comparisons, from Equal on, give 1 or 0.
const (
	Plus Operator = iota
	Minus
	Times
	Divide      // keeps the fraction
	FloorDivide // rounds down
	Modulo      // takes the divisor's sign
	Equal
	NotEqual
	Less
	LessOrEqual
	Greater
	GreaterOrEqual
)

// Compares reports whether o is a comparison.
func (o Operator) Compares() bool { return o >= Equal }

// leftmost returns the term that is written first.
func leftmost(node Node) Node {
	switch node := node.(type) {
	case *Group:
		return leftmost(node.Inner)
	case *Set:
		if len(node.Members) > 0 {
			return leftmost(node.Members[0])
		}
	case *Annotated:
		return leftmost(node.Term)
	case *Unary:
		return leftmost(node.Operand)
	case *Binary:
		return leftmost(node.Left)
	}
	return node
}

// HasDice reports whether any of it is rolled.
func (e *Expression) HasDice() bool {
	return slices.ContainsFunc(e.Clauses, func(c Clause) bool { return hasDice(c.Formula) })
}

func hasDice(node Node) bool {
	switch node := node.(type) {
	case *Dice:
		return true
	case *Group:
		return hasDice(node.Inner)
	case *Set:
		return slices.ContainsFunc(node.Members, hasDice)
	case *Annotated:
		return hasDice(node.Term)
	case *Unary:
		return hasDice(node.Operand)
	case *Binary:
		return hasDice(node.Left) || hasDice(node.Right)
	}
	return false
}

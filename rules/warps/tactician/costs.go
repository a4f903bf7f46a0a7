package tactician

import (
	"math"

	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/terms"
)

// tooDear is the cost of what it never pays.
var tooDear = math.Inf(1)

// costOfStamina is for a cost that is likely to come to so much, and may come to the most.
func (m *mind) costOfStamina(likely, most int) float64 {
	c := m.me
	will := c.WillToSpend()
	spare := will + c.Culture.FreeCon - len(c.Con)
	switch {
	case most == 0:
		return 0
	case most > c.Constitution().Room() && most > will:
		return tooDear
	case m.style.careful && (will > 0 || most > spare): // Will would pay first
		return tooDear
	case likely > spare: // it would be Weak
		return 3 / m.style.spends
	}
	return 0.2 * float64(likely) / m.style.spends
}

func (m *mind) costOf(prices []cardspec.Price) (cost float64) {
	for _, p := range prices {
		likely := max(0, p.Amount-int(m.mean(p.Resist)))
		switch {
		case p.Kind == cardspec.ResourceGood:
			cost += 0.1 * float64(likely)
		case p.Kind == cardspec.ConGood && p.Name == string(terms.Stamina):
			cost += m.costOfStamina(likely, p.Amount)
		case m.style.careful:
			return tooDear
		case p.Kind == cardspec.ConGood: // it outlasts the fight
			cost += 2 * m.costOfStamina(likely, p.Amount)
		case p.Kind == cardspec.DamageGood:
			cost += float64(likely)
		default:
			cost += 0.4 * float64(likely) / m.style.spends
		}
	}
	return cost
}

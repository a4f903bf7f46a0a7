package trade

import (
	"slices"
	"strings"

	"warpbot/rules"
)

// Sort is the same for a thing and for the numbered copies that a sheet makes of it, such as Saber and Saber 2.
type Sort string

// SortOf goes by the start of the name, since a long one is cut to make room for its number.
func SortOf(t Thing) Sort {
	const letters = 28
	name := []rune(strings.TrimRight(t.Name, "0123456789 "))
	return Sort(rules.Fold(string(name[:min(len(name), letters)])))
}

// Receipt says that so many were bought, at a price each.
type Receipt struct {
	Paid  int `json:"paid"`
	Count int `json:"count"`
}

// Receipts is what the party has paid for things of one Sort that it has not sold again, the cheapest first.
// Nothing fetches more than was paid for it, whoever sells it and wherever, so no round of trades makes money.
type Receipts struct {
	All []Receipt `json:"all,omitempty"`
}

const (
	maxReceipts   = 20
	maxReceiptFor = 1_000_000
)

// Add notes a purchase. A total that does not divide evenly is spread so that none of it is lost.
func (rs *Receipts) Add(total, count int) {
	each, odd := total/count, total%count
	rs.add(Receipt{each, count - odd})
	rs.add(Receipt{each + 1, odd})
}

func (rs *Receipts) add(r Receipt) {
	if r.Count == 0 {
		return
	}
	at, found := slices.BinarySearchFunc(rs.All, r.Paid, func(other Receipt, paid int) int { return other.Paid - paid })
	if !found {
		rs.All = slices.Insert(rs.All, at, Receipt{Paid: r.Paid})
	}
	rs.All[at].Count = min(rs.All[at].Count+r.Count, maxReceiptFor)
	if len(rs.All) > maxReceipts { // the dearest then count as the next dearest, which errs against a profit
		dearest := rs.All[maxReceipts]
		rs.All = rs.All[:maxReceipts]
		rs.add(Receipt{rs.All[maxReceipts-1].Paid, dearest.Count})
	}
}

// Sale is what the receipts make of selling some things.
type Sale struct {
	Total   int      // with each at its offer, or at what was paid for it if that is less
	Paid    int      // for those that were bought
	Covered bool     // all of them were
	Rest    Receipts // once they are sold
}

// Sell changes nothing. It takes the cheapest to be sold first.
func (rs *Receipts) Sell(count, offer int) (s Sale) {
	for _, r := range rs.All {
		sold := min(r.Count, count)
		count -= sold
		s.Total += sold * min(r.Paid, offer)
		s.Paid += sold * r.Paid
		s.Rest.add(Receipt{r.Paid, r.Count - sold})
	}
	s.Total += count * offer
	s.Covered = count == 0
	return s
}

// Vet refuses stored receipts that play could not have made.
func (rs *Receipts) Vet() error {
	if len(rs.All) > maxReceipts || slices.ContainsFunc(rs.All, func(r Receipt) bool { return !isMoney(r.Paid) || r.Count < 1 }) {
		return errOutOfRange
	}
	return nil
}

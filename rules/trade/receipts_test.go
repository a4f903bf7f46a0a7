package trade

import "testing"

func TestReceiptsHoldASaleToWhatWasPaid(t *testing.T) {
	var paid Receipts
	paid.Add(97, 10) // three at 9, and seven at 10
	for _, sale := range []struct {
		count, offer, total, left int
	}{{1, 50, 9, 9}, {10, 50, 97, 0}, {12, 50, 197, 0}, {10, 5, 50, 0}} {
		got, left := paid.Sell(sale.count, sale.offer), 0
		for _, r := range got.Rest.All {
			left += r.Count
		}
		if got.Total != sale.total || left != sale.left || got.Covered != (sale.count <= 10) {
			t.Errorf("%+v comes to %+v", sale, got)
		}
	}
}

func TestManyPricesNeverAddUpToMoreThanWasPaid(t *testing.T) {
	var paid Receipts
	const purchases = 3 * maxReceipts
	total := 0
	for price := range purchases {
		paid.Add(price, 1)
		total += price
	}
	if got := paid.Sell(purchases, MaxMoney); got.Total > total || !got.Covered || paid.Vet() != nil {
		t.Errorf("what cost %d comes to %+v", total, got)
	}
}

func TestASheetsNumberedCopyIsOfTheSameSort(t *testing.T) {
	for name, numbered := range map[string]string{"Saber": "Saber 2", "Halberd of the Drowned Bellfound": "Halberd of the Drowned Bellfo 12"} {
		if SortOf(Thing{Name: name}) != SortOf(Thing{Name: numbered}) {
			t.Errorf("%s is of another sort than %s", numbered, name)
		}
	}
}

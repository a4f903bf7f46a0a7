package document

import (
	"cmp"
	"slices"
	"strings"

	"warpbot/rules"
)

// This file lets a table give an entry several rows: one for each item of its list that has a rows tag.

// Continues reports whether this is a table's row with no name, or with that of a row above.
func (n *Node) Continues(above *Node) bool {
	name := n.Get(nameField).Text()
	return above != nil && n.at.isRow() && (name == "" || rules.Fold(name) == rules.Fold(above.Get(nameField).Text()))
}

// joinRows gathers the columns such as "entry cost" into the list, and joins each row that has any to the one that it continues.
func joinRows(rows []*Node, s *shape) (joined []*Node, _ error) {
	at := slices.IndexFunc(s.fields, func(f *field) bool { return f.rows != "" })
	if at < 0 {
		return rows, nil
	}
	f := s.fields[at]
	var above, list *Node
	for _, row := range rows {
		own, item := splitRow(row, f)
		switch {
		case item == nil:
			above, list = nil, nil
			if row.form == recordNode && row.at.isRow() {
				above, row = own, own
			}
			joined = append(joined, row)
			continue
		case !row.Continues(above):
			above, list, joined = own, nil, append(joined, own)
		default:
			if err := takeOver(above, own); err != nil {
				return nil, err
			}
		}
		if list == nil {
			list = &Node{form: listNode, at: row.at, key: f.name}
			above.items = append(above.items, list)
		}
		list.items = append(list.items, item)
	}
	return joined, nil
}

// splitRow parts a row's cells into the entry's own and those of an item, which is nil if it has none.
func splitRow(row *Node, f *field) (own, item *Node) {
	own = &Node{form: recordNode, at: row.at}
	for _, cell := range row.items {
		rest, isItems := strings.CutPrefix(rules.Fold(cell.key), f.rows)
		if !isItems || !cell.isCell {
			own.items = append(own.items, cell)
			continue
		}
		inner := *cell
		if path := f.item.find(cmp.Or(rest, nameField)); path != nil {
			inner.key = nameOf(path)
		} else {
			inner.isCell = false // so that it is refused, and not passed over as a remark
			_, inner.key, _ = strings.Cut(cell.key, " ")
		}
		if item == nil {
			item = &Node{form: recordNode, at: row.at}
		}
		item.items = append(item.items, &inner)
	}
	return own, item
}

// takeOver gives an entry the cells that a further row of its fills, unless they contradict it.
func takeOver(entry, row *Node) error {
	for _, cell := range row.items {
		switch known := entry.Get(cell.key); {
		case known == nil:
			entry.items = append(entry.items, cell)
		case rules.Fold(known.text) != rules.Fold(cell.text):
			return cell.Refuse("Its %s is “%s”, and a row above for the same name has “%s”. Keep one.",
				excerpt(cell.key), excerpt(cell.text), excerpt(known.text))
		}
	}
	return nil
}

package terminal

import (
	"fmt"
	"slices"
	"strings"

	"warpbot/bot/chat"
)

// noPicks stands for closing a menu with nothing selected.
const noPicks = "None of these"

func entriesOf(menu *chat.Menu) (entries []control) {
	for _, choice := range menu.Choices {
		entries = append(entries, control{label: oneLine(choice.Label), id: menu.ID, picked: []string{choice.Value}, menu: menu})
	}
	if least, most := menu.Range(); least == 0 && most > 0 {
		entries = append(entries, control{label: noPicks, id: menu.ID, menu: menu})
	}
	return entries
}

// findSeveral reads "A, B" as entries of one of the post's menus.
func (p *post) findSeveral(list string, form func(string) string) (control, bool) {
	labels := strings.FieldsFunc(list, func(r rune) bool { return r == ',' })
	var tried *chat.Menu
	for _, entry := range p.controls {
		if entry.menu == nil || entry.menu == tried {
			continue
		}
		tried = entry.menu
		entry.picked = pick(entriesOf(entry.menu), labels, form)
		if entry.picked != nil {
			return entry, true
		}
	}
	return control{}, false
}

// pick gives each entry's value once, or nil if a label fits none.
func pick(entries []control, labels []string, form func(string) string) (values []string) {
	for len(labels) > 0 {
		entry, ok := findControl(entries, labels[0], form)
		if !ok {
			return nil
		}
		used := 1
		for ; used < len(labels); used++ { // a label may have commas of its own
			longer, ok := findControl(entries, strings.Join(labels[:used+1], ","), form)
			if !ok {
				break
			}
			entry = longer
		}
		labels = labels[used:]
		if entry.picked != nil && !slices.Contains(values, entry.picked[0]) {
			values = append(values, entry.picked...)
		}
	}
	return values
}

// checkCount refuses what Discord's client would not send.
func (c control) checkCount() error {
	if c.menu == nil {
		return nil
	}
	if least, most := c.menu.Range(); len(c.picked) < least || len(c.picked) > most {
		return fmt.Errorf("that menu takes %s, and you picked %d", pickRange(least, most), len(c.picked))
	}
	return nil
}

func pickRange(least, most int) string {
	switch least {
	case most:
		return fmt.Sprint(most)
	case 0:
		return fmt.Sprintf("up to %d", most)
	default:
		return fmt.Sprintf("%d to %d", least, most)
	}
}

package dice

import (
	"cmp"

	"warpbot/bot/cast"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

// MacroList is one member's or one character's macros.
type MacroList struct {
	Of     string // the character's name; empty for the member's own
	Named  string // the id of the character that the caller named, if any
	Macros []cast.Macro
}

// RollMacro is the menu that rolls one, for a character or else the current one.
type RollMacro struct{ Character string }

// ControlName implements chat.Control.
func (RollMacro) ControlName() string { return "macro" }

func (l MacroList) whose() string {
	if l.Of == "" {
		return "Your"
	}
	return view.Escape(l.Of) + "'s"
}

// macroSaved confirms one, and shows what it replaced.
func macroSaved(in MacroList, m, was cast.Macro) view.Answer {
	hint := "Roll it with /roll " + view.Escape(m.Name) + "."
	if was.Expr != "" {
		hint += " It was " + view.Escape(was.Expr)
	}
	return view.Private(chat.Message{
		Text: view.Stacked(in.whose()+" macro "+view.Bold(m.Name)+" is saved: "+view.Escape(m.Expr), view.Small(hint)),
	})
}

// macroDeleted shows what it held, since a direct message has no /undo.
func macroDeleted(from MacroList, m cast.Macro) view.Answer {
	return view.Private(chat.Message{Text: from.whose() + " macro " + view.Bold(m.Name) + " is deleted. It was " + view.Escape(m.Expr)})
}

// macroLists lists them, with a menu that rolls one. A list too long for a card comes as a file too.
func macroLists(lists []MacroList) view.Answer {
	var body, plain string
	var choices []chat.Choice
	named := map[string]bool{}
	for _, list := range lists {
		if list.Macros != nil {
			body = view.Stacked(body, "__"+list.whose()+" macros__")
			plain += "# " + cmp.Or(list.Of, "Your own") + "\n"
		}
		for _, m := range list.Macros {
			body = view.Stacked(body, view.Bold(m.Name)+" "+view.Escape(m.Expr))
			plain += m.Name + ": " + m.Expr + "\n"
			if key := rules.Fold(m.Name); !named[key] {
				named[key] = true
				choices = append(choices, chat.Choice{Label: m.Name, Value: m.Name, Note: m.Expr})
			}
		}
	}
	if body == "" {
		return view.Private(chat.Message{Text: "No macros yet. Try /macro save name:fireball expr:3d6+INT, and then /roll fireball."})
	}
	message := chat.Message{
		Card: &chat.Card{Title: "Macros", Body: body, Colour: view.PlainColour}, Rows: view.Menu("Roll one", RollMacro{lists[0].Named}, choices),
	}
	if view.Length(body) > view.MaxBody {
		message.Files = []chat.File{{Name: "macros.txt", Data: []byte(plain)}}
	}
	return view.Private(message)
}

package ability

import (
	"slices"
	"strings"

	"warpbot/bot"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/cardspec"
	"warpbot/rules/warps/lists"
)

// The boxes of the forms, which are named as their fields are.
const (
	kindBox   = "kind"
	typeBox   = "type"
	targetBox = "target"
	doesBox   = "does"
)

// The commonest fields. One that is left empty counts as absent.
const (
	cardTemplate  = "type:\ntallies: 10\nrequires:\nresource:\narmor limit:\nmods:\ntext:"
	entryTemplate = "cost:\nneeds:\nwhen:\nrange:\narea:\nattack:\nhit:\ndamage:\ncheck:\nbuys:\nlasts:\ntext:"
)

// mostInABox lets a refusal hand back both of an entry's long boxes.
const mostInABox = 1800

func nameBox(name, example string) chat.Field {
	return chat.Field{Name: view.NameBox, Label: "Name", Value: name, Placeholder: "e.g. " + example, MaxLength: table.MaxName, Required: true}
}

func fieldsBox(example, fields string) chat.Field {
	return chat.Field{
		Name: view.FieldsBox, Label: "The rest, a field a line", Help: "e.g. " + example, Value: fields, MaxLength: mostInABox, Multiline: true,
	}
}

func termChoices(term rules.Term, picked string) []chat.Choice {
	return view.Picking(bot.Choices(term.Glossary().Words()), picked)
}

func cardForm(d Draft, name string, kind warps.CardKind, fields string) view.Answer {
	return view.Ask(SaveCard(d), "An Ability Card", nameBox(name, "Stormcaller 1"),
		chat.Field{Kind: chat.Radios, Name: kindBox, Label: "Kind", Required: true, Choices: termChoices(kind, string(kind))},
		fieldsBox("resource: Charge 5 for the combat. Its entries come next.", fields))
}

func entryForm(save SaveEntry, e cardspec.Entry, fields string) view.Answer {
	does := strings.Join(lists.NamesOf(e.Does, cardspec.Doing.String), "\n")
	return view.Ask(save, "An entry of the card", nameBox(e.Name, "Thunderclap"),
		chat.Field{
			Kind: chat.Select, Name: typeBox, Label: "Type", Help: "Leave it empty to have it worked out",
			Choices: termChoices(e.Type, string(e.Type)),
		},
		chat.Field{Kind: chat.Select, Name: targetBox, Label: "Target", Choices: termChoices(e.Target, string(e.Target))},
		chat.Field{
			Name: doesBox, Label: "What it does, an effect a line", Help: "e.g. Dazed 2, +1D to Hit, heal 2, DR 1, gain 1 Charge",
			Value: does, MaxLength: max(mostInABox, view.Length(does)), Multiline: true,
		},
		fieldsBox("cost: 1 Stamina, or buys: 1S each Push 1", fields))
}

// draftCard shows a card with the controls that change it.
func draftCard(d Draft, card *warps.Card, keptWhere string) view.Answer {
	var changes, removals []chat.Choice
	for _, e := range card.Entries {
		changes = append(changes, chat.Choice{Label: "Change " + e.Name, Value: view.Fingerprint(e.Name)})
		removals = append(removals, chat.Choice{Label: "Remove " + e.Name, Value: view.Fingerprint(e.Name)})
	}
	shown := wholeCard(card)
	shown.Footer = keptWhere
	buttons := view.Rows(view.Styled(chat.Primary, view.Button("Add an entry", AddEntry(d))), view.Button("Edit the card", OpenCard(d)))
	return view.Private(chat.Message{Card: shown, Rows: slices.Concat(buttons, view.Menu("Change an entry", PickEntry(d), changes),
		view.Menu("Remove an entry", DropEntry(d), removals))})
}

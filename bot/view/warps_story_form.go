package view

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/rules/warps"
)

type (
	// WarpsOpenStory opens the form of a character's Background Card.
	WarpsOpenStory struct{ Character warps.CharacterID }
	// WarpsSaveStory is that form. Opened tells whether the Story has changed meanwhile.
	WarpsSaveStory struct {
		Character warps.CharacterID
		Opened    string
	}
)

func (WarpsOpenStory) ControlName() string { return "w-story" }
func (WarpsSaveStory) ControlName() string { return "w-story-save" }

func writeStoryButton(c *warps.Character) chat.Button {
	return styled(chat.Primary, button("Write the story", WarpsOpenStory{c.ID}))
}

// WarpsStoryFingerprint changes whenever the Story does.
func WarpsStoryFingerprint(c *warps.Character) string { return fingerprint(fmt.Sprintf("%q", c.Story)) }

// WarpsStoryBoxes are the form's, by their names in /sheet set.
var WarpsStoryBoxes = []string{"goal", "complications", "description", "history", "age"}

// WarpsStoryForm has the main lines of the Story.
func WarpsStoryForm(c *warps.Character) Answer {
	box := func(name, label, value string) chat.Field {
		return chat.Field{Name: name, Label: label, Value: value, MaxLength: warps.MaxStory, Multiline: true}
	}
	return Answer{form: &chat.Form{ID: chat.Pack(WarpsSaveStory{c.ID, WarpsStoryFingerprint(c)}), Title: "Background Card", Fields: []chat.Field{
		box("goal", "Personal Goal (for you and the GM)", c.Goal),
		box("complications", "Complications (for you and the GM)", c.Complications),
		box("description", "Description", c.Description),
		box("history", "Home, family and connections", c.History),
		{Name: "age", Label: "Age", Value: c.Age, MaxLength: warps.MaxLabel},
	}}}
}

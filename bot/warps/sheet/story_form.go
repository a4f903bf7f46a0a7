package sheet

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules/table"
	"warpbot/rules/warps"
)

type (
	// OpenStory opens the form of a character's Background Card.
	OpenStory struct{ Character table.CharacterID }
	// SaveStory is that form. Opened tells whether the Story has changed meanwhile.
	SaveStory struct {
		Character table.CharacterID
		Opened    string
	}
)

func (OpenStory) ControlName() string { return "w-story" }
func (SaveStory) ControlName() string { return "w-story-save" }

func writeStoryButton(c *warps.Character) chat.Button {
	return view.Styled(chat.Primary, view.Button("Write the story", OpenStory{c.ID}))
}

// storyFingerprint changes whenever the Story does.
func storyFingerprint(c *warps.Character) string { return view.Fingerprint(fmt.Sprintf("%q", c.Story)) }

// storyBoxes are the form's, by their names in /sheet set.
var storyBoxes = []string{"goal", "complications", "description", "history", "age"}

// storyForm has the main lines of the Story.
func storyForm(c *warps.Character) view.Answer {
	box := func(name, label, value string) chat.Field {
		return chat.Field{Name: name, Label: label, Value: value, MaxLength: warps.MaxStory, Multiline: true}
	}
	return view.Answer{Form: &chat.Form{ID: chat.Pack(SaveStory{c.ID, storyFingerprint(c)}), Title: "Background Card", Fields: []chat.Field{
		box("goal", "Personal Goal (for you and the GM)", c.Goal),
		box("complications", "Complications (for you and the GM)", c.Complications),
		box("description", "Description", c.Description),
		box("history", "Home, family and connections", c.History),
		{Name: "age", Label: "Age", Value: c.Age, MaxLength: warps.MaxLabel},
	}}}
}

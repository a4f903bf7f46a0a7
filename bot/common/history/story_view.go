package history

import (
	"cmp"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

// The controls of the story so far. Each is about the stretch that ends before a request's entry, or with none the latest.
type (
	// TurnStory shows it.
	TurnStory struct {
		Before  chat.RequestID
		InPlace bool
	}
	// PostStory tells it to the table.
	PostStory struct{ Before chat.RequestID }
)

func (TurnStory) ControlName() string { return "story" }
func (PostStory) ControlName() string { return "story-post" }

// StoryButton gives whoever presses it the story so far, in private.
var StoryButton = view.Button("Story so far", TurnStory{})

func storyPage(story Story, gm bool) chat.Message {
	var buttons []chat.Button
	if gm && story.Chapters != nil {
		buttons = append(buttons, view.Styled(chat.Primary, view.Button("Post as Previously", PostStory{story.Before})))
	}
	if story.Earlier != "" {
		buttons = append(buttons, view.Button("Earlier", TurnStory{story.Earlier, true}))
	}
	if story.Before != "" {
		buttons = append(buttons, view.Button("Latest", TurnStory{InPlace: true}))
	}
	body := cmp.Or(story.text(), "Nothing to tell yet. Scenes, clues, people and fights are added as you play.")
	return chat.Message{Card: &chat.Card{Title: "The story so far", Body: body, Colour: view.PlainColour}, Rows: view.Rows(buttons...)}
}

func previously(story Story) chat.Message {
	card := &chat.Card{Title: "Previously, in " + view.Escape(story.Campaign), Body: story.text(), Colour: view.PlainColour}
	return chat.Message{Card: card, Rows: view.Rows(StoryButton)}
}

// text dates each evening, and tells only once of a scene that the party has come back to.
func (s Story) text() string {
	var lines []string
	for i, chapter := range s.Chapters {
		if i == 0 || chapter.At.Sub(s.Chapters[i-1].At) >= EveningPause {
			lines = append(lines, view.Small(view.Relative(chapter.At)))
		}
		for _, line := range chapter.Lines {
			lines = rules.AppendNew(lines, line)
		}
	}
	return view.Stacked(lines...)
}

// beatOf is a line of the story, or "" for a highlight of another sort.
func beatOf(h view.Highlight) string {
	const brief, full = 140, 300
	switch h.Kind {
	case view.MissionBegan:
		return "🎬 " + titled(h, full)
	case view.SceneEntered, view.FoundPlace:
		return "📍 " + titled(h, brief)
	case view.FoundClue:
		return "🔎 " + titled(h, full)
	case view.GotHandout:
		return "📜 " + titled(h, brief)
	case view.MetPerson:
		return "👤 Met " + titled(h, brief)
	case view.MissionEnded:
		return "🏁 " + titled(h, full)
	case view.FightEnded:
		return "⚔️ " + fightBeat(h)
	default:
		return ""
	}
}

func titled(h view.Highlight, room int) string {
	const longestName = 80
	name := view.When(h.Who != "", view.Bold(view.Clip(h.Who, longestName)))
	return view.Joined(": ", []string{name, view.Gist(h.What, room)})
}

func fightBeat(h view.Highlight) string {
	const room = 140
	var enemies []string
	for _, f := range h.Fighters {
		if f.Enemy {
			enemies = append(enemies, f.Name)
		}
	}
	against := view.Labelled("with", view.Gist(strings.Join(enemies, ", "), room))
	return view.Joined(" ", []string{"A fight", against}) + view.When(h.Rounds > 0, ", over in "+view.Plural(h.Rounds, "round"))
}

package history

import (
	"slices"
	"time"

	"warpbot/bot"
	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
	"warpbot/storage"
)

type storyOptions struct {
	Public bool `opt:"public" help:"As a GM, post it for the whole table as Previously"`
}

var readingStory = bot.Spec{
	Path: "journal recap", Help: "The story so far: scenes, clues, people and fights", Who: campaign.Players, ReadOnly: true,
}

var storyCommand = bot.Command(readingStory, func(c *bot.Call, o storyOptions) (view.Answer, error) {
	if o.Public {
		return postStory(c, "")
	}
	return view.Private(storyPage(readStory(c, ""), c.GM)), nil
})

var onTurnStory = bot.OnPress(readingStory, func(c *bot.Call, p TurnStory) (view.Answer, error) {
	answer := view.Private(storyPage(readStory(c, p.Before), c.GM))
	if p.InPlace {
		return answer.InPlace(), nil
	}
	return answer, nil
})

var onPostStory = bot.OnPress(readingStory, func(c *bot.Call, p PostStory) (view.Answer, error) { return postStory(c, p.Before) })

func postStory(c *bot.Call, before chat.RequestID) (view.Answer, error) {
	if err := c.Campaign.Admit(c.Request.Member, campaign.GMs); err != nil {
		return view.Answer{}, err
	}
	story := readStory(c, before)
	if story.Chapters == nil {
		return view.Answer{}, rules.Refuse("There is no story to tell yet. Scenes, fights and what you give with /journal add make one.")
	}
	return view.Public(previously(story)), nil
}

// Story is a stretch of the story so far. It holds no secret, whoever reads it.
type Story struct {
	Campaign string
	Chapters []Chapter      // oldest first
	Before   chat.RequestID // where it ends, or "" if it is the latest
	Earlier  chat.RequestID // where the stretch before it ends, if there is one
}

// Chapter is what one action has added to the story.
type Chapter struct {
	At    time.Time
	Lines []string // Markdown
}

// readStory reads the log by its index, so it costs the same however much was played between two of its parts.
func readStory(c *bot.Call, before chat.RequestID) Story {
	const (
		mostRead  = 40 // more than a page, since some may have been undone
		mostLines = 12
		room      = view.MaxBody - 400 // less the dates
	)
	story := Story{Campaign: c.Campaign.Name, Before: before}
	entries := storage.Log{Open: true, About: view.StorySubject}.Before(c.Scope(), numberOf(c, before), mostRead+1)
	var told []string
	for i, e := range entries {
		chapter := chapterOf(c, e)
		told = append(told, chapter.Lines...)
		full := story.Chapters != nil && (len(told) > mostLines || view.LinesWithin(told, room) < len(told))
		if full || i == mostRead {
			story.Earlier = chat.RequestID(entries[i-1].Request)
			break
		}
		if chapter.Lines != nil {
			story.Chapters = append(story.Chapters, chapter)
		}
	}
	slices.Reverse(story.Chapters)
	return story
}

func chapterOf(c *bot.Call, e storage.Entry) Chapter {
	chapter := Chapter{At: e.At}
	for _, h := range highlightsOf(c, e) {
		if h.InStory() {
			chapter.Lines = append(chapter.Lines, beatOf(h))
		}
	}
	return chapter
}

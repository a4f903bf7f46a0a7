package view

import (
	"strings"
	"testing"

	"warpbot/bot/chat"
)

func TestPagesKeepTheirParagraphs(t *testing.T) {
	text := strings.TrimSpace(strings.Repeat("A roll\nIts working\n\n", 500))
	pages := Pages(text, 10)
	for _, page := range pages {
		if Length(page) > MaxBody || page != strings.TrimSpace(page) || !strings.Contains(page, "\n\n") {
			t.Errorf("a page is %q", page)
		}
	}
	if kept := strings.Count(Stacked(pages...), "A roll"); len(pages) != 3 || kept != 500 {
		t.Errorf("%d pages have %d rolls; want 3 with 500", len(pages), kept)
	}
}

func TestTheLogKeepsASecretRollThatNeedsACard(t *testing.T) {
	var story Story[Character]
	for range 100 {
		story.Say("Somebody rolls, with a long line of working.")
	}
	open, secret := story.Secretly(chat.Request{}, nil, nil).Transcript()
	if strings.Contains(open, "Somebody") || strings.Count(secret, "Somebody") != 100 {
		t.Errorf("the table has %q, and the GM %q", open, secret)
	}
}

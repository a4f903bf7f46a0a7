package common_test

import (
	"bytes"
	"encoding/json"
	"image"
	"image/jpeg"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/proptest"
	"warpbot/rules/mission"
)

// In secretive, a word that starts with "Never" is one that play does not tell. One with "Later" is told when its time comes.
// SKILL and GAME stand for what differs between the games.
const secretive = `GAME
pictures:
  - {name: NeverPicture, alt: NeverAlt, jpeg: JPEG}
missions:
  - {name: NeverMission, brief: NeverBrief, scenes: [{name: NeverStart, ending: NeverEnd}]}
  - name: Whispers
    brief: LaterBrief
    notes: NeverNotes
    FIELD
    countdowns: [{name: NeverCountdown, from: 2, every: scene, secret: yes}]
    triggers:
      - {when: NeverCountdown runs out, text: LaterRunOut, notes: NeverRunOut}
      - {when: 99 clues, text: NeverTrigger, mark: NeverMade}
    scenes:
      - name: Hall
        text: LaterHall
        question: NeverQuestion
        notes: NeverHall
        checks:
          - name: Look
            skill: SKILL
            dr: 2
            success: {clue: LaterClue, notes: NeverPass, mark: NeverMark, reveal: LaterVault, standing: {faction: NeverFaction, by: 1}}
            failure: {text: LaterFailure, notes: NeverFail}
          - {name: NeverCheck, skill: SKILL, dr: 1, needs: {mark: NeverMade}, success: {go: NeverScene}}
        cast:
          - name: Porter
            notes: NeverPorter
            topics:
              - {name: Talk, text: LaterAnswer, handout: {name: LaterHandout}}
              - {name: NeverTopic, needs: {mark: NeverMade}, text: NeverAnswer}
        choices: [{name: NeverChoice, needs: {clues: 99}, go: NeverScene}]
        exits: [Yard]
      - {name: Yard, text: LaterYard, map: {size: 6x6, party: A1}, exits: [Hall]}
      - {name: LaterVault, text: LaterGold, loot: {items: [LaterKey]}, exits: [Hall]}
      - name: NeverScene
        text: NeverText
        picture: NeverPicture
        fight: [{npc: NeverFoe}]
        loot: {items: [NeverLoot]}
        ending: NeverEnding
`

var secretiveGames = []struct{ setUp, player, game, skill, field string }{
	{"warpfield/party", "ivy", "npcs: [{name: NeverFoe, tier: Grunt}]", "Perception", "field: {anomaly: NeverAnomaly, name: NeverField}"},
	{"warps/party", "kell", "npcs: [{name: NeverFoe}]", "Str", ""},
}

// prying is what someone who wants to know would type. None of it has a secret word whole, so no refusal can echo one.
var (
	prying = []string{
		"/mission show", "/mission list", "/mission {start|end} {Never|Nevermis|Nevermision|a}", "/scene show",
		"/log", "/recap", "/play", "/help",
		"/journal show", "/rule {Never|Later|Whispers|Hall}", "/library {list|export}", "/library {list|export} kind:{mission|picture|npc}",
		"/library {show|export} name:{Never|Whispers}", "/map show", "/npc list", "/field show", "/loot show", "/undo", "/privacy show",
	}
	completing = [][2]string{
		{"mission start", "name"}, {"mission end", "name"}, {"mission edit", "name"}, {"scene go", "name"}, {"library show", "name"},
		{"rule", "topic"}, {"undo", "entry"}, {"sheet show", "character"}, {"mission start", "party"},
	}
	secretWord = regexp.MustCompile(`(?i)(never|later)[a-z]{3,}`)
)

// snoop watches all that reaches a player.
type snoop struct {
	*bottest.Table
	secrets []string
	told    []string      // the words that the whole table has had
	buttons []chat.Button // all that anyone has been shown, since a client can send any
}

// hear fails the test for a secret in a reply. What is private to a GM counts only if they are playing along.
func (s *snoop) hear(reply chat.Reply, playing bool) {
	messages := slices.Clone(reply.Messages)
	if reply.Update != nil {
		messages = append(messages, *reply.Update)
	}
	for _, private := range []bool{false, true} {
		for _, message := range messages {
			if message.Private != private {
				continue
			}
			s.buttons = append(s.buttons, bottest.ButtonsOn(message)...)
			if playing || !private {
				s.check(message, !private)
			}
		}
	}
	if playing {
		s.check([]any{reply.Choices, reply.Form}, false)
	}
}

func (s *snoop) check(seen any, public bool) {
	encoded, _ := json.Marshal(seen)
	text := string(encoded)
	if message, ok := seen.(chat.Message); ok {
		for _, file := range message.Files {
			text += string(file.Data)
		}
	}
	for _, word := range secretWord.FindAllString(text, -1) {
		word = strings.ToLower(word)
		switch {
		case !slices.Contains(s.secrets, word), slices.Contains(s.told, word):
		case public && strings.HasPrefix(word, "later"):
			s.told = append(s.told, word)
		default:
			s.T.Fatalf("a player has seen %q in %.2000s", word, text)
		}
	}
}

func TestNoSecretOfAMissionReachesAPlayer(t *testing.T) {
	t.Parallel()
	proptest.CheckCases(t, 10, func(t *rapid.T) {
		game := rapid.SampledFrom(secretiveGames).Draw(t, "game")
		s := &snoop{Table: kit.Table(t, game.setUp), secrets: secretWord.FindAllString(strings.ToLower(secretive), -1)}
		s.Must(":as gm")
		s.Stock(strings.NewReplacer("GAME", game.game, "SKILL", game.skill, "FIELD", game.field, "JPEG", smallPicture(t)).Replace(secretive))
		unattended := rapid.Bool().Draw(t, "no GM")
		s.hear(s.Handle(t.Context(), bottest.Request("gm", "mission start", "name", "Whispers", "gm", strconv.FormatBool(!unattended))),
			unattended)
		for range 60 {
			s.step(t, rapid.SampledFrom([]chat.UserID{"gm", chat.UserID(game.player)}).Draw(t, "who"))
		}
	})
}

// gmsOwn is what a GM presses to tell a secret, or to see one while they play along.
var gmsOwn = regexp.MustCompile(`Never|^(Fire|Show me the secrets|Edit|Change|Add|Reveal|Start as)`)

func (s *snoop) step(t *rapid.T, who chat.UserID) {
	playing := who != "gm" || s.Query(`SELECT count(*) FROM records WHERE kind = 'vacancy'`) == "1"
	switch rapid.IntRange(0, 3).Draw(t, "deed") {
	case 0:
		line := bottest.DrawLine(t, prying, "")
		if who == "gm" && strings.HasPrefix(line, "/mission") && line != "/mission show" { // a GM knows what their missions are called
			return
		}
		s.Last = chat.Reply{}
		s.Must(":as " + string(who))
		s.Do(line)
		s.hear(s.Last, playing)
	case 1:
		option := rapid.SampledFrom(completing).Draw(t, "option")
		if who == "gm" && strings.HasPrefix(option[0], "mission") {
			return
		}
		request := bottest.Request(who, option[0], option[1], rapid.SampledFrom([]string{"", "Nev", "Lat"}).Draw(t, "typed"))
		s.hear(s.Handle(t.Context(), bottest.Completing(request, option[1])), playing)
	default:
		const recent = 16
		button := s.buttons[len(s.buttons)-1-rapid.IntRange(0, min(len(s.buttons), recent)-1).Draw(t, "button")]
		ofMissions := strings.HasPrefix(string(button.ID), "mission-") && button.ID != "mission-show"
		if who != "gm" || !gmsOwn.MatchString(button.Label) && !ofMissions {
			s.hear(s.Handle(t.Context(), bottest.Pressing(who, button)), playing)
		}
	}
}

// smallPicture is a JPEG as a mission's file has it.
func smallPicture(t bottest.T) string {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, 8, 8)), nil); err != nil {
		t.Fatalf("%v", err)
	}
	lines, _ := json.Marshal(mission.NewPicture("", "", file.Bytes()).JPEG)
	return string(lines)
}

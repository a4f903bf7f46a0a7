package view

import (
	"fmt"
	"strings"

	"warpbot/bot/chat"
	"warpbot/rules/table"
)

// ForecastWords is what a game has to say of its own forecasts.
type ForecastWords struct {
	Falls  string // heads each character's chance to fall
	Policy string // how everyone fights
}

// Forecast tells a GM how a fight is likely to go.
func Forecast(f table.Forecast, asked int, words ForecastWords) (Answer, error) {
	const mostFates = 10
	fates := f.Party[:min(len(f.Party), mostFates)]
	var names []string
	var shares []float64
	for _, fate := range fates {
		names, shares = append(names, fate.Name), append(shares, f.Share(fate.Falls))
	}
	wins, falls := Percent(f.Share(f.Wins)), chancesToFall(f, fates)
	chart, err := SharesChart("Chance to fall · the party wins "+wins, names, shares,
		"Bar chart of each character's chance to fall: "+strings.Join(falls, ", ")+".")

	rounds := fmt.Sprintf("Likely to end in round **%d**", f.EndsBy(0.5))
	if early, late := f.EndsBy(0.1), f.EndsBy(0.9); early < late {
		rounds += fmt.Sprintf(" (usually %d to %d)", early, late)
	}
	undecided, played := "", fmt.Sprintf("%s of %d against %d", Plural(f.Fights, "fight"), len(f.Party), f.Enemies)
	if f.Undecided > 0 {
		undecided = fmt.Sprintf("%s are undecided after %d rounds", Percent(f.Share(f.Undecided)), table.MostForecastRounds)
	}
	if f.Fights < asked {
		played += ", all that there was time for"
	}
	return Answer{GM: &chat.Message{Files: []chat.File{chart}, Text: Stacked(
		fmt.Sprintf("📊 The party wins **%s** ±%s", wins, Percent(max(f.Margin(), 0.001))),
		rounds, undecided,
		words.Falls+": "+Escape(Dotted(falls...)),
		Small(played+". "+words.Policy),
	)}}, err
}

// BriefForecast is the same in three lines, for a fight that is being staged.
func BriefForecast(f table.Forecast, words ForecastWords) string {
	return Stacked(
		fmt.Sprintf("📊 The party wins **%s**, likely in round %d", Percent(f.Share(f.Wins)), f.EndsBy(0.5)),
		words.Falls+": "+Escape(Dotted(chancesToFall(f, f.Party)...)),
		Small(fmt.Sprintf("From %s. /odds encounter plays more.", Plural(f.Fights, "fight"))),
	)
}

func chancesToFall(f table.Forecast, fates []table.Fate) (chances []string) {
	for _, fate := range fates {
		chances = append(chances, fate.Name+" "+Percent(f.Share(fate.Falls)))
	}
	return chances
}

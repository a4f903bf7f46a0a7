package calendar

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"warpbot/rules"
	"warpbot/rules/table"
	"warpbot/rules/warps"
	"warpbot/rules/warps/remedy"
)

// The lengths of the Time Table.
const (
	daysPerMonth    = 28
	monthsPerSeason = 3
	monthsPerYear   = 12
	DaysPerYear     = daysPerMonth * monthsPerYear
	maxHolidays     = 50
)

// Date counts the days since the first of Spring in year 1.
type Date int

// Day is that of the month, from 1.
func (d Date) Day() int { return int(d)%daysPerMonth + 1 }

// Month is that of the year, from 1.
func (d Date) Month() int { return int(d)/daysPerMonth%monthsPerYear + 1 }

// Year counts from 1.
func (d Date) Year() int { return int(d)/DaysPerYear + 1 }

// Season is three months long.
type Season string

var seasons = rules.NewGlossary("season", "Spring", "Summer", "Fall", "Winter").Also("Fall", "Autumn")

// Glossary implements rules.Term.
func (Season) Glossary() *rules.Glossary { return seasons }

// Season is the one that the day is in.
func (d Date) Season() Season {
	all := seasons.Words()
	return Season(all[uint(d.Month()-1)/monthsPerSeason%uint(len(all))])
}

// InYear writes it without its year.
func (d Date) InYear() string {
	return fmt.Sprintf("Day %d of Month %d, %s", d.Day(), d.Month(), d.Season())
}

func (d Date) String() string { return fmt.Sprint(d.InYear(), ", Year ", d.Year()) }

// Holiday comes every year.
type Holiday struct {
	Name string `json:"name"`
	On   Date   `json:"on"` // in year 1
}

// Calendar is a campaign's Time Table.
type Calendar struct {
	Today    Date      `json:"today,omitzero"`
	Hour     int       `json:"hour,omitzero"`      // since the day began
	Holidays []Holiday `json:"holidays,omitempty"` // in order
}

// Until is the days to a Holiday's next coming.
func (c Calendar) Until(h Holiday) int {
	return (int(h.On-c.Today)%DaysPerYear + DaysPerYear) % DaysPerYear
}

var calendars = table.Record[Calendar]{Kind: "warps:calendar"}

// Current returns the campaign's, to read.
func Current(g *warps.Game) Calendar {
	if kept := calendars.In(g); kept != nil {
		return *kept
	}
	return Calendar{}
}

// Dated is the calendar after a change.
type Dated struct {
	warps.Event
	Calendar
}

// Dawned is the start of one of several days that pass together.
type Dawned struct {
	warps.Event
	Date Date
}

// Set replaces the campaign's calendar, and reports it.
func Set(g *warps.Game, c Calendar) {
	calendars.Set(g, &c)
	g.Report(Dated{Calendar: c})
}

var dateParts = regexp.MustCompile(`^(\d{1,2})[ /.,-]+(\d{1,2})(?:[ /.,-]+(\d{1,5}))?$`)

// parse reads day/month, in this year, or day/month/year.
func (c Calendar) parse(typed string) (Date, error) {
	if match := dateParts.FindStringSubmatch(rules.PlainFigures(typed)); match != nil {
		day, _ := strconv.Atoi(match[1])
		month, _ := strconv.Atoi(match[2])
		year, err := strconv.Atoi(match[3])
		if err != nil {
			year = c.Today.Year()
		}
		if d := Date((year-1)*DaysPerYear + (month-1)*daysPerMonth + day - 1); d >= 0 && d.Day() == day && d.Month() == month {
			return d, nil
		}
	}
	return 0, rules.Refuse("Write a date as day/month or day/month/year, such as 14/3. A year has %d months of %d days.",
		monthsPerYear, daysPerMonth)
}

// SetDate turns the calendar to a date, and no time passes.
func SetDate(g *warps.Game, typed string) (err error) {
	c := Current(g)
	c.Today, err = c.parse(typed)
	if err == nil {
		Set(g, c)
	}
	return err
}

// MarkHoliday names a day of the year, or today. The name "none" clears it.
func MarkHoliday(g *warps.Game, name, typedDate string) (err error) {
	c := Current(g)
	h := Holiday{On: c.Today}
	if typedDate != "" {
		h.On, err = c.parse(typedDate)
		if err != nil {
			return err
		}
	}
	h.On %= DaysPerYear
	c.Holidays = slices.DeleteFunc(c.Holidays, func(other Holiday) bool { return other.On == h.On })
	if !rules.MeansNothing(name) {
		h.Name, err = warps.CleanName(name)
		if err != nil {
			return err
		}
		c.Holidays = append(c.Holidays, h)
	}
	if len(c.Holidays) > maxHolidays {
		return rules.Refuse("The calendar has its %d holidays. Clear one with %s and its date.", maxHolidays, remedy.ClearHoliday)
	}
	slices.SortFunc(c.Holidays, func(a, b Holiday) int { return int(a.On - b.On) })
	Set(g, c)
	return nil
}

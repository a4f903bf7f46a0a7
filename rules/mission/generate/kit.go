package generate

import (
	"fmt"
	"io/fs"

	"warpbot/rules/document"
	"warpbot/rules/mission"
	"warpbot/rules/table"
)

// Kit is what a game's missions are made of. Any of its texts can have slots, which words.go describes.
type Kit struct {
	Head   mission.Head   `doc:"mission"`
	Plot   []Beat         `doc:"plot"`
	Fees   map[Length]int `doc:"fees"`   // a head; the money in the plot is in percent of the party's
	Ranks  []string       `doc:"ranks"`  // the names of a foe from the weakest up, each with {foe} in it
	Grades []Grade        `doc:"grades"` // from the weakest up, in steps that are about equal
	Turns  int            `doc:"turns"`  // that one mission's rehearsals play; a fight that has begun is played out
	Tables []Table
}

// Beat is a place in the plot. The word {next} is the name of the following one that is no Aside.
type Beat struct {
	From   Length          `doc:"from"`   // the shortest mission that has it
	Aside  bool            `doc:"aside"`  // it is off the main way
	Swaps  bool            `doc:"swaps"`  // it may change places with the one before
	Led    bool            `doc:"led"`    // the foes' leader is in its fight
	Scenes []mission.Scene `doc:"scenes"` // one is picked, and gets a fight if it has a map
}

// Table answers one question about a mission. All its rows have the same words.
type Table struct {
	Name string `doc:"name,required"`
	From Length `doc:"from"` // the shortest mission that uses it
	Rows []Row  `doc:"rows"`
}

// Row is one answer.
type Row struct {
	Name  string            `doc:"name,required"`
	Foes  []Foe             `doc:"foes"` // in one table only: a leader, and then the others
	Words map[string]string `doc:"words" max:"600"`
}

// Foe is a sort of enemy, at any rank.
type Foe struct {
	Name   string       `doc:"name,required"`
	Role   table.Role   `doc:"role,required"`
	Like   string       `doc:"like"`   // the starter library's entry that it, or its weapon, is modelled on
	Weapon string       `doc:"weapon"` // what that weapon is called
	Morale table.Morale `doc:"morale"`
}

// Grade is how dangerous one foe is.
type Grade struct {
	Rank     int `doc:"rank" min:"0"`
	Strength int `doc:"strength"`
}

// ReadKit reads plot.yaml, and the tables in the order of their files' names. A fault in them is ours, so it panics.
func ReadKit(files fs.FS) *Kit {
	kit := read[Kit](files, "plot.yaml")
	names, err := fs.Glob(files, "tables/*.yaml")
	if err != nil {
		panic(err)
	}
	for _, name := range names {
		kit.Tables = append(kit.Tables, *read[Table](files, name))
	}
	return kit
}

func read[T any](files fs.FS, name string) *T {
	value := new(T)
	if err := decode(files, name, value); err != nil {
		panic(fmt.Sprintf("the parts of missions, %s: %v", name, err))
	}
	return value
}

func decode[T any](files fs.FS, name string, into *T) error {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return err
	}
	root, err := document.Parse(name, data)
	if err != nil {
		return err
	}
	return document.New().Decode(root, into)
}

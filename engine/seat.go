package engine

import (
	"slices"
	"strconv"
	"strings"
)

// A Robot identifies one of the computer characters. It is a key for looking up a picture or a translated name.
type Robot string

// The robots.
const (
	RobotPip      Robot = "pip"
	RobotJinx     Robot = "jinx"
	RobotEcho     Robot = "echo"
	RobotGobble   Robot = "gobble"
	RobotMimi     Robot = "mimi"
	RobotTick     Robot = "tick"
	RobotDoze     Robot = "doze"
	RobotOverlord Robot = "overlord"
)

func (r Robot) englishName() string { return strings.ToUpper(string(r[:1])) + string(r[1:]) }

// A Role is a program's own number, from 1, for a made-up character that it seats in place of a person.
type Role uint8

// SoloName stands in [Rules.Names], and in records, for someone who plays robots alone and gave no name.
const SoloName = "You"

// numberedName stands in [Rules.Names], and in records, for someone among several people who gave no name.
func numberedName(number int) string { return "Player " + strconv.Itoa(number) }

// An OccupantKind says how the occupant of a seat is to be called.
type OccupantKind uint8

// The kinds of occupant.
const (
	NamedPerson    OccupantKind = iota // called by Name, exactly as it was typed
	NumberedPerson                     // gave no name, and is called by Number
	SoloPerson                         // gave no name and plays the computer, so is "you"
	Character                          // called after a Role
	TheComputer                        // the only computer, to which the rules give no name
	NamedRobot                         // called after a Robot
)

// An Occupant says who has a seat in plain values, so that code which shows a name never has to read one.
// Only the field that its Kind names is set.
type Occupant struct {
	Kind   OccupantKind
	Name   string
	Number int // from 1. It need not be the seat's, since people may change seats
	Role   Role
	Robot  Robot
}

// StoredPerson returns the person for whom an entry of [Rules.Names] stands. The formats of records and codes
// reserve "Player 1" to "Player 5" for people who gave no name. Any other entry is a name.
func StoredPerson(entry string) Occupant {
	for number := 1; number <= MaxPlayers; number++ {
		if entry == numberedName(number) {
			return Occupant{Kind: NumberedPerson, Number: number}
		}
	}
	return Occupant{Kind: NamedPerson, Name: entry}
}

// Occupant returns who has a seat, where 0 <= seat < Seats.
func (r Rules) Occupant(seat Seat) Occupant {
	switch withRobots := r.robotCount() > 0; {
	case r.IsComputer(seat) && withRobots:
		return Occupant{Kind: NamedRobot, Robot: r.Cast()[int(seat)-len(r.Names)]}
	case r.IsComputer(seat):
		return Occupant{Kind: TheComputer}
	case int(seat) >= len(r.Names), withRobots && r.Names[seat] == SoloName, !withRobots && r.HasComputer():
		return Occupant{Kind: SoloPerson}
	case int(seat) < len(r.Roles):
		return Occupant{Kind: Character, Role: r.Roles[seat]}
	}
	return StoredPerson(r.Names[seat])
}

// Seats is the number of players, people and computers together.
func (r Rules) Seats() int { return r.ruleset().seats(r) }

// SeatNames lists the people, and then any robots that have names of their own, as the terminal calls them.
func (r Rules) SeatNames() []string {
	names := slices.Clip(r.Names)
	for _, robot := range r.Cast() {
		names = append(names, robot.englishName())
	}
	return names
}

// KeepsNames reports whether a match under these rules keeps [Rules.Names]. One against "the computer" does not.
func (r Rules) KeepsNames() bool {
	return slices.ContainsFunc(r.Game.Parameters(), func(p Parameter) bool { return p.IsNames() && p.Applies(r) })
}

// SoloSeating returns rules that seat one person with one computer of a level. They say only who plays, so they
// cannot start a match.
func SoloSeating(game Game, level Level) Rules {
	var rules Rules
	if computers, ok := game.ruleset().(opponents); ok {
		rules = computers.solo(level)
	}
	rules.Game = game
	return rules
}

func (r Rules) robotCount() int {
	if computers, ok := r.ruleset().(opponents); ok {
		return computers.robotCount(r)
	}
	return 0
}

// Cast lists the robots who sit after the people under names of their own.
func (r Rules) Cast() []Robot {
	if r.robotCount() == 0 {
		return nil
	}
	return r.ruleset().(opponents).robots(r)
}

// fillCast seats robots from those waiting until there are enough, but none whose name a person has.
func fillCast(rules Rules, seated, waiting []Robot) []Robot {
	for _, robot := range waiting {
		_, taken := findWord(robot.englishName(), rules.Names)
		if !taken && !slices.Contains(seated, robot) && len(seated) < rules.Computers {
			seated = append(seated, robot)
		}
	}
	return seated
}

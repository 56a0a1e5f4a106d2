package options

import (
	"fmt"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/taskwork"
	"lastone/internal/usertext"
)

// A Front says whom the class plays at the front of the room.
type Front string

// The ways to play at the front.
const (
	Robot  Front = "robot"
	Halves Front = "halves"
)

const noCheck = "none"

// ForTeacher reports whether a teacher's screen is asked for, which needs no player.
func (o Options) ForTeacher() bool { return o.Front != "" || o.Proposal.Stops != nil || o.Tournament }

func teachingFlags() []flagSpec {
	menu := []string{theMenu}
	var checks []string
	for _, set := range classroom.Sets() {
		checks = append(checks, set.Word)
	}
	return []flagSpec{
		{name: "front", meaning: "play at the front of the room", allowed: oneOf(string(Robot), string(Halves)),
			commands: append(gameWords(), theMenu),
			set: func(o *Options, value string) bool {
				o.Front = Front(strings.ToLower(value))
				return o.Front == Robot || o.Front == Halves
			}},
		{name: "stops", meaning: "set a task with these lessons", allowed: listOfStops(), commands: menu, set: setStops},
		{name: "check", meaning: "with -stops, the closing check", allowed: oneOf(append(checks, noCheck)...),
			commands: menu, set: setCheck},
		{name: "title", meaning: "with -stops, the task's title", allowed: textUpTo(classroom.TitleLength),
			commands: menu, freeText: true, needsUTF8: true,
			set: func(o *Options, value string) bool {
				o.Proposal.Title = usertext.Clean(value)
				return len(usertext.Characters(o.Proposal.Title)) <= classroom.TitleLength
			}},
		switchFlag("tournament", "print a tournament's pairings", menu, func(o *Options) *bool { return &o.Tournament }),
	}
}

func listOfStops() allowance {
	return allowance{
		fmt.Sprintf("1 to %d different numbers of 1 to %d, with commas between", classroom.MostStops, journey.StopCount),
		lang.T("trouble.list-of-stops").Int("most", classroom.MostStops).Int("high", journey.StopCount),
	}
}

func textUpTo(length int) allowance {
	return allowance{fmt.Sprintf("at most %d characters", length), lang.T("trouble.long-text").Int("length", length)}
}

func setStops(o *Options, value string) bool {
	var stops []int
	for text := range strings.FieldsSeq(strings.Join(usertext.List(value), " ")) {
		var stop int
		inRange := setNumber(&stop, text, 1, journey.StopCount)
		if !inRange || slices.Contains(stops, stop) {
			return false
		}
		stops = append(stops, stop)
	}
	o.Proposal.Stops = stops
	return len(stops) > 0 && len(stops) <= classroom.MostStops
}

func setCheck(o *Options, value string) bool {
	for _, set := range append(classroom.Sets(), classroom.Set{Word: noCheck, Check: classroom.NoCheck}) {
		if strings.EqualFold(value, set.Word) {
			o.Proposal.Check = set.Check
			return true
		}
	}
	return false
}

// settleTeaching refuses the flags that a teacher's screen would have to ignore, and completes a proposed task.
func (o *Options) settleTeaching(given []string) error {
	for _, screen := range []struct {
		flag   string
		asked  bool
		rivals []string
	}{
		{"front", o.Front != "", []string{"stops", "tournament", "players"}},
		{"stops", o.Proposal.Stops != nil, []string{"tournament", "lesson"}},
		{"tournament", o.Tournament, []string{"lesson"}},
	} {
		for _, rival := range append(screen.rivals, "daily", "text", "seed", "rolls") {
			if screen.asked && slices.Contains(given, rival) {
				return notTogether(screen.flag, rival)
			}
		}
	}
	if o.Front == Robot && o.Command == Play && o.Rules.Level == engine.Human {
		return notTogether("front robot", "level human")
	}
	if o.Proposal.Stops == nil {
		if i := slices.IndexFunc(given, func(name string) bool { return name == "check" || name == "title" }); i >= 0 {
			return fmt.Errorf("%s needs -stops", given[i])
		}
		return nil
	}
	o.Proposal.HintsOff = o.HintsOff
	if !slices.Contains(given, "check") {
		o.Proposal.Check = taskwork.TopicOf(o.Proposal.Stops)
	}
	return nil
}

func notTogether(first, second string) error {
	return &talk.Refusal{
		Terminal: first + " cannot go with -" + second,
		Sentence: lang.T("trouble.not-together").Raw("first", first).Raw("second", second),
	}
}

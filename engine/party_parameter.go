package engine

import (
	"slices"
	"strings"

	"lastone/internal/codes"
)

// partyParameters are the house rules that only Bomb Box has.
func partyParameters() []Parameter {
	return []Parameter{
		{Word: "computers", Meaning: "robots in the last seats", High: MaxPlayers - 1, bits: 3, since: partyFormat,
			settle: settleComputers, field: numberIn(func(r *Rules) *int { return &r.Computers })},
		{Word: "robots", Meaning: "which robots come to a party", High: len(PartyRobots()) - 1,
			Choices: robotWords(PartyRobots()), bits: 4, since: partyFormat, field: robotsField{}},
	}
}

// settlePartyLevel refuses an opponent for a party, whose robots each play in their own way.
func settlePartyLevel(rules *Rules, given bool) error {
	if !rules.wantsParty() {
		return nil
	}
	if given && rules.Level != Human {
		return levelInParty()
	}
	rules.Level = Human
	return nil
}

// settleComputers gives a seat to each robot that was chosen.
func settleComputers(rules *Rules, given bool) error {
	if !given {
		rules.Computers = max(rules.Computers, len(rules.Robots))
	}
	return nil
}

func checkPartySeats(rules Rules) error {
	if len(rules.Robots) > rules.Computers {
		return checkRange("computers", rules.Computers, len(rules.Robots), MaxPlayers-1)
	}
	if seats := rules.Seats(); seats < MinParty || seats > MaxPlayers {
		return badParty(seats)
	}
	if len(rules.Names) == 0 {
		return badSeats(0, rules.Computers)
	}
	for _, robot := range rules.Robots {
		if i, taken := findWord(robot.englishName(), rules.Names); taken {
			return nameTaken(rules.Names[i])
		}
	}
	return nil
}

func robotWords(robots []Robot) []string {
	words := make([]string, len(robots))
	for i, robot := range robots {
		words[i] = string(robot)
	}
	return words
}

// robotsField is different robots, in the order of their seats. It may be left empty.
type robotsField struct{}

func (robotsField) get(rules Rules) int          { return len(rules.Robots) }
func (robotsField) lineWord(p Parameter) string  { return p.Word }
func (robotsField) copy(into *Rules, from Rules) { into.Robots = append([]Robot(nil), from.Robots...) }

func (robotsField) set(rules *Rules, value int) {
	if value == 0 {
		rules.Robots = nil
	}
}

func (robotsField) check(p Parameter, rules Rules) error {
	for i, robot := range rules.Robots {
		if !slices.Contains(PartyRobots(), robot) {
			return notAChoice(p.Word, string(robot), p.Choices)
		}
		if i >= MaxPlayers-1 || slices.Contains(rules.Robots[:i], robot) {
			return badRobots(strings.Join(robotWords(rules.Robots), ","))
		}
	}
	return nil
}

func (robotsField) lines(_ Parameter, rules Rules) []string {
	return []string{strings.Join(robotWords(rules.Robots), ",")}
}

func (f robotsField) readLine(p Parameter, rules *Rules, text string) error {
	rules.Robots = nil
	for _, word := range splitNumbers(text) {
		index, err := parseChoice(p.Word, word, p.Choices...)
		if err != nil {
			return err
		}
		rules.Robots = append(rules.Robots, PartyRobots()[index])
	}
	if len(rules.Robots) == 0 && text != "" {
		return notAChoice(p.Word, text, p.Choices)
	}
	return f.check(p, *rules)
}

func (robotsField) writeBits(p Parameter, rules Rules, w *bitWriter) {
	w.Bits(len(rules.Robots), codes.Width(MaxPlayers-1))
	for _, robot := range rules.Robots {
		w.Bits(slices.Index(PartyRobots(), robot), p.bits)
	}
}

// readBits keeps a robot that it does not know, so that it is refused with the other rules.
func (robotsField) readBits(p Parameter, rules *Rules, r *bitReader) {
	for range r.Bits(codes.Width(MaxPlayers - 1)) {
		rules.Robots = append(rules.Robots, Robot(wordAt(r.Bits(p.bits), p.Choices...)))
	}
}

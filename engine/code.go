package engine

import "lastone/internal/codes"

// Code returns the game as one word of letters and digits that [ParseCode]
// reads. It leaves out undone moves.
func (m *Match) Code() string {
	shared := m.Fork(m.played)
	rules, notes := shared.rules, shared.storedNotes()
	w := bitWriter{format: m.format()}
	w.Bits(w.format, 8)
	w.Bits(int(rules.Game), 4)
	for _, set := range []bool{notes.UsedUndo, notes.UsedHints, notes.HintsOff} {
		w.Flag(set)
	}
	if w.format >= partyFormat {
		w.Bits(int(notes.HintsFor), codes.Width(MaxPlayers))
	}
	for _, parameter := range rules.Game.parametersIn(w.format) {
		parameter.field.writeBits(parameter, rules, &w)
	}
	w.text(m.Seed())
	w.Count(len(shared.steps))
	for _, step := range shared.steps {
		m.game.writeStep(rules, step, &w)
	}
	w.Count(len(shared.upcoming()))
	for _, roll := range shared.upcoming() {
		w.Bits(roll-1, outcomeWidth(m.chance.sides))
	}
	return codes.Encode(w.Bytes())
}

func outcomeWidth(sides int) int { return max(codes.Width(sides-1), 1) }

// ParseCode replays a code through the rules. Letter case, spaces, line breaks
// and punctuation do not count. A checksum guards the rest, so it returns the
// whole game or a [*RecordError].
func ParseCode(code string) (*Match, error) {
	if len(code) > MaxRecordSize {
		return nil, tooLarge()
	}
	body, whole := codes.Decode(codes.Letters(code))
	if !whole || len(body) == 0 {
		return nil, &RecordError{Cause: damagedCode()}
	}
	r := bitReader{Reader: codes.NewReader(body)}
	r.format = r.Bits(8)
	if r.format > latestFormat {
		return nil, newerFormat(r.format)
	}
	match, err := r.match()
	if err == nil && r.Failed() {
		err = incompleteCode()
	}
	if err != nil {
		return nil, &RecordError{Cause: err}
	}
	if !match.hasRoom() && len(match.Record()) > MaxRecordSize {
		return nil, tooLarge()
	}
	return match, nil
}

func (r *bitReader) match() (*Match, error) {
	rules := Rules{Game: Game(r.Bits(4))}
	notes := Notes{UsedUndo: r.Bits(1) == 1, UsedHints: r.Bits(1) == 1, HintsOff: r.Bits(1) == 1}
	if r.format >= partyFormat {
		notes.HintsFor = SeatChoice(r.Bits(codes.Width(MaxPlayers)))
	}
	for _, parameter := range rules.Game.parametersIn(r.format) {
		parameter.field.readBits(parameter, &rules, r)
	}
	match, err := NewMatch(rules, r.text())
	if err == nil {
		err = match.loadNotes(notes)
	}
	if err != nil {
		return nil, err
	}
	for range r.count(1) {
		move, number := match.game.readStep(match.rules, r)
		if r.Failed() {
			return nil, incompleteCode()
		}
		if _, err := match.play(move, number); err != nil {
			return nil, err
		}
	}
	width := outcomeWidth(match.chance.sides)
	rolls := make([]int, r.count(width))
	for i := range rolls {
		rolls[i] = r.Bits(width) + 1
	}
	return match, match.fixNext(rolls)
}

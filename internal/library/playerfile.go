package library

import (
	"errors"
	"fmt"
	"hash/crc32"
	"path/filepath"
	"slices"
	"strings"

	"lastone/engine"
	"lastone/internal/linefile"
	"lastone/internal/progress"
	"lastone/internal/taskwork"
	"lastone/internal/turns"
	"lastone/internal/usertext"
)

// largestPlayerFile is as much as a host reads of any file.
const largestPlayerFile = engine.MaxRecordSize

// Why a player's file is refused, besides linefile's reasons and a [DamagedLine].
const (
	ErrTooLarge linefile.Refusal = "the file is too large"
	ErrCutOff   linefile.Refusal = "the file is cut off"
)

// A DamagedLine is the number, from 1, of the first line of a player's file that cannot be used.
type DamagedLine int

func (line DamagedLine) Error() string { return fmt.Sprintf("line %d is damaged", int(line)) }

// recordSign begins each line of a game's record, so that its "end" is not the file's.
const recordSign = "|"

func playerFormat() linefile.Format { return linefile.Format{Word: "lastone-player", Version: 3} }

// A PlayerFile is all that one player takes to another device.
type PlayerFile struct {
	Name     string // empty for someone who played alone without one
	Token    int
	Progress progress.Progress

	transferIDs []progress.TransferID
	games       []*Game
	work        []taskwork.Work
	byLink      []turns.Game
}

// Games counts the games in the file.
func (f *PlayerFile) Games() int { return len(f.games) }

func (g *Game) text() string { return g.Match.Record() + g.facts.text() }

func (g *Game) needsFormat3() bool {
	return !g.facts.origin.Seated.Empty() || g.Match.Rules().IsParty() || g.Match.Notes.HintsFor != engine.EverySeat
}

// Text returns the file as ParsePlayerFile reads it. It is in the oldest format that holds it, so that older releases open it.
func (f *PlayerFile) Text() string {
	lines := []string{strings.TrimSpace("name " + f.Name), fmt.Sprint("token ", f.Token+1)}
	for _, transferID := range f.transferIDs {
		lines = append(lines, "mark "+string(transferID))
	}
	lines = append(lines, f.Progress.Lines()...)
	format := playerFormat()
	if len(f.work)+len(f.byLink) == 0 && !slices.ContainsFunc(f.games, (*Game).needsFormat3) {
		format.Version = f.Progress.Version()
	}
	for _, work := range f.work {
		lines = append(lines, "work "+work.Text())
	}
	for _, game := range f.byLink {
		lines = append(lines, "turns "+game.Text())
	}
	for _, game := range f.games {
		lines = append(lines, "game "+string(game.id))
		for line := range strings.Lines(game.text()) {
			lines = append(lines, recordSign+" "+strings.TrimSuffix(line, "\n"))
		}
	}
	return format.Text(lines, linefile.Leftovers{})
}

// ParsePlayerFile reads a file wholly or not at all. It gives linefile.ErrForeign for text that is no player's file.
func ParsePlayerFile(data string) (*PlayerFile, error) {
	lines, rest, err := playerFormat().Read(withoutMessage(data))
	switch {
	case err != nil:
		return nil, err
	case len(data) > largestPlayerFile:
		return nil, ErrTooLarge
	case rest.CutOff:
		return nil, ErrCutOff
	}
	file, named := &PlayerFile{}, false
	for len(lines) > 0 {
		line, length := lines[0], 1
		if line.Word == "game" {
			for length < len(lines) && lines[length].Word == recordSign {
				length++
			}
			if err := file.addGame(line, lines[1:length]); err != nil {
				return nil, err
			}
		} else {
			understood := file.set(line)
			if !understood || named && line.Word == "name" {
				return nil, DamagedLine(line.Number)
			}
		}
		lines, named = lines[length:], named || line.Word == "name"
	}
	return file, nil
}

// withoutMessage blanks the lines round a file, such as those of a mail that it was pasted from.
// A second heading stays, so that two files in one are refused.
func withoutMessage(data string) string {
	var text strings.Builder
	inside := false
	for line := range strings.Lines(usertext.Text(data)) {
		word, value := linefile.CutWord(line)
		inside = inside || word == playerFormat().Word
		if !inside {
			line = "\n"
		}
		text.WriteString(line)
		inside = inside && (word != "end" || value != "")
	}
	return text.String()
}

func (f *PlayerFile) set(line linefile.Line) (ok bool) {
	switch line.Word {
	case "name":
		f.Name, ok = progress.ParseName(line.Value)
	case "token":
		f.Token, ok = progress.ParseToken(line.Value)
	case "mark":
		transferID := strings.ToLower(line.Value)
		f.transferIDs, ok = append(f.transferIDs, progress.TransferID(transferID)), progress.IsWord(transferID)
	case "work":
		var work taskwork.Work
		work, ok = taskwork.Parse(line.Value)
		f.work = append(f.work, work)
	case "turns":
		var game turns.Game
		game, ok = turns.ParseGame(line.Value)
		f.byLink = append(f.byLink, game)
	default:
		ok = f.Progress.Set(line)
	}
	return ok
}

// portable gives a game an ID that every system can have as a file's name, if a person has chosen one that is not.
func portable(id progress.GameID) progress.GameID {
	const longest = 200
	if len(id) <= longest && !strings.ContainsAny(string(id), `*?"<>|`) && filepath.IsLocal(string(id)+extension) {
		return id
	}
	return progress.GameID(fmt.Sprintf("named-%08x", crc32.ChecksumIEEE([]byte(id))))
}

func (f *PlayerFile) addGame(heading linefile.Line, record []linefile.Line) error {
	id := progress.GameID(heading.Value)
	if !id.Valid() {
		return DamagedLine(heading.Number)
	}
	var text strings.Builder
	for _, line := range record {
		text.WriteString(line.Value + "\n")
	}
	match, err := engine.ParseRecord(text.String())
	if refusal, ok := errors.AsType[*engine.RecordError](err); ok && refusal.Line >= 1 && refusal.Line <= len(record) {
		return DamagedLine(record[refusal.Line-1].Number)
	} else if err != nil {
		return DamagedLine(heading.Number)
	}
	known := readFacts(text.String(), match)
	known.origin.Seated = known.origin.Seated.Portable()
	f.games = append(f.games, &Game{Match: match, facts: known, over: match.State().Over(), id: id})
	return nil
}

package classroom

import (
	"slices"
	"time"

	"lastone/internal/classroom/format2"
	"lastone/internal/codes"
	"lastone/internal/evidence"
	"lastone/internal/usertext"
)

// MostTries is how often a pupil can do a task's check.
const MostTries = 5

// A HandIn is all that one pupil, or one pair, has done for a task.
type HandIn struct {
	Task    Task
	Name    string
	Partner string // of two who worked as a pair
	Seed    uint32 // decides the pupil's positions, and tells two pupils of one name apart
	Started time.Time
	Stops   []evidence.Stop  // for each of the task's stops
	Checks  []evidence.Check // every try, in order
}

// Code returns the hand-in as one word of letters and digits. It holds the task, but for its title.
func (h HandIn) Code() string {
	w := evidence.Packer{Writer: &codes.Writer{}}
	h.writeHead(w.Writer)
	w.Word(uint32(min(max(h.Started.Unix(), 0), labelMark-1)))
	for _, stop := range h.Stops {
		w.Stop(stop)
	}
	w.Number(len(h.Checks))
	for _, try := range h.Checks {
		w.Check(try)
	}
	h.writePartner(w.Writer)
	return codes.Seal(codes.HandInSign, latestFormat, w.Bytes())
}

// writeHead writes what the hand-in answers, and whose it is.
func (h HandIn) writeHead(w *codes.Writer) {
	h.Task.write(w)
	w.Text(h.Name)
	w.Word(h.Seed)
}

// ParseHandIn opens the one hand-in in a text, which may be a code, a link or a message round them.
func ParseHandIn(text string) (HandIn, error) {
	handIn, _, err := ParseHandInWithAnswers(text)
	return handIn, err
}

// ParseHandInWithAnswers also returns, for a hand-in of format 2, the answers from which its pupil may go on.
func ParseHandInWithAnswers(text string) (handIn HandIn, answers [][]string, err error) {
	seen, err := findOne(text, codes.HandInSign)
	if err != nil {
		return HandIn{}, nil, err
	}
	return readHandIn(seen)
}

// readHead reads what begins a hand-in in every format.
func readHead(r *codes.Reader) HandIn {
	return HandIn{Task: readTask(r), Name: readName(r), Seed: r.Word(), Started: time.Unix(int64(r.Word()), 0).UTC()}
}

func readName(r *codes.Reader) string {
	name, err := usertext.Name(usertext.Shorten(usertext.Clean(r.Text()), usertext.NameLength), nil)
	r.Require(err == nil)
	return name
}

func readHandIn(seen codes.Sighting) (h HandIn, answers [][]string, err error) {
	if err := refusal(seen); err != nil {
		return HandIn{}, nil, err
	}
	r := evidence.Unpacker{Reader: codes.NewReader(seen.Body)}
	h = readHead(r.Reader)
	if seen.Format > firstFormat && h.Started.Unix() == labelMark {
		h, err = readLabel(r.Reader, h)
		return h, nil, err
	}
	if seen.Format == firstFormat {
		work := format2.Read(r.Reader, h.Task.Stops, int(h.Task.Check), h.Seed)
		h.Stops, answers = work.Stops, work.Answers
		if work.Check.Answers() > 0 {
			h.Checks = []evidence.Check{work.Check}
		}
	} else {
		for range h.Task.Stops {
			h.Stops = append(h.Stops, r.Stop())
		}
		for range r.Number(MostTries) {
			h.Checks = append(h.Checks, r.Check())
		}
		h.Partner = readPartner(r.Reader)
	}
	if !r.Finish() {
		return HandIn{}, nil, ErrDamaged
	}
	return h, answers, nil
}

// Size counts the things that were done.
func (h HandIn) Size() (size int) {
	for _, stop := range h.Stops {
		size += int(stop.Grade)
		for _, game := range stop.Games {
			size += len(game.Events)
		}
	}
	for _, try := range h.Checks {
		size += try.Answers()
	}
	return size
}

// Continues reports whether a hand-in holds all that an earlier one does.
func (h HandIn) Continues(earlier HandIn) bool {
	return slices.EqualFunc(h.Stops, earlier.Stops, evidence.Stop.Continues) &&
		evidence.ChecksContinue(h.Checks, earlier.Checks)
}

package classroom

import (
	"errors"
	"slices"
	"strings"

	"lastone/internal/codes"
	"lastone/internal/unpack"
)

// refusal says why a code cannot be read, if it is damaged or of an unknown format.
func refusal(seen codes.Sighting) error {
	switch {
	case !seen.Whole || seen.Format < firstFormat:
		return ErrDamaged
	case seen.Format > latestFormat:
		return codes.NewerFormat(seen.Format)
	}
	return nil
}

// Found is one hand-in in a text, or what was sent for one.
type Found struct {
	Text   string // the code
	HandIn HandIn
	Err    error
	Task   Task // of a damaged code, what it seems to answer, if anything

	// Where there is an Err, the pupil's name if it is sure, and the words beside the code that can be nobody else's.
	Sender, Context string

	remains remains
}

// Stored is what a report keeps. The chat or form round a code is not kept, but for the words that name a bad one.
func (f Found) Stored() string {
	if f.Err != nil {
		return f.Text + "\n" + f.Context
	}
	return f.Text
}

// Restore reads what Stored gave, in any release.
func Restore(stored string) (all []Found) {
	code, context, _ := strings.Cut(stored, "\n")
	for _, seen := range codes.FindSealed(code) {
		all = append(all, readFound(seen, context, context))
	}
	return all
}

// Find returns the hand-ins in a text, in order, with repeats. It includes damaged ones, and the task's link where a
// pupil sent that, unless the same text puts them right. It fails only if the text is too large. Whether the moves are
// legal is for a Report to say.
func Find(text string) ([]Found, error) {
	contents, err := Search(text, func(float64) {})
	return contents.Found, err
}

// Contents are what Sniff, Find and FindTasks give for one text. A task's link that is repeated counts once.
type Contents struct {
	Kind  Kind
	Found []Found
	Tasks []Task
}

// Search reads a text once for all its contents. If the text is long, it often tells how far it is, from 0 to 1.
func Search(text string, progress func(done float64)) (Contents, error) {
	const unescaped, scanned = 0.2, 0.5 // of the time
	if len(text) > unpack.MaxUnpacked {
		return Contents{}, unpack.ErrUnpacksTooMuch
	}
	if len(text) <= pieceSize {
		progress = func(float64) {}
	}
	text = plainPieces(text, func(done float64) { progress(unescaped * done) })
	sightings := codes.SearchSealed(text, func(done float64) { progress(unescaped + (scanned-unescaped)*done) })
	if len(sightings) == 0 {
		return Contents{}, nil
	}
	contents, all := Contents{Kind: kindOf(sightings)}, make([]Found, 0, len(sightings))
	links, labels, tasks := newTaskLinks(text[:sightings[0].Start]), map[string]bool{}, map[string]bool{}
	for i, seen := range sightings {
		progress(scanned + (1-scanned)*float64(i)/float64(len(sightings)))
		switch {
		case seen.Sign == codes.TaskSign:
			if task, err := readTitledTask(seen); err == nil {
				if !tasks[seen.Letters] {
					tasks[seen.Letters], contents.Tasks = true, append(contents.Tasks, task)
				}
				if sender := links.mistakenBy(task.ID, surroundingsOf(text, sightings, i)); sender != "" {
					all = append(all, readFound(seen, sender, ""))
				}
			}
		case !seen.Whole && isLabel(text, sightings, i):
			labels[damagedText(seen)] = true
		default:
			found := readFound(seen, "", "")
			if found.Err != nil {
				round := surroundingsOf(text, sightings, i)
				found = readFound(seen, round.words(), round.nearby())
			}
			links.underWay[found.Task.ID] = true
			all = append(all, found)
		}
	}
	contents.Found = withoutAmended(slices.DeleteFunc(all, func(f Found) bool { return labels[f.Text] }))
	return contents, nil
}

func readFound(seen codes.Sighting, words, nearby string) Found {
	f := Found{Text: seen.Letters, Context: words}
	if seen.Sign == codes.TaskSign {
		f.Task, _ = readTitledTask(seen) // only a whole one is kept
		f.Err = ErrTaskLink
		return f
	}
	f.HandIn, _, f.Err = readHandIn(seen)
	f.Task = f.HandIn.Task
	if letters, isLabel := errors.AsType[announced](f.Err); isLabel {
		f.Sender, f.Context = f.HandIn.Label(), f.HandIn.Label()
		f.remains = remains{name: f.HandIn.Name, seed: f.HandIn.Seed, hasSeed: true, length: int(letters)}
	}
	if !seen.Whole {
		f.Text = damagedText(seen)
		f.salvage(seen, nearby)
	}
	return f
}

// damagedText is a word that reads as a damaged hand-in again. One without its sign gets a head that is never whole.
func damagedText(seen codes.Sighting) string {
	const sign, longest = string(codes.HandInSign), 4000
	letters := seen.Letters
	if !strings.HasPrefix(letters, sign) {
		letters = sign + "00000" + letters
	}
	return letters[:min(len(letters), longest)]
}

func withoutAmended(all []Found) []Found {
	if !slices.ContainsFunc(all, func(f Found) bool { return f.Err != nil }) {
		return all
	}
	good := map[TaskID][]*Found{}
	for i, f := range all {
		if f.Err == nil {
			good[f.Task.ID] = append(good[f.Task.ID], &all[i])
		}
	}
	byTask := map[TaskID]amends{}
	for id, found := range good {
		byTask[id] = newAmends(found)
	}
	kept := make([]Found, 0, len(all))
	for _, f := range all {
		if f.Err != nil {
			if _, amended := byTask[f.Task.ID].of(f); amended {
				continue
			}
		}
		kept = append(kept, f)
	}
	return kept
}

// findOne returns the only code of a kind. A whole one counts beside a damaged one, since a chat may show a link cut
// short beside the link itself.
func findOne(text string, sign codes.Sign) (one codes.Sighting, err error) {
	if len(text) > MaxSize {
		return one, ErrTooLarge
	}
	err = ErrNoCode
	for _, seen := range codes.FindSealed(plainText(text)) {
		switch {
		case seen.Sign != sign:
		case refusal(seen) != nil:
			err = refusal(seen)
		case one.Whole && !slices.Equal(one.Body, seen.Body):
			return codes.Sighting{}, ErrSeveral
		default:
			one = seen
		}
	}
	if !one.Whole {
		return one, err
	}
	return one, nil
}

package scenes

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"lastone/internal/dev/answerkey"
	"lastone/internal/journey"
	"lastone/internal/places"
	"lastone/internal/settings"
	"lastone/scenes/internal/journeystop"
)

// playWithEveryHint solves a stop, and returns all that was shown or said on the way.
func playWithEveryHint(t *testing.T, stop journey.Stop) string {
	r := openStop(t, stop, func(*journeystop.Services) {})
	r.Library.ChangeSettings(func(s *settings.Settings) { s.Speed = settings.Instant })
	var lines []string
	note := func(script string) {
		lines = append(lines, strings.Join(r.do(script).drawn(), " "), fmt.Sprint(r.Host.Page.Nodes))
	}
	for run := r.stopScreen().Run; ; {
		note(".")
		switch {
		case run.Finished():
			return strings.Join(slices.Concat(lines, r.Host.Said), "\n")
		case run.Attempt.Outcome == journey.Failed || len(run.Answers) > 2000:
			t.Fatalf("activity %d was not solved by %v", run.Index+1, run.Answers)
		case run.Attempt.Outcome == journey.Solved:
			r.do("Enter")
		default:
			for i := 0; i < 3 && r.app.frame.Find("hint") != nil; i++ {
				note("H .")
			}
			r.answer(answerkey.Answer(run))
		}
	}
}

func TestAStopWithItsOwnPiecesNamesNoCoin(t *testing.T) {
	t.Parallel()
	coin := regexp.MustCompile(`(?i).{0,40}\bcoins?\b.{0,40}`)
	for _, island := range journey.Islands() {
		if places.Place(island.Word).Piece(false) == nil {
			continue
		}
		for _, stop := range sampled(island.Stops) {
			t.Run(string(stop.Slug), func(t *testing.T) {
				if found := coin.FindString(playWithEveryHint(t, stop)); found != "" {
					t.Errorf("a coin is named in %q", found)
				}
			})
		}
	}
}

func TestAStopsHintsNameThePiecesOnItsTable(t *testing.T) {
	t.Parallel()
	for number, want := range map[int]string{2: "the last coin.", 23: "the last piece.", 44: "the last piece."} {
		stop, _, _ := journey.Find(number)
		if !strings.Contains(playWithEveryHint(t, stop), "That includes "+want) {
			t.Errorf("no hint of stop %d speaks of %q", number, want)
		}
	}
}

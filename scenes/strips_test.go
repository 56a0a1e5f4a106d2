package scenes

import (
	"flag"
	"fmt"
	"image"
	"image/draw"
	"os"
	"regexp"
	"slices"
	"testing"

	"lastone/internal/dev/answerkey"
	"lastone/internal/journey"
)

// TestStrips plays each stop at which a trick is found, and saves frames of it with the words blanked. A reader should
// be able to state the rule from them. The files are named ISLAND-PLACE-ACTIVITY-FRAME.
func TestStrips(t *testing.T) {
	folder := flag.Lookup("pictures").Value.String()
	if folder == "" {
		t.Skip("it only makes pictures, for -pictures")
	}
	if os.Getenv(ownDisplayVariable) == "" {
		rerunOnOwnDisplay(t)
		return
	}
	for _, island := range journey.Islands() {
		for place, stop := range island.Stops {
			if slices.ContainsFunc(journey.Cards(), func(card journey.Card) bool { return card.Stop == stop.Slug }) {
				name := fmt.Sprint(island.Word, "-", place+1)
				t.Run(name, func(t *testing.T) { saveStrips(t, folder, name, stop) })
			}
		}
	}
}

func saveStrips(t *testing.T, folder, name string, stop journey.Stop) {
	const framesOfPlay, framesOfPlayback, gap = 3, 4, 1.25
	r := launch(t, fmt.Sprint("-lesson ", stop.Number))
	r.showOn(device{w: 1280, h: 720, touch: true})
	for run := r.stopScreen().Run; !run.Finished(); r.do("Enter .") {
		frame := 0
		save := func() {
			frame++
			r.app.router.touch, r.app.changed = true, true // so that no key is shown
			r.Tick(0)
			savePicture(t, folder, fmt.Sprintf("%s-%d-%d", name, run.Index+1, frame), r.wordless())
		}
		for run.Attempt.Outcome != journey.Solved {
			r.do(".")
			if frame < framesOfPlay {
				save()
			}
			r.beginAnswer(answerkey.Answer(run))
		}
		for l := r.stopScreen(); l.Busy(l.Match.Len()); {
			r.Wait(0.1)
		}
		for range framesOfPlayback {
			r.Wait(gap)
			if r.app.frame.Find("skip") != nil {
				save()
			}
		}
		r.do(".")
		save()
	}
}

// wordless is the window's picture with each line that has a word in it painted out. Figures and signs stay.
func (r *rig) wordless() *image.RGBA {
	word, shown := regexp.MustCompile(`\pL\pL`), r.Picture()
	picture := image.NewRGBA(shown.Rect)
	copy(picture.Pix, shown.Pix)
	for _, line := range r.app.frame.Texts {
		if box, scale := line.Rect.Inset(-2, -line.Size*0.2), r.app.frame.Scale; word.MatchString(line.Text) {
			area := image.Rect(int(box.X*scale), int(box.Y*scale), int(box.Right()*scale)+1, int(box.Bottom()*scale)+1)
			ground := image.NewUniform(shown.At(area.Min.X, (area.Min.Y+area.Max.Y)/2))
			draw.Draw(picture, area, ground, image.Point{}, draw.Src)
		}
	}
	return picture
}

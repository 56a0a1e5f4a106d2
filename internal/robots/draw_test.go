package robots

import (
	"image"
	"math"
	"slices"
	"testing"

	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/ui"
)

func eachMood(visit func(Robot, Mood)) {
	for _, r := range All() {
		for mood := range Sooty + 1 {
			visit(r, mood)
		}
	}
}

func instants() (all []clock) {
	for t := clock(0); t < GestureTime; t += 0.05 {
		all = append(all, t)
	}
	return all
}

func newFrame(calm bool) *ui.Frame {
	f := new(ui.Frame)
	f.Reset(ui.View{Size: image.Pt(800, 600), Scale: 2, ReducedMotion: calm, Words: &lang.Language{}}, nil)
	return f
}

func TestEveryRobotAndMoodCanBeToldApartByASmallHead(t *testing.T) {
	type sitter struct {
		robot Robot
		mood  Mood
	}
	seen := map[sitter]*image.RGBA{}
	eachMood(func(r Robot, mood Mood) {
		picture := image.NewRGBA(image.Rect(0, 0, 36, 36))
		r.composeHead(picture, rect(0, 0, 36, 36), mood, GestureTime)
		for who, other := range seen {
			unlike := 0
			for i := 1; i < len(picture.Pix); i += 4 {
				if math.Abs(float64(picture.Pix[i])-float64(other.Pix[i])) > 48 {
					unlike++
				}
			}
			if unlike < 12 {
				t.Errorf("%v and %v differ in only %d pixels", sitter{r, mood}, who, unlike)
			}
		}
		seen[sitter{r, mood}] = picture
	})
}

func TestEachGestureIsTheRobotsOwn(t *testing.T) {
	eachMood(func(r Robot, mood Mood) {
		if r.stance(mood, 0.3) == r.stance(mood, GestureTime) {
			t.Errorf("%s does not move in mood %d", r.Word(), mood)
		}
		for _, other := range All()[:r] {
			if r.stance(mood, 0.3) == other.stance(mood, 0.3) {
				t.Errorf("%s moves like %s in mood %d", r.Word(), other.Word(), mood)
			}
		}
	})
}

func TestGesturesEndWithoutAJoltAndPaintNothingNew(t *testing.T) {
	eachMood(func(r Robot, mood Mood) {
		rest, _ := r.figure(mood, GestureTime, 1)
		last, _ := r.figure(mood, GestureTime-0.02, 1)
		if later, _ := r.figure(mood, GestureTime+0.37, 1); !slices.Equal(rest, later) {
			t.Errorf("%s is still moving in mood %d", r.Word(), mood)
		}
		for i, p := range last {
			if p.origin.Sub(rest[i].origin).Len() > 0.5 || math.Abs(p.angle-rest[i].angle) > 0.02 {
				t.Errorf("part %d of %s jumps to rest in mood %d", p.part, r.Word(), mood)
			}
		}
		for _, age := range instants() {
			now, _ := r.figure(mood, age, 1)
			if !slices.EqualFunc(now, rest, func(a, b piece) bool { return a.part == b.part && a.size == b.size }) {
				t.Fatalf("%s needs a new picture at %.2f s of mood %d", r.Word(), age, mood)
			}
		}
	})
}

func TestOnlyAGestureAsksForFrames(t *testing.T) {
	area := rect(10, 10, 200, 240)
	resting := Echo.Draw(newFrame(false), area, Pose{Sooty, GestureTime})
	for _, c := range []struct {
		calm, moving bool
		age          float64
	}{{false, true, 0.3}, {true, false, 0.3}, {false, false, GestureTime}, {false, false, math.Inf(1)}} {
		f := newFrame(c.calm)
		hands := Echo.Draw(f, area, Pose{Sooty, c.age})
		if f.Moving != c.moving || (hands != resting) != c.moving {
			t.Errorf("%+v: moving is %v, with hands at %v", c, f.Moving, hands)
		}
	}
	if !area.Has(resting[0]) || !area.Has(resting[1]) || resting[0].X >= resting[1].X {
		t.Errorf("the hands are at %v", resting)
	}
}

// overflow is how far any paint lies outside area, as a share of its height.
func (r Robot) overflow(area geom.Rect, s stage, pieces []piece, painted map[partPicture]*image.RGBA) (most float64) {
	for _, p := range pieces {
		picture, box, look := r.place(s, p)
		if painted[picture] == nil {
			painted[picture] = picture.Paint()
		}
		src := painted[picture]
		for i := range len(src.Pix) / 4 {
			if src.Pix[4*i+3] < 128 {
				continue
			}
			x, y := float64(i%src.Rect.Dx())+0.5-box.W/2, float64(i/src.Rect.Dx())+0.5-box.H/2
			at := joint{box.Centre(), look.Angle}.at(x*p.stretch.X, y*p.stretch.Y).origin
			most = max(most, area.X-at.X, at.X-area.Right(), area.Y-at.Y, at.Y-area.Bottom())
		}
	}
	return most / area.H
}

func TestRobotsKeepToTheirAreas(t *testing.T) {
	area, painted := rect(0, 0, 48, 48), map[partPicture]*image.RGBA{}
	eachMood(func(r Robot, mood Mood) {
		reach := func(age clock) float64 {
			pieces, _ := r.figure(mood, age, 1)
			return max(r.overflow(area, standing(area, 1), pieces, painted),
				r.overflow(area, r.framed(area, 1), r.bust(mood, age, 1), painted))
		}
		most := 0.0
		for _, age := range instants() {
			most = max(most, reach(age))
		}
		if rest := reach(GestureTime); rest > 0.12 || most > 0.22 {
			t.Errorf("%s in mood %d is out by %.2f at rest and %.2f at most", r.Word(), mood, rest, most)
		}
	})
}

func BenchmarkPaintingARobotOf100Pixels(b *testing.B) {
	s := standing(rect(0, 0, 100, 100), 1)
	for i := 0; b.Loop(); i++ {
		r := All()[i%len(All())]
		pieces, _ := r.figure(Waiting, GestureTime, s.bold())
		for _, p := range pieces {
			picture, _, _ := r.place(s, p)
			picture.Paint()
		}
	}
}

func BenchmarkDrawingAFrame(b *testing.B) {
	f := newFrame(false)
	b.ReportAllocs()
	for i := 0; b.Loop(); i++ {
		f.Reset(f.View, nil)
		All()[i%len(All())].Draw(f, rect(0, 0, 100, 100), Pose{Cheering, 0.3})
	}
}

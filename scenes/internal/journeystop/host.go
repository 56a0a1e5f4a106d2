package journeystop

import (
	"lastone/engine"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/ui"
)

// asks is the host's mood while the child thinks.
const asks = robots.Waiting

// speech is what stands in the host's bubble, and how the host looks.
type speech struct {
	words lang.Text
	pose  robots.Pose
}

func (s *speech) pass(elapsed float64) (changed bool) {
	changed = s.pose.Age < robots.GestureTime
	s.pose.Age += elapsed
	return changed
}

// tell has the host say something, to a screen reader too.
func (s *Screen) tell(words lang.Text, mood robots.Mood) {
	s.chat(words)
	s.speech.pose.Mood = mood
	s.shell.Say(words)
}

// chat has the host say what a screen reader has heard in other words.
func (s *Screen) chat(words lang.Text) {
	s.speech = speech{words: words}
	s.shell.Narrate(words)
}

// A sign shows right or wrong to a child who cannot read.
type sign uint8

const (
	noSign sign = iota
	rightSign
	wrongSign
)

func signOf(verdict journey.Verdict) sign {
	if verdict.Wrong {
		return wrongSign
	}
	return rightSign
}

func (s sign) mood() robots.Mood {
	return [...]robots.Mood{noSign: asks, rightSign: robots.Cheering, wrongSign: robots.Thinking}[s]
}

func (s *Screen) outcomeSign() sign {
	switch attempt, kind := s.Run.Attempt, s.Activity().Kind; {
	case attempt.Outcome == journey.Failed:
		return wrongSign
	case attempt.Outcome == journey.RanOut || kind == journey.Watch && !attempt.Activity.HasErrand():
		return noSign
	case kind == journey.Start: // a robot with a habit can be beaten from the wrong start
		return rightSign
	default:
		return signOf(attempt.Verdict)
	}
}

// outcomeMood has a host who was beaten show it. One who has won thinks with the child, and does not gloat.
func (s *Screen) outcomeMood() robots.Mood {
	if kind := s.Activity().Kind; s.sign == rightSign && s.hostPlays() && (kind == journey.Win || kind == journey.Start) {
		return robots.Worried
	}
	return s.sign.mood()
}

// drawSign pins the sign to the board's corner.
func (s *Screen) drawSign(f *ui.Frame, board geom.Rect) {
	if s.sign == noSign {
		return
	}
	size, symbol, colour := f.Pick(60, 44, 30), canvas.Tick, f.Theme.Good
	if s.sign == wrongSign {
		symbol, colour = canvas.Cross, f.Theme.Warning
	}
	disc := board.At(1, 0).Move(-size*0.3, size*0.15).Square(size)
	f.Mark(canvas.Disc, disc.Inset(-3, -3), pixels.White.Colour(), canvas.Look{})
	f.Badge(disc, symbol, colour)
}

// drawRobots stands the host in an area, and any guest in front.
func (s *Screen) drawRobots(f *ui.Frame, area geom.Rect) {
	guest, hasGuest := s.guest()
	pose, guestPose := s.speech.pose, robots.Pose{Age: s.speech.pose.Age}
	if now := s.Snapshot(); now.Moving && now.Step.Seat == engine.Computer && hasGuest {
		guestPose = robots.Pose{Mood: robots.Thinking, Age: now.Time}
	} else if now.Moving && now.Step.Seat == engine.Computer {
		pose = robots.Pose{Mood: robots.Thinking, Age: now.Time}
	}
	if !hasGuest {
		s.setting.host.Draw(f, area, pose)
		return
	}
	front := area.CutLeft(area.W*0.46, -area.W*0.14)
	s.setting.host.Draw(f, area, pose)
	guest.Draw(f, front, guestPose)
}

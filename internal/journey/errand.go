package journey

import (
	"slices"

	"lastone/engine"
)

// An Errand is something to bring about in each of a game's first rounds, which only a child who knows the robot's
// habit can do. A round is the child's take and the robot's reply. At most one field is set.
type Errand struct {
	Replies []int // the robot takes these, in order
	Total   int   // the two takes add up to this
	Same    bool  // the two takes are equal
}

func (e Errand) isDone(round, take, reply int) bool {
	switch {
	case e.Replies != nil:
		return reply == e.Replies[round]
	case e.Same:
		return take == reply
	}
	return take+reply == e.Total
}

// HasErrand reports whether a Watch activity asks for more than playing on.
func (a Activity) HasErrand() bool { return a.Kind == Watch && a.Needed > 0 }

// MissesErrand reports whether one of the rounds that were played is not as the activity's errand asks.
func (a Activity) MissesErrand(match *engine.Match) bool {
	return a.HasErrand() && slices.ContainsFunc(countFrom(0, min(a.Needed, match.Len()/2)-1), func(round int) bool {
		return !a.Errand.isDone(round, match.Step(2*round).Taken(), match.Step(2*round+1).Taken())
	})
}

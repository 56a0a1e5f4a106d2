package journey

import (
	"regexp"
	"testing"

	"lastone/engine"
	"lastone/internal/lang"
	"lastone/internal/trick"
)

func TestHostsSpeakForThemselvesAndGiveNoFalsePraise(t *testing.T) {
	english, banned := lang.English(), regexp.MustCompile(`computer|\blog\b|number line|yourself`)
	eachCourseActivity(t, func(t *testing.T, activity Activity) {
		if said := english.Say(lang.Sentences(activity.Ask, activity.Tip, activity.Moral)); banned.MatchString(said) {
			t.Errorf("the host says %q", said)
		}
	})
}

func TestAMoralIsOneSentence(t *testing.T) {
	english, fullStop := lang.English(), regexp.MustCompile(`[.!?] `)
	eachCourseActivity(t, func(t *testing.T, activity Activity) {
		if said := english.Say(activity.Moral); fullStop.MatchString(said) || len(said) > 90 {
			t.Errorf("the moral is %q", said)
		}
	})
}

func TestEveryQuestionFitsItsButtons(t *testing.T) {
	english := lang.English()
	asks := map[Kind]*regexp.Regexp{
		Start: regexp.MustCompile(`(?i)who (goes first|should (start|go first)|starts)|first or second`),
		Mark:  regexp.MustCompile(`Mark`), Teach: regexp.MustCompile(`Teach`), Predict: regexp.MustCompile(`Guess`),
	}
	eachCourseActivity(t, func(t *testing.T, activity Activity) {
		if want, said := asks[activity.Kind], english.Say(activity.Ask); want != nil && !want.MatchString(said) {
			t.Errorf("%q does not ask what its buttons answer", said)
		}
	})
}

func TestTheThirdStarAndTheDuelHaveNoAid(t *testing.T) {
	for _, stop := range Stops() {
		for _, activity := range freshFor(stop, 1) {
			if activity.Aided || activity.Kind == Mark && activity.Handling != trick.MarkTraps {
				t.Errorf("%s has %+v", stop.Slug, activity)
			}
		}
	}
}

func TestAMissedErrandIsASlipAtOnce(t *testing.T) {
	for _, c := range []struct {
		activity Activity
		takes    []int // only the last is wrong
	}{{tasksOfStop(24)[1], []int{2, 3, 1}}, {tasksOfStop(26)[1], []int{1, 2, 3, 2}}, {tasksOfStop(26)[2], []int{3, 3}}} {
		a := NewAttempt(c.activity, "")
		for _, take := range c.takes {
			if !a.Give(Answer{Kind: Play, Move: engine.Move{Take: take}}) {
				t.Errorf("%v ended early", c.takes)
			}
		}
		if a.Outcome != Failed || a.Slips != (Slips{Wrong: 1}) {
			t.Errorf("%v gives outcome %d and %+v", c.takes, a.Outcome, a.Slips)
		}
	}
}

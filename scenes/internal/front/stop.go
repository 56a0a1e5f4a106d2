package front

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"lastone/engine"
	"lastone/internal/games"
	"lastone/internal/games/game"
	"lastone/internal/gfx/geom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/robots"
	"lastone/internal/table"
	"lastone/internal/trick"
	"lastone/internal/ui"
)

// A programme is a stop's activities in turn, and after them as many on new numbers as are asked for.
type programme struct {
	stop       journey.Stop
	name       lang.Text
	host       robots.Robot
	activities []journey.Activity
	random     *rand.Rand
}

func newProgramme(number int, seed uint64) *programme {
	stop, index, place := journey.Find(number)
	island := journey.Islands()[index]
	return &programme{stop, island.StopName(place), robots.Of(island.Host), slices.Clip(stop.Activities), rand.New(rand.NewPCG(seed, 0))}
}

// round sets the activity at an index. At the first try it has the chance that its words speak of.
func (p *programme) round(index int, halves, firstTry bool, seed uint64) *round {
	for index >= len(p.activities) {
		p.activities = append(p.activities, p.stop.Fresh(p.random)...)
	}
	activity := p.activities[index]
	if halves && isGame(activity) && !activity.HasErrand() {
		return gameRound(activity.Rules, nil, true, seed)
	}
	if activity.Kind == journey.Mark { // a class cannot vote on twenty numbers at once, but can on each in turn
		activity.Kind, activity.Handling, activity.Ask = journey.Handle, trick.StepBack, lang.Text{}
	}
	chance := strconv.FormatUint(seed, 36)
	if firstTry && index < len(p.stop.Activities) {
		chance = activity.Begin().Seed()
	}
	r := &round{
		game: games.Of(activity.Rules.Game), attempt: journey.NewAttempt(activity, chance), trick: activity.Trick,
		moral: activity.Moral, robot: p.host,
	}
	r.match = r.attempt.Match
	rules := r.match.Rules()
	r.brief = lang.Sentences(activity.Ask, r.game.Voice(rules).Goal())
	if r.trick == trick.None {
		r.trick = trick.For(rules)
	}
	if rules.HasComputer() && rules.Level != engine.Perfect && rules.Computers == 0 {
		r.robot = r.game.Robot(rules, engine.Computer)
	}
	return r
}

func isGame(activity journey.Activity) bool {
	return slices.Contains([]journey.Kind{journey.Win, journey.Watch, journey.Start, journey.Race}, activity.Kind)
}

// isGame reports whether the round counts for the score.
func (r *round) isGame() bool { return r.attempt == nil || isGame(r.attempt.Activity) }

func (r *round) is(kinds ...journey.Kind) bool {
	return r.attempt != nil && slices.Contains(kinds, r.attempt.Activity.Kind)
}

// hasCount reports whether the question is about the position on the table.
func (r *round) hasCount() bool {
	return !r.is(journey.Handle, journey.Teach, journey.Guess, journey.Crowd)
}

func (r *round) give(answer journey.Answer) {
	r.attempt.Give(answer)
	if r.is(journey.Teach) && r.attempt.Numbers() == nil {
		r.attempt.Give(journey.Answer{Kind: journey.Prove})
	}
	r.match, r.verdict = r.attempt.Match, r.judged(answer)
}

func (r *round) judged(answer journey.Answer) lang.Text {
	switch a, v := r.attempt, r.attempt.Verdict; {
	case r.is(journey.Handle) && v.Wrong:
		return lang.T("stopview.wrong")
	case r.is(journey.Handle) && !r.isOver():
		return lang.T("stopview.right")
	case r.is(journey.Teach):
		var rows []lang.Text
		for i, reply := range a.Chosen {
			rows = append(rows, lang.T("front.reply").Int("take", a.Activity.Takes()[i]).N(reply))
		}
		return lang.Series(rows...)
	case r.is(journey.Predict) && answer.Kind == journey.Choose && v.Wrong:
		return lang.T("activity.take-missed").Int("said", v.Said).N(v.Truth)
	case r.is(journey.Predict) && answer.Kind == journey.Choose:
		return lang.T("activity.streak").Int("all", max(a.Activity.Needed, 1)).N(a.Streak)
	case r.is(journey.Pick, journey.Race) && !v.Wrong:
		return lang.T("activity.good-die").With("die", lang.Die(v.Said)).N(v.Points)
	case r.is(journey.Pick, journey.Race):
		return lang.T("front.slow-die").N(v.Points)
	}
	return lang.Text{}
}

func (r *round) stopResult() lang.Text {
	switch a := r.attempt; {
	case r.is(journey.Guess, journey.Crowd) && a.Verdict.Wrong:
		return lang.T("stopview.not-quite").With("name", r.name(engine.Seat(a.Verdict.Truth)))
	case r.is(journey.Guess, journey.Crowd):
		return lang.T("stopview.right-guess").With("name", r.name(engine.Seat(a.Verdict.Truth)))
	case r.is(journey.Teach) && a.Outcome == journey.Failed:
		return lang.T("activity.beaten")
	case a.Outcome == journey.Solved:
		return lang.T("front.solved")
	}
	return lang.T("stopview.not-this-time")
}

// stopBallot puts a question that is not a move to the vote.
func (r *round) stopBallot() (question lang.Text, cards []card) {
	for _, n := range r.attempt.Numbers() {
		var c card
		question, c = r.numberCard(n)
		c.tiny, c.play = c.tiny.Or(c.label), func() { r.give(journey.Answer{Kind: journey.Choose, Number: n}) }
		cards = append(cards, c)
	}
	return question, cards
}

func (r *round) numberCard(n int) (question lang.Text, c card) {
	activity, done := r.attempt.Activity, len(r.attempt.Chosen)
	take := card{label: lang.T("command.take").N(n), tiny: lang.Number(n), picture: r.pictureOf(engine.Move{Take: n})}
	side := func() card {
		return card{label: r.name(engine.Seat(n)), picture: func(f *ui.Frame, box geom.Rect) { r.drawFace(f, box, engine.Seat(n)) }}
	}
	switch {
	case r.is(journey.Predict):
		take.label = lang.T("activity.will-take").N(n)
		return lang.T("activity.predict-take"), take
	case r.is(journey.Teach):
		return lang.T("front.ask-reply").N(activity.Takes()[done]), take
	case r.is(journey.Start):
		return lang.T("front.ask-first"), side()
	case !r.is(journey.Handle):
		return lang.T("dice.odds"), side()
	case activity.Handling == trick.StepBack:
		names := [...]lang.Key{trick.Safe: "stones.safe", trick.Pit: "stones.trap"}
		return lang.T("front.ask-trap").N(done + 1), card{label: lang.T(names[n])}
	case activity.Handling == trick.SortFaces:
		names := [...]lang.Key{trick.Home: "dice.face-home", trick.Closer: "dice.face-closer", trick.Back: "dice.face-back"}
		return lang.T("dice.face-ask").Int("points", activity.Rules.Start).N(done + 1), card{label: lang.T(names[n])}
	case n < trick.BundleNumber(0, 0):
		take.label = take.tiny
		return lang.T("front.ask-bundle"), take
	}
	size, pile := n%trick.BundleNumber(0, 0), lang.Raw(string(rune('A'+n/trick.BundleNumber(0, 0)-1)))
	return lang.T("front.ask-twin"), card{
		label: lang.T("sheet.from-pile").N(size).With("pile", pile), tiny: lang.T("front.pile-take").N(size).With("pile", pile),
		picture: r.pictureOf(engine.Move{Take: size}),
	}
}

func (r *round) drawFace(f *ui.Frame, box geom.Rect, seat engine.Seat) {
	if r.match.Rules().IsComputer(seat) || r.challenge != nil && seat != engine.You {
		r.robot.DrawHead(f, box, robots.Pose{})
	} else {
		table.DrawToken(f, seat, box.Centre(), min(box.W, box.H)*0.85, 0)
	}
}

// handling is the picture that the class is working on, some seconds after its latest answer.
func (r *round) handling(age float64) game.Handling {
	a := r.attempt
	return game.Handling{
		Kind: a.Activity.Handling, Rules: a.Activity.Rules, Done: a.Chosen, Numbers: a.Numbers(),
		Last: a.Verdict.Said, Wrong: a.Verdict.Wrong, Age: age,
	}
}

package scenes

import (
	"strconv"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/sprites"
)

// review walks through a finished game of Coins or Bomb with the coach.
type review struct {
	still
	table *table
	move  int
	note  string
}

func (a *app) reviewAction(match *engine.Match) ui.Button {
	return ui.Button{ID: "review", Label: "Review", Command: input.Review, Do: func() {
		if own := match.Fork(match.Len()); own.Rules().Game == engine.Dice {
			a.push(newRaceReview(a, own))
		} else {
			a.push(newReview(a, own))
		}
	}}
}

func newReview(a *app, match *engine.Match) *review {
	r := &review{table: newTable(a, match, 0, match.Rules().Pile)}
	turning, _ := match.TurningPoint()
	r.show(turning, r.table.voice.TurningPoint(match))
	return r
}

func (r *review) houseRules() engine.Rules { return r.table.rules }

func (r *review) step() engine.Step { return r.table.match.Step(r.move) }

// show sets the table as it was before a move, with that move's pieces lifted.
func (r *review) show(move int, note string) {
	r.move, r.note = move, note
	r.table.jump(move)
	r.table.lifted = r.step().Taken()
	r.table.app.say(note)
}

func (r *review) choose(move int) {
	match, voice := r.table.match, r.table.voice
	move = min(max(move, 0), match.Len()-1)
	if turning, found := match.TurningPoint(); found && move == turning {
		r.show(move, voice.TurningPoint(match))
	} else if move != r.move {
		r.show(move, voice.Judged(move, match.Step(move)))
	}
}

func (r *review) showAnswer() {
	t := r.table
	r.show(r.move, t.voice.Answer(r.step().From))
	take, _ := t.rules.WinningTake(r.step().From)
	t.lifted, t.grouped = max(take, 1), true
}

// retry plays on from before the chosen move. If that was the computer's, the player takes its seat.
func (r *review) retry() {
	t := r.table
	match := t.match.Fork(r.move)
	if t.rules.IsComputer(r.step().Seat) {
		rules := t.rules
		rules.Pile, rules.First = r.step().From, engine.You
		var err error
		if match, err = engine.NewMatch(rules, t.match.Seed()); err != nil {
			t.app.refuse("retry")
			t.app.tell("With one left there is nothing to choose.")
			return
		}
		match.Notes = t.match.Notes
		match.Notes.UsedUndo = true
	}
	t.app.branch(match)
}

func (r *review) view(f *ui.Frame) {
	t := r.table
	retry := ui.Button{ID: "retry", Label: "Retry from here", Short: "Retry", Command: input.Confirm, Do: r.retry}
	if t.rules.IsComputer(r.step().Seat) {
		retry.Label, retry.Short = "Play in its place", "Try it"
	}
	buttons := []ui.Button{retry}
	if t.hintsOffered() {
		buttons = append(buttons, ui.Button{ID: "answer", Label: "Show answer", Short: "Answer", Command: input.Hint, Proxy: "moves", Do: r.showAnswer})
	}
	if t.hintsOffered() && t.rules.HasComputer() {
		buttons = append(buttons, ui.Button{ID: "rule", Label: "Computer's rule", Short: "Its rule", Proxy: "moves", Do: func() { r.show(r.move, t.voice.ComputerRule()) }})
	}
	t.view(f, tableScene{
		title: "Review", subtitle: "Tick: kept a forced win. Cross: gave it away. Dash: no move could force a win.",
		actions: []ui.Button{t.app.backAction("Back"), t.app.replayAction(t.match), t.app.shareAction(t.match)},
		buttons: buttons, note: r.note, strip: func(strip geom.Rect) { r.drawStrip(f, strip) },
	})
}

// drawStrip shows the moves round the chosen one, each with who made it and its verdict.
func (r *review) drawStrip(f *ui.Frame, strip geom.Rect) {
	const gap = 4
	t := r.table
	if float64(t.match.Len())*(ui.Target+gap) > strip.W {
		strip = strip.Inset(ui.Target+gap, 0) // for the arrows
	}
	// Whole pages stay put under a pointer that is dragged along them.
	count := max(min(int((strip.W+gap)/(ui.Target+gap)), t.match.Len()), 1)
	first := r.move / count * count
	strip = strip.Within(float64(count)*f.Pick(66, 58, 52), strip.H)
	f.Add(ui.Node{
		Description: ui.Description{ID: "moves", Role: ui.RoleStepper, Label: "Move", Value: t.voice.Judged(r.move, r.step()), Rect: strip},
		Default:     true,
		Adjust:      func(by int) { r.choose(r.move + by) },
		Seek:        func(share float64) { r.choose(first + int(share*float64(count))) },
	})
	arrow := func(id input.ID, label string, symbol canvas.Symbol, side float64, to int) {
		b := ui.Button{ID: id, Label: label, Symbol: symbol, Reach: ui.ByPointer, Proxy: "moves", Do: func() { r.choose(to) }}
		f.Link(strip.Centre().Move(side*(strip.W/2+gap+ui.Target/2), 0).Square(ui.Target), b)
	}
	if first > 0 {
		arrow("earlier", "Earlier moves", canvas.Previous, -1, first-1)
	}
	if first+count < t.match.Len() {
		arrow("later", "Later moves", canvas.Next, 1, first+count)
	}
	turning, found := t.match.TurningPoint()
	for i := range min(count, t.match.Len()-first) {
		move, chip := first+i, strip.Cell(i, count, 1, gap)
		step := t.match.Step(move)
		verdict := t.rules.Judge(step)
		f.Fill(chip, 10, f.Theme.Panel)
		switch {
		case move == r.move && f.State.Focus == "moves":
			f.Outline(chip, 10, 3, f.Theme.Accent)
		case move == r.move:
			f.Outline(chip, 10, 2, f.Theme.Text)
		default:
			f.Outline(chip, 10, 1.2, f.Theme.Edge)
		}
		f.Sprite(sprites.Token, int(step.Seat), chip.At(0.3, 0.32).Square(17), canvas.Look{})
		f.Text(chip.At(0.7, 0.32).Box(16, 18), strconv.Itoa(step.Taken()), ui.Type{Size: 18, Weight: fonts.Bold, Align: ui.Centre})
		symbol := [...]canvas.Symbol{engine.NoWin: canvas.Minus, engine.KeptWin: canvas.Tick, engine.GaveAway: canvas.Cross}[verdict]
		colour := [...]pixels.Colour{engine.NoWin: f.Theme.Quiet, engine.KeptWin: f.Theme.Good, engine.GaveAway: f.Theme.Warning}[verdict]
		mark := chip.At(0.5, 0.72)
		if found && move == turning {
			f.Mark(canvas.Disc, mark.Square(22), colour, canvas.Look{})
			colour = f.Theme.OnLit
		}
		f.Mark(symbol, mark.Square(15), colour, canvas.Look{})
	}
}

package scenes

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"lastone/engine"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/talk"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/play"
)

// A monkey sends seeded random events through the real scenes.
type monkey struct {
	*rig
	random *rand.Rand
	seen   map[string]bool
}

func pick[T any](m *monkey, choices ...T) T { return choices[m.random.IntN(len(choices))] }

func (m *monkey) event() input.Event {
	f := &m.app.frame
	node := pick(m, f.Nodes...)
	x, y := m.random.Float64()*float64(f.Size.X), m.random.Float64()*float64(f.Size.Y)
	text := pick(m, "Ann", "ليلى", "<b>", "\x00\xff", "e\u0301\u0301", " ", "12", strings.Repeat("long ", 40),
		"0425AE19NK6XHSE55AMGG064N1YP6")
	switch roll := m.random.IntN(100); {
	case roll < 25:
		return input.Event{Kind: input.Press, Key: pick[input.Key](m, "1", "2", "3", input.KeyEnter, input.KeySpace)}
	case roll < 55:
		key := f.Keys.Keys(pick(m, input.Commands()...))[0]
		return input.Event{
			Kind: input.Press, Key: pick(m, key, key, key, pick[input.Key](m, "Tab", "Home", "End", "PageDown", "Backspace",
				"0", "Q")), Shift: roll%2 == 0, Repeat: roll%7 == 0,
		}
	case roll < 72:
		return input.Event{Kind: pick(m, input.Activate, input.Activate, input.Focus), ID: node.ID, X: x, Y: y}
	case roll < 90:
		return input.Event{Kind: pick(m, input.Tap, input.Point), X: x, Y: y, Touch: roll%2 == 0, Held: roll%3 == 0}
	case roll < 93:
		return input.Event{Kind: input.Scroll, Y: y - x}
	case roll < 99 || m.random.IntN(4) > 0:
		return input.Event{Kind: pick(m, input.Type, input.Compose, input.Fill), ID: node.ID, Text: text}
	default:
		return input.Event{Kind: input.Open, Text: text}
	}
}

func (m *monkey) step() {
	if m.random.IntN(60) == 0 {
		m.W, m.H = pick(m, 0.0, 1, 320, 390, 844, 1280, 3840, m.random.Float64()*2000),
			pick(m, 0.0, 1, 390, 480, 720, 2160, m.random.Float64()*2000)
		m.Host.Screen.Scale = pick(m, 1, 1.25, 1.5, 2)
	}
	m.Tick(pick(m, 0, 0.016, 0.016, 0.1, 0.25), m.event())
	m.seen[m.scene()] = true
	if m.app.frame.Focused() == nil {
		m.t.Fatalf("nothing in %s has the focus", m.scene())
	}
	if p, ok := m.app.shell.Top().(*play.Screen); ok && !p.Busy(p.Match.Len()) {
		m.checkShown(p)
	}
}

// checkShown compares what is on the screen, as a screen reader gets it, with the engine.
func (m *monkey) checkShown(p *play.Screen) {
	state := p.Match.State()
	var want, page []string
	for seat, player := range state.Players {
		if p.Rules().Game == engine.Dice {
			want = append(want, m.say(lang.T("dice.points").With("name", talk.Name(p.Rules(), engine.Seat(seat))).
				N(player.Points)))
		}
	}
	if p.Rules().Game != engine.Dice && !state.Over() { // a result shows no big zero
		want = append(want, m.say(lang.T(lang.Key(p.Rules().Game.String()+".left")).N(state.Left)))
	}
	if state.Over() {
		want = append(want, m.say(p.Voice.Ending(state)))
	}
	for _, n := range m.Host.Page.Nodes {
		page = append(page, n.Label)
	}
	for _, text := range want {
		stuck := p.Rules().IsComputer(state.Turn) && !state.Over()
		if !strings.Contains(strings.Join(page, "\n"), text) || !reflect.DeepEqual(p.State(), state) || stuck {
			m.t.Fatalf("the engine has %+v, but the screen has %q", state, page)
		}
	}
}

// leave goes back to the menu with the keyboard alone.
func (m *monkey) leave() {
	for tries := 0; m.scene() != "menu"; tries++ {
		if tries > 20+2*len(m.app.shell.Layers()) {
			m.t.Fatalf("%s cannot be left by keyboard", m.scene())
		}
		key := m.Library.Settings().Keys.Keys(input.Back)[0]
		if n := m.app.frame.Focused(); n.Editor != nil {
			key = input.KeyEsc
		}
		if m.app.navigator.currentTask() != nil && m.scene() == "screen.Question" { // Back would only stay in the task
			m.Wait(0.6)
			m.do(">agree")
			key = m.Library.Settings().Keys.Keys(input.Confirm)[0]
		}
		if !m.Library.Chosen() && m.scene() == "players" { // it has no way back until someone is chosen
			for range m.app.frame.Nodes {
				if !strings.HasPrefix(string(m.app.shell.State().Focus), "player-") {
					m.Tick(0, input.Event{Kind: input.Press, Key: "Tab"})
				}
			}
			key = m.Library.Settings().Keys.Keys(input.Confirm)[0]
		}
		m.Wait(0.6)
		m.Tick(0, input.Event{Kind: input.Press, Key: key})
	}
}

// sendEvents sends a number of events, and now and then checks the store and goes back to the menu.
func (m *monkey) sendEvents(events int) {
	for i := range events {
		m.step()
		if i%100 == 99 {
			m.wantStoreSound()
		}
		if i%250 == 249 {
			m.leave()
		}
	}
}

// monkeyEvents is the share of each of the two tests.
func monkeyEvents() int {
	events, _ := strconv.Atoi(flag.Lookup("monkey").Value.String())
	if testing.Short() {
		events /= 10
	}
	return events / 2
}

func TestMonkeyFromTheStart(t *testing.T) {
	t.Parallel()
	const eventsPerRun = 1000
	starts := []string{
		"", "coins -pile 5", "dice -faces 3 -start 6 -players A,B,C", "bomb -pile 7", "-lesson 4",
		"dice -faces 1000 -players A,B", "bomb -pile 60 -max 9 -level human",
		"coins -pile 3,4,5 -twist nocopy -level mimi", "bomb -pile 2,9 -takes 1,3,4 -twist double",
		"dice -dice 4,6,8 -start 12 -computers 2", "-lesson 14", "-daily",
	}
	seen := map[string]bool{}
	for run := range geom.Rows(monkeyEvents(), eventsPerRun) {
		t.Run(fmt.Sprint("seed-", run), func(t *testing.T) {
			m := &monkey{launch(t, starts[run%len(starts)]+" -seed monkey"), rand.New(rand.NewPCG(uint64(run), 1)), seen}
			m.sendEvents(eventsPerRun)
		})
	}
	t.Log("scenes visited:", seen)
	if len(seen) == 0 {
		t.Error("the monkey sent no events")
	}
}

// Chance alone would seldom find the way to a report or a hand-in. Each round of the tour is in the next language.
func TestMonkeyFromEveryScreen(t *testing.T) {
	t.Parallel()
	cases, supported := tour(), lang.Supported()
	eventsPerRun := min(geom.Rows(monkeyEvents(), len(cases)), 100)
	seen := map[string]bool{}
	var words *lang.Language
	for run := range geom.Rows(monkeyEvents(), eventsPerRun) {
		if round := run / len(cases); run%len(cases) == 0 {
			var err error
			words, err = lang.Load(supported[round%len(supported)])
			if err != nil {
				t.Fatal(err)
			}
		}
		c := cases[run%len(cases)]
		t.Run(fmt.Sprint(c.name, "-seed-", run), func(t *testing.T) {
			m := &monkey{c.visitIn(t, words), rand.New(rand.NewPCG(uint64(run), 2)), seen}
			m.sendEvents(eventsPerRun)
			m.leave()
		})
	}
	t.Log("scenes visited:", seen)
	if len(seen) == 0 {
		t.Error("the monkey sent no events")
	}
}

//go:build linux

package e2e

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/must"
	"lastone/internal/dev/pupils"
	"lastone/scenes"
)

// A screenVisit reaches one screen, from the one before it.
type screenVisit struct {
	folder string // in scenes/internal
	kind   string // of its bookmark; empty if it has none
	// steps are the IDs of the controls to press. An address, which starts with ? or #, is loaded afresh, and
	// id=text is typed into a field. An ID that ends in * stands for the first control whose ID begins so.
	// +slug stores a star at a stop, for the next load.
	steps string
	words string // some that the screen shows
}

// A browserRun is a list of visits that are made in one browser.
type browserRun struct {
	name          string
	width, height int64
	visits        []screenVisit
}

func browserRuns() []browserRun {
	task := classroom.Task{ID: 7, Title: "Traps", Stops: []int{1}, Check: classroom.Topics()[0]}
	var class []string
	for _, work := range pupils.Class(task, 8) {
		class = append(class, work.Code())
	}
	paste := "pasted=" + task.Code() + "," + strings.Join(class, ",") + " add"
	return []browserRun{
		{"menu", 1280, 720, []screenVisit{
			{"menu", "", "?", "Never take the last pebble"},
			{"help", "help", "help", "Rules and keys"},
			{"languages", "languages", "back language", "Español"},
			{"preferences", "settings", "back settings", "Volume"},
			{"preferences", "", "keys", "Restore"},
			{"screen", "", "back erase", "Erase"},
			{"setup", "setup", "keep back game-coins", "Start"},
			{"setup", "numbers", "numbers", "Start"},
			{"setup", "setup", "back back game-dice", "Start"},
			{"screen", "", "faces-enter", "OK"},
		}},
		{"journey", 1280, 720, []screenVisit{
			{"journeymap", "lessons", "? lessons", "The Tower"},
			{"daily", "daily", "back daily", "Puzzle 1 of 5"},
			{"practice", "practice", "practice", "Which take is sure to win?"},
			{"practice", "practice", "take-1", "Next"},
			{"practice", "slips", "back slips", "My slips"},
			{"daily", "days", "back days", "Past days"},
			{"players", "players", "back back players", "Who is playing?"},
			{"players", "", "add answer=Ann accept change", "Ann"},
		}},
		{"notebook", 1280, 720, []screenVisit{
			{"notebook", "notebook", "? +next-trap +tower-duel ? lessons notebook", "1 of 14 found"},
			{"notebook", "trick", "card-1", "they are trapped"},
			{"notebook", "certificate", "back next card-15", "beat the Overlord"},
		}},
		{"coins", 1280, 720, []screenVisit{
			{"play", "game", "?game=coins&first=you", "21 coins left"},
			{"play", "game", "?game=coins&pile=3,4,5&first=you", "Pile C"},
		}},
		{"dice", 1280, 720, []screenVisit{
			{"play", "game", "?game=dice&dice=4,8&computers=1", "d8"},
			{"play", "game", "?game=dice&faces=1&start=2&players=Ann,Bob", "Roll for Ann"},
			{"review", "story", "auto review", "Review"},
		}},
		{"bomb", 1280, 720, []screenVisit{
			{"play", "game", "?game=bomb&pile=3", "Take three"},
			{"play", "game", "take-3", "Play again"},
			{"review", "review", "review", "Review"},
			{"replay", "replay", "back replay", "Replay"},
			{"sharing", "share", "share", "Copy"},
			{"records", "records", "? records", "Bomb Box"},
			{"records", "stored", "entry-*", "Delete"},
			{"records", "open-code", "back open", "Open a file"},
			{"replay", "shared", "#replay=0425AE19NK6XHSE55AMGG064N1YP6", "Replay"},
		}},
		{"party", 1280, 720, []screenVisit{
			{"setup", "setup", "? game-bomb party", "Robot 2"},
			{"play", "game", "?game=bomb&players=Ann&computers=2&pile=3", "Round 1"},
			{"play", "game", "take-3", "wins!"},
		}},
		{"link", 1280, 720, []screenVisit{
			{"turns", "turn-seat", "? game-bomb far start", "Play by link"},
			{"turns", "turn", "name=Ann start take-3", "Now send your move"},
			{"turns", "turn-ways", "ways", "A QR code of the link"},
			{"turns", "turns", "back link-games", "Waiting"},
		}},
		{"phone", 390, 844, []screenVisit{
			{"menu", "", "?lang=ar", "العربية"},
			{"screen", "", "?game=bomb&lang=en more", "Settings"},
		}},
		{"lessons", 390, 844, []screenVisit{
			{"journeystop", "lesson", "?lesson=6", "Coins 6"},
			{"journeystop", "lesson", "?lesson=1", "Coins 1"},
			{"journeystop", "lesson", "take-3", "See your stars"},
			{"journeystop", "lesson", "next", "star"},
		}},
		{"teacher", 1280, 720, []screenVisit{
			{"teachers", "teachers", "? teachers", "Set a task"},
			{"printing", "sheets", "sheets", "Print"},
			{"teachers", "", "back single", "Download"},
			{"teachers", "set-task", "back set-task", "Hints"},
			{"teachers", "set-task-stops", "stops", "Choose stops"},
			{"teachers", "set-task-check", "done check", "The coins rule"},
			{"teachers", "task-link", "back make", "QR code"},
			{"teachers", "add-hand-ins", "? teachers hand-ins", "Add hand-ins"},
			{"grownup", "", paste, "Choose a code"},
			{"report", "report", "skip", "Has the rule"},
			{"report", "", "pupil-1", "right in the check"},
			{"classes", "give-task", "back give", "No class"},
		}},
		{"front", 1280, 720, []screenVisit{
			{"front", "front-choose", "? teachers front", "Play with the class"},
			{"front", "front", "start vote-1", "Take 1: 1 hand"},
			{"front", "front-tablets", "tablets", "A QR code that opens this game"},
			{"tournament", "tournament", "?tournament", "Nobody meets anyone twice"},
		}},
		{"class", 1280, 720, []screenVisit{
			{"classes", "classes", "? teachers classes skip", "New class"},
			{"classes", "new-class", "new-class class-name=4B names=Otter,Badger,Puffin,Gecko,Zoë keep", "Keep these names"},
			{"classes", "edit-class", "keep edit-1", "Puffin"},
			{"report", "report", "back back hand-ins " + paste, "Has the rule"},
			{"classes", "place-names", "give class-1 place", "Not on the list"},
			{"classes", "", "stray-1", "Who is"},
			{"term", "term", "later back term", "Missing: Zoë"},
			{"term", "", "ideas", "Beat this idea"},
			{"teachersfile", "teachers-file", "? teachers teachers-file", "No file saved yet"},
			{"tournament", "tournament-class", "?tournament take-class", "Switch off anyone who is away"},
		}},
		{"pupil", 1280, 720, []screenVisit{
			{"pupiltask", "task", codes.TaskKey + task.Code(), "Start"},
			{"pupiltask", "task", "name=Ann start", "Hand it in"},
			{"pupiltask", "task-card", "hand-in", "Copy"},
			{"pupiltask", "", "another name=Ann start", "Is this you?"},
			{"journeystop", "task-stop", "me stop-1", "Coins 1"},
			{"pupiltask", "task-check", "take-3 next next check", "Question 1"},
		}},
		{"pair", 1280, 720, []screenVisit{
			{"pupiltask", "task", codes.TaskKey + task.Code() + " two", "What are your names?"},
			{"pupiltask", "task", "name=Ann partner=Bob start", "Ann and Bob, you have"},
			{"pupiltask", "task-card", "stop-1 take-3 next next another everyone", "Everyone in one code"},
		}},
	}
}

const allWords = `document.getElementById("controls").textContent`

// topKind gives the kind of the last bookmark in the page's history, in angle brackets.
const topKind = `"<" + lastone.place().split(" ").at(-1).split("?")[0] + ">"`

// pressOnce gives "true" once the game has answered a press with another screen, or has changed the control or taken it away.
const pressOnce = `new Promise((resolve) => {
	const state = () => document.querySelector("#controls h1").textContent + %[1]s?.textContent + %[1]s?.ariaPressed;
	const { caughtUp } = lastone, before = window.beforePress ??= state();
	const answer = () => resolve(state() !== before && delete window.beforePress);
	if (state() !== before) return answer();
	lastone.caughtUp = (count) => { (lastone.caughtUp = caughtUp)(count); answer() };
	%[1]s.click();
})`

// steps does a visit's steps in turn.
func (p *page) steps(words string) {
	p.t.Helper()
	for word := range strings.FieldsSeq(words) {
		p.step(word)
	}
}

// step does one of a visit's steps.
func (p *page) step(word string) {
	p.t.Helper()
	if strings.ContainsAny(word[:1], "?#") {
		p.follow(p.host.URL + subPath + word)
		p.awaitPicture()
		return
	}
	if slug, isStar := strings.CutPrefix(word, "+"); isStar {
		p.eval(fmt.Sprintf(`localStorage["lastone/progress.txt"] =
			(localStorage["lastone/progress.txt"] ?? "lastone-progress 2\nend\n").replace("end\n", "stars %s 1\nend\n")`, slug))
		return
	}
	id, text, typed := strings.Cut(word, "=")
	target := control(id)
	if start, open := strings.CutSuffix(id, "*"); open {
		target = fmt.Sprintf(`document.querySelector("[data-id^=%s]")`, start)
	}
	p.awaitValue(target+" ? 'offered' : "+allWords, "offered")
	if typed {
		p.eval(target + ".focus()")
		p.insert(text)
		return
	}
	p.awaitValue(fmt.Sprintf(pressOnce, target), "true") // some screens ignore what comes in their first moment
}

func TestAxePassesEveryScreen(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	for _, o := range browserRuns() {
		t.Run(o.name, func(t *testing.T) {
			t.Parallel()
			p := newPage(t).beforeLoad(instantSpeed)
			// Axe reads only the HTML, so the canvas can have few pixels.
			p.do(chromedp.EmulateViewport(o.width, o.height, chromedp.EmulateScale(0.5)))
			for _, s := range o.visits {
				p.steps(s.steps)
				p.awaitValue(allWords, s.words)
				if s.kind != "" {
					p.awaitValue(topKind, "<"+s.kind+">")
				}
				p.audit(axe, fmt.Sprintf("%s, after %.40q", s.folder, s.steps))
			}
		})
	}
}

func TestAxeVisitsEveryKindAndFolderOfScreens(t *testing.T) {
	t.Parallel()
	visited := []string{"tablecontrol", "starter"} // which have no screens
	kinds := map[string]bool{}
	for _, o := range browserRuns() {
		for _, s := range o.visits {
			visited, kinds[s.kind] = append(visited, s.folder), true
		}
	}
	for kind := range scenes.Screens() {
		if !kinds[string(kind)] {
			t.Errorf("no run visits a screen of the kind %q", kind)
		}
	}
	for _, folder := range must.Get(os.ReadDir("../../../scenes/internal"))(t) {
		if !slices.Contains(visited, folder.Name()) {
			t.Errorf("no run visits a screen of %s", folder.Name())
		}
	}
}

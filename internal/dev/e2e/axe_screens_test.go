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
	"lastone/internal/dev/must"
	"lastone/internal/dev/pupils"
)

// A sight is a screen from a folder of scenes/internal, which is known by some of its words.
// The way there is a list of controls to press. An address, which starts with ? or #, is a fresh visit,
// and id=text is typed into a field.
type sight struct{ folder, way, words string }

// An outing is made in one browser, from one sight to the next.
type outing struct {
	name          string
	width, height int64
	sights        []sight
}

func outings() []outing {
	task := classroom.Task{ID: 7, Title: "Traps", Stops: []int{1}, Check: classroom.Topics()[0]}
	var class []string
	for _, work := range pupils.Class(task, 8) {
		class = append(class, work.Code())
	}
	return []outing{
		{"menu", 1280, 720, []sight{
			{"menu", "?", "Never take the last pebble"},
			{"help", "help", "Rules and keys"},
			{"languages", "back language", "Español"},
			{"preferences", "back settings", "Volume"},
			{"preferences", "keys", "Restore"},
			{"screen", "back erase", "Erase"},
			{"setup", "keep back game-coins", "Start"},
			{"setup", "back game-dice", "Start"},
			{"screen", "faces-enter", "OK"},
		}},
		{"journey", 1280, 720, []sight{
			{"journeymap", "? lessons", "The Tower"},
			{"daily", "back daily", "Puzzle 1 of 5"},
			{"players", "back players", "Who is playing?"},
			{"players", "add answer=Ann accept change", "Ann"},
		}},
		{"coins", 1280, 720, []sight{
			{"play", "?game=coins&first=you", "21 coins left"},
			{"play", "?game=coins&pile=3,4,5&first=you", "Pile C"},
		}},
		{"dice", 1280, 720, []sight{
			{"play", "?game=dice&dice=4,8&computers=1", "d8"},
			{"play", "?game=dice&faces=1&start=2&players=Ann,Bob", "Roll for Ann"},
			{"review", "auto review", "Review"},
		}},
		{"bomb", 1280, 720, []sight{
			{"play", "?game=bomb&pile=3", "Take three"},
			{"play", "take-3", "Play again"},
			{"review", "review", "Review"},
			{"replay", "back replay", "Replay"},
			{"sharing", "share", "Copy"},
			{"records", "? records", "Bomb Box"},
			{"screen", "open", "Open a game"},
		}},
		{"phone", 390, 844, []sight{
			{"menu", "?lang=ar", "العربية"},
			{"screen", "?game=bomb&lang=en more", "Settings"},
		}},
		{"lessons", 390, 844, []sight{
			{"journeystop", "?lesson=6", "Lesson 6"},
			{"journeystop", "?lesson=1", "Lesson 1"},
			{"journeystop", "take-3", "Winner"},
			{"journeystop", "next", "star"},
		}},
		{"teacher", 1280, 720, []sight{
			{"teachers", "? teachers", "Set a task"},
			{"printing", "sheets", "Print"},
			{"teachers", "back set-task", "Hints"},
			{"teachers", "stops", "Choose stops"},
			{"teachers", "done check", "The coins rule"},
			{"teachers", "back make", "QR code"},
			{"teachers", "? teachers hand-ins", "Add hand-ins"},
			{"grownup", "pasted=" + task.Code() + "," + strings.Join(class, ",") + " add", "Choose a code"},
			{"report", "skip", "Has the rule"},
			{"report", "pupil-1", "right in the check"},
		}},
		{"pupil", 1280, 720, []sight{
			{"pupiltask", classroom.TaskKey + task.Code(), "Start"},
			{"pupiltask", "name=Ann start", "Hand it in"},
			{"pupiltask", "hand-in", "Copy"},
			{"pupiltask", "another name=Ann start", "Is this you?"},
			{"pupiltask", "me stop-1 take-3 next next check", "Question 1"},
		}},
	}
}

const allWords = `document.getElementById("controls").textContent`

// pressOnce gives "true" once the game has answered a press with another screen, or has taken the control away.
const pressOnce = `new Promise((resolve) => {
	const state = () => document.querySelector("#controls h1").textContent + %[1]s?.textContent;
	const { caughtUp } = lastone, before = window.beforePress ??= state();
	const answer = () => resolve(state() !== before && delete window.beforePress);
	if (state() !== before) return answer();
	lastone.caughtUp = (count) => { (lastone.caughtUp = caughtUp)(count); answer() };
	%[1]s.click();
})`

// step does one word of a way.
func (p *page) step(word string) {
	p.t.Helper()
	if strings.ContainsAny(word[:1], "?#") {
		p.do(chromedp.Navigate("about:blank"))
		p.open(word).awaitPicture()
		return
	}
	id, text, typed := strings.Cut(word, "=")
	p.awaitValue(control(id)+" ? 'offered' : "+allWords, "offered")
	if typed {
		p.eval(control(id) + ".focus()")
		p.insert(text)
		return
	}
	p.awaitValue(fmt.Sprintf(pressOnce, control(id)), "true") // some screens ignore what comes in their first moment
}

func TestAxePassesEveryScreen(t *testing.T) {
	axe := axeSource(t)
	for _, o := range outings() {
		t.Run(o.name, func(t *testing.T) {
			p := newPage(t).beforeLoad(instantSpeed)
			// Axe reads only the HTML, so the canvas can have few pixels.
			p.do(chromedp.EmulateViewport(o.width, o.height, chromedp.EmulateScale(0.5)))
			for _, s := range o.sights {
				for word := range strings.FieldsSeq(s.way) {
					p.step(word)
				}
				p.awaitValue(allWords, s.words)
				p.audit(axe, fmt.Sprintf("%s, after %.40q", s.folder, s.way))
			}
		})
	}
}

func TestAxeVisitsEveryFolderOfScreens(t *testing.T) {
	visited := []string{"tablecontrol", "starter"} // which have no screens
	for _, o := range outings() {
		for _, s := range o.sights {
			visited = append(visited, s.folder)
		}
	}
	for _, folder := range must.Get(os.ReadDir("../../../scenes/internal"))(t) {
		if !slices.Contains(visited, folder.Name()) {
			t.Errorf("no outing sees a screen of %s", folder.Name())
		}
	}
}

//go:build linux

package e2e

import (
	"encoding/csv"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/dev/chromium"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/pupils"
	"lastone/internal/ideas"
)

// scan reads the QR code on the screen, as a phone's camera would.
func (p *page) scan(key string) (link string) {
	p.t.Helper()
	file := filepath.Join(p.t.TempDir(), "screen.png")
	awaitText(p.t, func() string {
		must.Succeed(p.t, os.WriteFile(file, []byte(p.picture()), 0o600))
		// It fails until the code has faded in.
		read, _ := exec.CommandContext(p.t.Context(), "zbarimg", "-q", "--raw", "--nodbus", "-Sdisable", "-Sqrcode.enable",
			file).Output()
		link = strings.TrimSpace(string(read))
		return link
	}, p.host.URL+subPath+key, 1)
	return link
}

// typeCode taps the grown-up's code once the keypad asks for it in some words.
func (p *page) typeCode(words string) {
	p.t.Helper()
	p.awaitValue(allWords, words)
	for _, digit := range "2580" {
		p.tap("digit-" + string(digit))
	}
}

const instantSpeed = `if (location.host)
	localStorage["lastone/preferences.txt"] ??= "lastone-settings 2\nspeed instant\nend\n"`

// paste gives a field some lines as the clipboard would.
func (p *page) paste(id, text string) {
	p.middle(id)
	p.eval(fmt.Sprintf(`{ then(done) {
		const field = %s, clipboardData = new DataTransfer();
		clipboardData.setData("text", %q);
		field.focus();
		done(field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true })));
	} }`, control(id), text))
}

func (p *page) awaitWords(all ...string) {
	p.t.Helper()
	for _, words := range all {
		p.awaitValue(allWords, words)
	}
}

// A school has a website, a calendar, and a browser profile for each device.
type school struct {
	t        *testing.T
	host     *host
	profiles string
	week     int // from 1
}

// calendar sets a page's clock going from a morning in November.
const calendar = `{
	const ahead = new Date(2026, 10, %d, 10) - Date.now();
	Date = class extends Date {
		constructor(...given) { super(...(given.length ? given : [Date.now()])) }
		static now() { return super.now() + ahead }
	};
}`

// uses says what is done on each device, by its name.
type uses map[string]func(p *page)

// use runs some devices at once, and closes their browsers afterwards.
func (s *school) use(devices uses) {
	var lesson sync.WaitGroup
	for device, use := range devices {
		lesson.Go(func() {
			s.t.Run(fmt.Sprint("week ", s.week, " ", device), func(t *testing.T) {
				p := newPage(t, chromedp.UserDataDir(filepath.Join(s.profiles, device)))
				p.host = s.host
				use(p.beforeLoad(instantSpeed).beforeLoad(fmt.Sprintf(calendar, 7*s.week-4)))
				p.awaitValue(offlineReady, "activated")
				must.Succeed(t, chromedp.Cancel(p.tab)) // in good order, so that the profile is written
			})
		})
	}
	lesson.Wait()
	if s.t.Failed() {
		s.t.FailNow()
	}
}

// A pupil, or a pair, plays by an idea.
type pupil struct {
	name, partner    string
	idea             ideas.Idea
	returns, reloads bool
}

// doTask goes from the question of the name to that question for the next pupil.
func (c pupil) doTask(p *page) {
	p.middle("name")
	p.act("textbox", "Your name", "focus")
	p.insert(c.name)
	if c.partner != "" {
		p.steps("two partner=" + c.partner)
	}
	p.step("start")
	if c.returns {
		p.step("me")
	}

	// The unfinished card tells the test which numbers this pupil has.
	p.step("hand-in")
	begun := must.Get(classroom.ParseHandIn(p.scan(codes.HandInKey)))(p.t)
	try := pupils.Do(begun.Task, c.idea, c.name, begun.Seed).LatestTry()
	p.step("back")
	for place, stop := range begun.Task.Stops {
		p.step(fmt.Sprint("stop-", place+1))
		if stop == 1 {
			p.steps("take-3 next next")
			continue
		}
		p.tryStop()
	}
	p.step("check")
	for i, question := range try.Questions {
		heading := fmt.Sprint("Question ", i+1)
		p.awaitScreen(heading)
		if c.reloads && i == 2 {
			p.do(chromedp.Reload())
			p.awaitScreen(heading)
		}
		p.tapPast(heading, fmt.Sprint("take-", question.Answer.Take))
	}
	p.tapPast("fine to get it wrong", "ready")
	p.tapPast("A new rule", "take-1")
	p.step("hand-in")
	if card := p.scan(codes.HandInKey); len(card) >= 400 {
		p.t.Errorf("the hand-in has %d characters", len(card))
	}
	p.step("another")
	if words := p.eval(allWords); strings.Contains(words, "That was the last one") {
		p.t.Errorf("the next pupil is shown %s", words)
	}
}

// tryStop gives one answer and leaves, which is enough for the check to open.
func (p *page) tryStop() {
	p.t.Helper()
	const answer = `document.querySelector("[data-id=take-1], [data-id=number-0]")?.dataset.id`
	p.awaitValue(answer, "-")
	id, before := p.eval(answer), p.eval(allWords)
	awaitText(p.t, func() string {
		if p.eval(allWords) != before {
			return "answered"
		}
		if time.Since(p.lastPressAt) > time.Second {
			p.tap(id)
		}
		return before
	}, "answered", 1)
	p.step("back")
}

// shareTablet has pupils do a task in turn, and reads the one code that holds all their work.
func (p *page) shareTablet(link string, turns ...pupil) (handIns string) {
	p.follow(link)
	for _, c := range turns {
		c.doTask(p)
	}
	p.step("everyone")
	p.awaitWords("Everyone in one code")
	return p.scan(codes.HandInKey)
}

// setTask sets the class the first stop and a check, from For teachers.
func (p *page) setTask(title string) (link string) {
	p.step("set-task")
	p.act("textbox", "Title", "focus")
	p.insert(title)
	p.awaitValue(control("class")+".ariaValueText", "Class 4B")
	for _, id := range []string{"stops", "clear", "stop-1", "done", "make"} {
		p.tap(id)
	}
	return p.scan(codes.TaskKey)
}

func (p *page) chooseCode() {
	p.t.Helper()
	p.typeCode("Choose a code")
	p.typeCode("same code again")
}

const askingForCode = "This is for grown-ups"

func (p *page) wantNoName() {
	p.t.Helper()
	p.awaitFrames()
	page := p.eval(`document.body.textContent + document.title + location.href + JSON.stringify(history.state)`)
	for _, name := range []string{"Ann", "Bob", "Cyrus", "Sam", "SAM", "Thomas", "Tommy", "Zoë"} {
		if strings.Contains(page, name) {
			p.t.Errorf("%s is named in %s", name, page)
		}
	}
}

func TestBrowserTakesAClassThroughThreeWeeks(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, chromium.Program(), "zbarimg")
	s := &school{t: t, host: newHost(t, newSite(t)), profiles: t.TempDir()}
	for _, week := range []func(){s.meetTheClass, s.beatAnIdea, s.collectByPhone} {
		s.week++
		week()
	}
}

func (s *school) meetTheClass() {
	var link, first, second string
	s.use(uses{"laptop": func(p *page) {
		p.steps("? teachers classes")
		p.chooseCode()
		p.step("new-class")
		p.act("textbox", "Name of the class", "focus")
		p.insert("Class 4B")
		p.paste("names", "First name\r\nAnn\r\nBob\r\nCyrus\r\nSam\r\nThomas\r\nZoë\r\n")
		p.awaitWords("Names read: 6")
		p.steps("keep back")
		link = p.setTask("Tuesday’s traps")
		p.wantNoName()
	}})
	s.use(uses{
		"wide tablet": func(p *page) {
			first = p.shareTablet(link,
				pupil{name: "Ann", partner: "Bob", idea: ideas.HasTheRule}, pupil{name: "SAM ", idea: ideas.TakesTheMost})
		},
		"narrow tablet": func(p *page) {
			second = p.asPhone().shareTablet(link,
				pupil{name: "Tommy", idea: ideas.MakesARound, reloads: true}, pupil{name: "Cyrus", idea: ideas.TakesTheMost})
		},
	})
	s.use(uses{"laptop": func(p *page) {
		p.steps("? teachers hand-ins")
		p.act("textbox", "Paste hand-ins", "focus")
		p.insert("Ann: done! " + first + ".")
		p.step("add")
		p.await("Added 2 hand-ins")
		p.follow(second)
		p.typeCode(askingForCode)
		p.awaitScreen("Tuesday’s traps")
		p.awaitWords("4 of 6 handed in", "Missing: Thomas, Zoë", "1 name to match")
		p.steps("place stray-1")
		p.awaitWords("Who is “Tommy”?")
		p.press("Thomas")
		p.awaitWords("Counts for: Thomas")
		p.step("back")
		p.awaitWords("5 of 6 handed in", "Missing: Zoë",
			"Ann + Bob. Has the rule", "Thomas. Nearly", "Sam. Needs help", "Cyrus. Needs help")
	}})
}

func (s *school) beatAnIdea() {
	var game, followUp, handIns string
	s.use(uses{"laptop": func(p *page) {
		p.steps("? teachers classes")
		p.typeCode(askingForCode)
		p.step("class-1")
		p.awaitWords("Takes the most: 2 pupils")
		p.step("follow-1")
		followUp = p.scan(codes.TaskKey)
		p.eval(`String(lastone.say("Added from Sam"))`) // as a hand-in's notice leaves in the screen reader's log
		p.steps("back beat-1")
		p.awaitWords("Robot took 3")
		p.wantNoName()
		p.step("vote-1")
		p.tap("vote-2-five")
		p.awaitWords("Take 2: 5 hands")
		p.keys("V")
		p.awaitWords("First: 5")
		p.step("vote-2")
		p.tap("vote-1-five")
		p.awaitWords("Take 1: 5 hands")
		p.step("play")
		p.awaitWords("Class took 1", "3 left.")
		p.step("tablets")
		game = p.scan("?")
		const front, chooser = "Play the vote", "Play with the class"
		for _, move := range []struct {
			by    int
			words string
		}{{-1, front}, {-1, chooser}, {-1, "Three small games"}, {1, chooser}, {1, front}} {
			p.traverse(move.by)
			p.awaitWords(move.words)
			p.wantNoName()
		}
	}})
	s.use(uses{
		"wide tablet": func(p *page) {
			handIns = p.shareTablet(followUp, pupil{name: "Sam", idea: ideas.HasTheRule, returns: true})
		},
		"narrow tablet": func(p *page) {
			p.asPhone().follow(game)
			p.press("Cyrus")
			p.awaitWords("3 coins left")
		},
	})
	s.use(uses{"laptop": func(p *page) {
		p.follow(handIns)
		p.typeCode(askingForCode)
		p.awaitWords("1 of 2 handed in", "Missing: Cyrus", "Sam. Has the rule")
	}})
}

func (s *school) collectByPhone() {
	var link, first, second, file string
	s.use(uses{"laptop": func(p *page) {
		p.steps("? teachers")
		link = p.setTask("Last traps")
	}})
	s.host.down.Store(true)
	s.use(uses{
		"wide tablet": func(p *page) { first = p.shareTablet(link, pupil{name: "zoë", idea: ideas.TakesTheMost}) },
		"narrow tablet": func(p *page) {
			second = p.asPhone().shareTablet(link, pupil{name: "Tommy", idea: ideas.HasTheRule, returns: true})
		},
	})
	s.host.down.Store(false)
	s.use(uses{"phone": func(p *page) {
		saved := p.asPhone().downloads()
		for _, handIns := range []string{first, second} {
			p.follow(handIns)
			p.await("Added 1 hand-in")
		}
		p.steps("? teachers teachers-file")
		p.chooseCode()
		p.awaitWords("Hand-ins: 2")
		p.tapPast("No file saved yet", "save")
		p.awaitWords("Last saved", "17 Nov")
		awaitText(p.t, func() string { file = saved(".txt"); return file }, "\nend", 1)
	}})
	s.use(uses{"laptop": func(p *page) {
		saved := p.downloads()
		p.step("?")
		p.dropFile("teacher.txt", []byte(file))
		p.typeCode(askingForCode)
		p.awaitWords("Added from the file", "Hand-ins: 2")
		p.step("?")
		p.dropFile("teacher.txt", []byte(file))
		p.typeCode(askingForCode)
		p.awaitWords("Nothing new", "Hand-ins: 7")

		p.steps("? teachers classes")
		p.typeCode(askingForCode)
		p.step("class-1")
		p.awaitWords("2 of 6 handed in “Last traps”", "Missing: Ann, Bob, Cyrus, Sam")
		p.awaitValue(control("export")+`.getAttribute("aria-disabled") !== "true"`, "true") // the older tasks are marked
		p.keys("E")
		awaitText(p.t, func() string { return saved(".csv") }, "Zoë", 1)
		p.wantProgress(must.Get(csv.NewReader(strings.NewReader(strings.TrimPrefix(saved(".csv"), "\ufeff"))).ReadAll())(p.t))
	}})
}

// wantProgress compares the grid on the screen, and its export, with what the three weeks should leave.
func (p *page) wantProgress(exported [][]string) {
	const rule, pair, help = "Has the rule", "Has the rule · Worked as a pair", "Needs help"
	const nothing, notSet = "Nothing handed in", "Not set this task"
	want := [][]string{
		{"Name", "Tuesday’s traps · 3 Nov 2026", "Again: The coins rule · 10 Nov 2026", "Last traps · 17 Nov 2026"},
		{"Ann", pair, notSet, nothing},
		{"Bob", pair, notSet, nothing},
		{"Cyrus", help, nothing, nothing},
		{"Sam", help, rule, nothing},
		{"Thomas", "Nearly", notSet, rule},
		{"Zoë", nothing, notSet, help},
	}
	if !slices.EqualFunc(exported, want, func(got, row []string) bool { return slices.Equal(got[:len(got)-1], row) }) {
		p.t.Fatalf("the export is %q", exported)
	}
	for _, row := range want[1:] {
		for i := 1; i < len(row); i++ {
			p.awaitWords(row[0] + ". " + want[0][i] + ". " + row[i])
		}
	}
}

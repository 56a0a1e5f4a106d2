//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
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

// tapPast taps a control until some words have gone. A screen ignores what comes in its first moment.
func (p *page) tapPast(words, id string) {
	p.t.Helper()
	shown := fmt.Sprintf(`document.getElementById("controls").textContent.includes(%q)`, words)
	p.awaitValue(shown, "true")
	p.tap(id)
	awaitText(p.t, func() string {
		still := p.eval(shown)
		if still == "true" && time.Since(p.lastPressAt) > 3*time.Second {
			p.tap(id)
		}
		return still
	}, "false", 1)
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

// visit runs someone's time at a browser of their own, which is closed afterwards.
func (h *host) visit(t *testing.T, name, profile string, use func(p *page)) {
	if !t.Run(name, func(t *testing.T) {
		p := newPage(t, chromedp.UserDataDir(profile))
		p.host = h
		use(p.beforeLoad(instantSpeed))
		must.Succeed(t, chromedp.Cancel(p.tab)) // in good order, so that the profile is written
	}) {
		t.FailNow()
	}
}

// A pupil plays by an idea.
type pupil struct {
	name             string
	idea             ideas.Idea
	reloads, offline bool
	standing         string
}

func (c pupil) doTask(p *page, link string) (handIn string) {
	if c.offline {
		p.open("").awaitValue(offlineReady, "activated")
		p.do(chromedp.Navigate("about:blank"))
		p.host.Close()
	}
	p.do(chromedp.Navigate(link))
	p.act("textbox", "Your name", "focus")
	p.insert(c.name)
	p.tap("start")

	// The unfinished card tells the test which numbers this pupil has.
	p.tap("hand-in")
	begun := must.Get(classroom.ParseHandIn(p.scan(codes.HandInKey)))(p.t)
	try := pupils.Do(begun.Task, c.idea, c.name, begun.Seed).LatestTry()
	p.tap("back")
	p.tap("stop-1")
	p.tap("take-3")
	p.tapPast("See your stars", "next")
	p.tapPast("Back to your task", "next")
	p.tap("check")
	for i, question := range try.Questions {
		heading := fmt.Sprint("Question ", i+1)
		p.awaitScreen(heading)
		if c.reloads && i == 2 {
			p.do(chromedp.Reload())
			p.awaitScreen(heading)
		}
		p.tapPast(heading, fmt.Sprint("take-", question.Answer.Take))
	}
	p.tapPast("cannot count against you", "ready")
	p.tapPast("A new rule", "take-1")
	p.tap("hand-in")
	return p.scan(codes.HandInKey)
}

func TestBrowserTakesATaskRoundAClass(t *testing.T) {
	t.Parallel()
	prerequisite.Programs(t, chromium.Program(), "zbarimg")
	school, teacher := newHost(t, newSite(t)), t.TempDir()
	var link string
	school.visit(t, "the teacher sets it", teacher, func(p *page) {
		p.open("").press("For teachers")
		p.press("Set a task")
		p.act("textbox", "Title", "focus")
		p.insert("Tuesday’s traps")
		for _, id := range []string{"hints", "stops", "clear", "stop-1", "done", "make"} {
			p.tap(id)
		}
		link = p.scan(codes.TaskKey)
		p.awaitValue(offlineReady, "activated") // the network does not come back
	})

	class := []pupil{
		{name: "Ann", idea: ideas.HasTheRule, standing: "Has the rule"},
		{name: "Bob", idea: ideas.MakesARound, reloads: true, standing: "Nearly"},
		{name: "Cy", idea: ideas.TakesTheMost, offline: true, standing: "Needs help"},
	}
	var handIns []string
	for _, c := range class {
		school.visit(t, c.name, t.TempDir(), func(p *page) {
			if c.reloads {
				p.asPhone()
			}
			handIn := c.doTask(p, link)
			handIns = append(handIns, handIn)
			if len(handIn) >= 400 {
				p.t.Errorf("the hand-in has %d characters", len(handIn))
			}
		})
	}

	school.visit(t, "the teacher reads it", teacher, func(p *page) {
		p.open("").press("For teachers")
		p.press("Add hand-ins")
		p.act("textbox", "Paste hand-ins", "focus")
		p.insert("Ann: " + handIns[0] + "\nBob: done! " + handIns[1] + ".")
		p.tap("add")
		p.typeCode("Choose a code")
		p.typeCode("same code again")
		p.awaitScreen("Tuesday’s traps")
		p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(handIns[2]))
		p.typeCode("This is for grown-ups")
		p.awaitScreen("Tuesday’s traps")
		for _, c := range class {
			p.find("button", c.name+". "+c.standing)
		}
	})
}

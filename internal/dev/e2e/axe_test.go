//go:build linux

package e2e

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"lastone/internal/dev/chromium"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
)

func axeSource(t *testing.T) string {
	prerequisite.Programs(t, chromium.Program(), "npm")
	script, err := shared.axe()
	if err != nil {
		prerequisite.Lacks(t, err.Error())
	}
	return string(script)
}

// runAxe applies axe's usual rules, which are WCAG's levels A and AA and its own best practices.
const runAxe = `axe.run({ resultTypes: ["violations"] })
	.then(({ violations }) => violations.flatMap(({ id, nodes }) =>
		nodes.map((node) => id + ": " + node.html + "\n" + node.failureSummary + "\n")).join(""))`

// violations gives what axe finds wrong with the page as it is now, or why it could not look.
func (p *page) violations(axe string) string {
	p.t.Helper()
	if p.eval("typeof axe") == "undefined" {
		must.Get(chromedp.Run(p.tab, chromedp.Evaluate[bool](axe+"\n;true")))(p.t)
	}
	return p.eval(runAxe)
}

func (p *page) audit(axe, name string) {
	p.t.Helper()
	if found := p.violations(axe); found != "" {
		p.t.Errorf("%s:\n%s", name, found)
	}
}

func TestAxeSeesAControlThatHasLostItsName(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	p := newPage(t).open("")
	p.awaitPicture()
	p.eval(`document.getElementById("controls").append(document.querySelector("#controls button").cloneNode())`)
	if found := p.violations(axe); !strings.HasPrefix(found, "button-name: ") {
		t.Errorf("axe found %q", found)
	}
}

func (p *page) awaitPicture() {
	p.t.Helper()
	p.awaitValue(`performance.getEntriesByName("first-picture").length > 0`, "true")
}

func TestAxePassesTheLoadingPage(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	p := newPage(t).beforeLoad(`fetch = () => new Promise(() => {})`).open("")
	p.find("progressbar", "")
	p.audit(axe, "loading")
	p.eval(`lastone.fail("download", "no network")`)
	p.find("button", "Try again")
	p.audit(axe, "a failed download")
}

func TestAxePassesWhatOnlyTheSingleFileShows(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	p := openSingle(t, "")
	p.audit(axe, "the menu")
	for _, steps := range []string{"teachers single", "back pages", "back set-task make"} {
		p.steps(steps)
		p.audit(axe, steps)
	}
}

func TestAxePassesTheTeachersPages(t *testing.T) {
	t.Parallel()
	axe := axeSource(t)
	p, audited := newPage(t), 0
	for name := range newSite(t) {
		if strings.HasPrefix(name, "teach/") && strings.HasSuffix(name, ".html") {
			p.open(name).audit(axe, name)
			audited++
		}
	}
	if audited == 0 {
		t.Error("the site has no pages for teachers")
	}
}

//go:build linux

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	cdppage "github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"lastone/internal/dev/chromium"
	"lastone/internal/dev/must"
	"lastone/internal/dev/prerequisite"
)

// A page is a tab on a host. Its test fails on a console error or an outside request.
type page struct {
	t    *testing.T
	tab  context.Context //nolint:containedctx // chromedp's handle on a tab
	host *host

	lastPress   string
	lastPressAt time.Time

	mu     sync.Mutex
	faults []string
	absent string // a file that the host is meant to lack
}

// newPage opens a blank tab. Options give it a browser of its own.
func newPage(t *testing.T, options ...chromedp.ExecAllocatorOption) *page {
	prerequisite.Programs(t, chromium.Program())
	p := &page{t: t, host: newHost(t, newSite(t))}
	tab, stop := newTab(t, options)
	p.tab = tab
	t.Cleanup(func() {
		stop()
		p.mu.Lock()
		defer p.mu.Unlock()
		for _, fault := range p.faults {
			t.Error(fault)
		}
	})
	console, requests := chromedp.Console(tab), chromedp.Events(tab, network.RequestWillBeSent)
	go console(func(message chromedp.ConsoleMessage, err error) bool {
		if err == nil && (message.Type == "error" || message.IsException()) {
			p.fault("console: " + message.Text + " " + message.URL)
		}
		return err == nil
	})
	go func() {
		for request, err := range requests {
			if err != nil {
				return
			}
			if address := request.Request.URL; strings.HasPrefix(address, "http") &&
				!strings.HasPrefix(address, p.host.URL+subPath) {
				p.fault("outside request: " + address)
			}
		}
	}()
	if !prerequisite.Exhaustive {
		p.beforeLoad(fewFrames)
	}
	return p.beforeLoad(watchHistory)
}

func (p *page) fault(text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.absent == "" || !strings.Contains(text, p.absent) {
		p.faults = append(p.faults, text)
	}
}

func (p *page) lacks(file string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.absent = file
}

func (p *page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must.Succeed(p.t, chromedp.Do(p.tab, actions...))
}

func (p *page) open(query string) *page {
	p.t.Helper()
	p.awaitHistory()
	p.do(chromedp.Navigate(p.host.URL + subPath + query))
	return p
}

// follow opens a link afresh, as a camera does with what it has scanned.
func (p *page) follow(link string) {
	p.t.Helper()
	p.awaitHistory()
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(link))
}

// beforeLoad runs a script in each new document, ahead of the page's own.
func (p *page) beforeLoad(script string) *page {
	must.Get(chromedp.Call(p.tab, cdppage.AddScriptToEvaluateOnNewDocument,
		cdppage.AddScriptToEvaluateOnNewDocumentParams{Source: script}))(p.t)
	return p
}

// eval gives an expression's value as text, after awaiting it.
func (p *page) eval(expression string) string {
	text, err := chromedp.Run(p.tab,
		chromedp.Evaluate[string]("(async () => {"+betweenFrames+"return String(await ("+expression+"))})()",
			chromedp.EvalAwaitPromise))
	if err != nil {
		return err.Error()
	}
	return text
}

func (p *page) awaitValue(expression, text string) {
	p.t.Helper()
	awaitText(p.t, func() string { return p.eval(expression) }, text, 1)
}

func (p *page) await(text string) {
	p.t.Helper()
	p.awaitValue(`[...document.querySelector("[role=log]").children].map((line) => line.textContent).join("\n")`, text)
}

func (p *page) keys(names ...string) {
	p.t.Helper()
	for _, name := range names {
		keys := map[string]string{
			"space": " ", "Return": kb.Enter, "Escape": kb.Escape, "Tab": kb.Tab,
			"Right": kb.ArrowRight, "Down": kb.ArrowDown,
		}
		if key, named := keys[name]; named {
			name = key
		}
		p.pace(name, func() { p.do(chromedp.KeyEvent(name)) })
	}
}

func (p *page) picture() string {
	return string(must.Get(chromedp.Run(p.tab, chromedp.CaptureScreenshot()))(p.t))
}

func control(id string) string { return fmt.Sprintf(`document.querySelector("[data-id=%s]")`, id) }

// middle waits for a control that the loading page does not cover, and gives the point at its middle.
func (p *page) middle(id string) *input.TouchPoint {
	p.t.Helper()
	p.awaitValue(control(id)+` !== null && !document.getElementById("loading")`, "true")
	var box struct{ X, Y, Width, Height float64 }
	must.Succeed(p.t, json.Unmarshal([]byte(p.eval("JSON.stringify("+control(id)+".getBoundingClientRect())")), &box))
	return &input.TouchPoint{X: box.X + box.Width/2, Y: box.Y + box.Height/2}
}

func (p *page) touch(phase input.DispatchTouchEventType, fingers ...*input.TouchPoint) {
	p.t.Helper()
	event := input.DispatchTouchEventParams{Type: phase, TouchPoints: append([]*input.TouchPoint{}, fingers...)}
	must.Get(chromedp.Call(p.tab, input.DispatchTouchEvent, event))(p.t)
}

// tapAt is a touch that begins and ends at once.
func (p *page) tapAt(spot *input.TouchPoint) {
	p.t.Helper()
	p.touch("touchStart", spot)
	p.touch("touchEnd")
}

func (p *page) tap(id string) {
	p.t.Helper()
	p.pace("tap", func() { p.tapAt(p.middle(id)) })
}

func (p *page) asPhone() *page { return p.asPhoneAtScale(1) }

func (p *page) asPhoneAtScale(scale float64) *page {
	p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateScale(scale), chromedp.EmulateMobile, chromedp.EmulateTouch))
	return p
}

// awaitScreen waits for the screen with some heading.
func (p *page) awaitScreen(heading string) {
	p.t.Helper()
	p.awaitValue(`"<" + document.querySelector("#controls h1")?.textContent`, "<"+heading)
}

// embed publishes school.html, a long page with the game in a frame, and opens it.
func (p *page) embed(query string) *page {
	p.t.Helper()
	files := newSite(p.t)
	files["school.html"] = []byte(`<!doctype html><link rel=icon href="data:,"><body style="height: 3000px">` +
		`<a href=#a>before</a><iframe src="./` + query + `" width=700 height=400></iframe><a href=#b>after</a>`)
	p.host.publish(p.t, files)
	return p.open("school.html")
}

// find waits for a node of the accessibility tree whose name begins with some text.
func (p *page) find(role, name string) (found *accessibility.Node) {
	p.t.Helper()
	word := func(value *accessibility.Value) (text string) {
		if value != nil {
			_ = json.Unmarshal(value.Value, &text) // other kinds of value are no names
		}
		return text
	}
	want := "\n" + role + ": " + name
	awaitText(p.t, func() (listing string) {
		tree, _ := chromedp.Call(p.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{})
		for _, node := range tree.Nodes {
			if line := "\n" + word(node.Role) + ": " + word(node.Name); !node.Ignored {
				listing += line
				if found == nil && strings.HasPrefix(line, want) {
					found = node
				}
			}
		}
		return listing
	}, want, 1)
	return found
}

// act does to a node of the accessibility tree what a screen reader would.
func (p *page) act(role, name, method string) {
	p.t.Helper()
	element := must.Get(chromedp.Call(p.tab, dom.ResolveNode,
		dom.ResolveNodeParams{BackendNodeID: p.find(role, name).BackendDOMNodeID}))(p.t)
	must.Get(chromedp.Call(p.tab, runtime.CallFunctionOn, runtime.CallFunctionOnParams{
		ObjectID: element.Object.ObjectID, FunctionDeclaration: "function () { this." + method + "() }",
	}))(p.t)
}

func (p *page) press(name string) {
	p.t.Helper()
	p.act("button", name, "click")
}

func (p *page) insert(text string) {
	must.Get(chromedp.Call(p.tab, input.InsertText, input.InsertTextParams{Text: text}))(p.t)
}

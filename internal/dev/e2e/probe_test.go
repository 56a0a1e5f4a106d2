//go:build linux

package e2e

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
)

// probeScript has a page tell its host what it shows. So any browser can be watched just as people run it:
// under WebDriver, WebKit keeps nothing on disk, and Debian has no driver for Firefox.
const probeScript = `{
	const faults = [], pointer = { x: 0, y: 0 }, complain = console.error;
	console.error = (...words) => { faults.push(words.join(" ")); complain(...words) };
	addEventListener("error", (event) => faults.push(event.message ?? "cannot load " + event.target.outerHTML), true);
	addEventListener("unhandledrejection", (event) => faults.push("unhandled: " + event.reason));
	addEventListener("securitypolicyviolation", (event) => faults.push("against " + event.violatedDirective));
	addEventListener("resize", () => pointer.known = false);
	addEventListener("mousemove", (event) => Object.assign(pointer,
		{ x: event.screenX - event.clientX, y: event.screenY - event.clientY, known: true }), true);
	const text = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent).join("\n");
	const middle = (element) => {
		const box = element.getBoundingClientRect();
		return { x: Math.round(pointer.x + box.x + box.width / 2), y: Math.round(pointer.y + box.y + box.height / 2) };
	};
	// In a frame that has paused, the log is ahead of the controls.
	const tell = () => window.lastone?.isPaused() ? setTimeout(tell, 10) : fetch("/state", { method: "POST", body: JSON.stringify({
		loadedAt: performance.timeOrigin, faults, focused: document.hasFocus(),
		painted: performance.getEntriesByName("first-picture").length > 0,
		heading: text("#controls h1"), words: text("#loading p, #log > *"),
		controls: Object.fromEntries([...document.querySelectorAll("#controls > button")]
			.filter(() => pointer.known).map((button) => [button.dataset.id, middle(button)])),
	}) }).catch(() => {}).then(() => setTimeout(tell, 100));
	tell();
}`

// A pageState is what a page showed at one moment.
type pageState struct {
	LoadedAt         float64 // tells a page from the one before it
	Focused, Painted bool
	Heading, Words   string
	Controls         map[string]struct{ X, Y int } // their middles on the display, once the pointer has moved
	Faults           []string
}

// A probe is a host whose page reports back. Its test fails on any error in the page.
type probe struct {
	*httptest.Server
	mu     sync.Mutex
	latest pageState
	faults map[string]bool
}

func newProbe(t *testing.T) *probe {
	files := newSite(t)
	files["probe.js"] = []byte(probeScript)
	files["index.html"] = bytes.Replace(files["index.html"], []byte("<title>"),
		[]byte(`<script src="probe.js"></script><title>`), 1)
	p := &probe{faults: map[string]bool{}}
	routes := http.NewServeMux()
	routes.Handle(subPath, newHost(t, files).Config.Handler)
	routes.HandleFunc("POST /state", p.receive)
	p.Server = httptest.NewServer(routes)
	t.Cleanup(func() {
		p.Close()
		for _, fault := range slices.Sorted(maps.Keys(p.faults)) {
			t.Error("in the page: " + fault)
		}
	})
	return p
}

func (p *probe) receive(_ http.ResponseWriter, r *http.Request) {
	var seen pageState
	if json.NewDecoder(r.Body).Decode(&seen) != nil {
		return // the page was closed while it sent this
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, fault := range seen.Faults {
		p.faults[fault] = true
	}
	if seen.LoadedAt >= p.latest.LoadedAt {
		p.latest = seen
	}
}

func (p *probe) seen() pageState {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.latest
}

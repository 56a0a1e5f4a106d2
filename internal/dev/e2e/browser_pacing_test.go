//go:build linux

package e2e

import "testing"

// watchFirstPicture notes whether the game had drawn by the time that the page said so.
const watchFirstPicture = `{
	const gl = WebGL2RenderingContext.prototype, draw = gl.drawElements, mark = performance.mark.bind(performance);
	window.draws = 0;
	gl.drawElements = function (...args) { draws++; draw.apply(this, args); };
	performance.mark = (name) => { window.drawnAtMark ??= draws > 0; return mark(name); };
}`

// pressWhilePaused has the game pause wherever it can, and presses Down in its twentieth pause.
const pressWhilePaused = `(() => {
	const pause = lastone.pause;
	let pauses = 0;
	lastone.overdue = () => pauses < 20;
	lastone.pause = (resume) => pause(() => {
		if (++pauses === 20) {
			document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
		}
		resume();
	});
})()`

func TestBrowserHasItsThreadWhileTheGamePaints(t *testing.T) {
	t.Parallel()
	p := newPage(t).beforeLoad(watchFirstPicture).open("")
	p.awaitValue(`window.drawnAtMark`, "true")
	p.awaitFrames()
	p.eval(pressWhilePaused)
	p.keys("l")
	p.awaitValue(control("island-2")+`.getAttribute("aria-pressed")`, "true")
}

func TestBrowserDrawsOneSampleForEachPixel(t *testing.T) {
	t.Parallel()
	p := newPage(t).open("")
	p.awaitValue(`document.querySelector("canvas").getContext("webgl2").getContextAttributes().antialias`, "false")
}

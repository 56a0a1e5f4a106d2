package scenes

import (
	"reflect"

	"github.com/hajimehoshi/ebiten/v2"

	"lastone/internal/gfx/geom"
	"lastone/internal/gfx/pixels"
	"lastone/internal/platform"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// Layout is never called, since there is a LayoutF.
func (a *app) Layout(w, h int) (int, int) {
	wide, high := a.LayoutF(float64(w), float64(h))
	return int(wide), int(high)
}

// LayoutF makes the picture as large as the window is in real pixels.
func (a *app) LayoutF(w, h float64) (float64, float64) {
	display := a.host.Measure(w, h)
	if display != a.display {
		if display.Touch != a.display.Touch {
			a.router.touch = display.Touch
		}
		a.display, a.changed = display, true
		a.shell.State().FocusOn(a.shell.State().Focus)
	}
	return float64(a.display.Pixels.X), float64(a.display.Pixels.Y)
}

func (a *app) view() ui.View {
	d := a.display
	w, h := float64(d.Pixels.X)-d.Insets[1]-d.Insets[3], float64(d.Pixels.Y)-d.Insets[0]-d.Insets[2]
	enlargement := [...]float64{1, 1.3, 1.8, 2.6}[a.library.Settings().TextSize]
	zoom, layout := ui.Fit(w/d.Scale, h/d.Scale, enlargement, d.Touch)
	scale := d.Scale * zoom
	seen := geom.Rect{X: d.Insets[3] / scale, Y: d.Insets[0] / scale, W: layout.X, H: h / scale}
	return ui.View{
		CanSpeak: d.CanSpeak,
		Size:     d.Pixels, Scale: scale,
		Seen: seen, Safe: geom.Rect{X: seen.X, Y: seen.Y - a.shell.State().Pan, W: layout.X, H: layout.Y},
		Words: a.shell.Words, Shortcuts: a.library.Settings().Shortcuts,
		Theme: ui.NewTheme(a.library.Settings().HighContrast), Keys: &a.library.Settings().Keys,
		Touch: a.router.touch, ReducedMotion: a.reducedMotion() || a.library.Settings().Speed == settings.Instant, Now: a.shell.Now,
	}
}

// describe has the scene fill the frame, if anything has changed.
func (a *app) describe() {
	if !a.changed {
		return
	}
	pixels.GiveWay()
	pan := a.shell.State().Pan
	a.layOut(0)
	noticeRoom := a.shell.NoticeRoom(&a.frame)
	if noticeRoom > 0 {
		a.shell.State().Pan = pan // the taller view may have cut it short
		if noticeRoom != a.noticeRoom || len(a.events) > 0 && a.events[0].Kind == input.Press {
			a.shell.State().FocusOn(a.shell.State().Focus)
		}
		a.layOut(noticeRoom)
	}
	a.noticeRoom = noticeRoom
	a.frame.DrawPanBar()
	a.shell.DrawNotice(&a.frame, noticeRoom)
	a.router.guard.See(&a.frame)
	a.changed, a.unshown = false, true
	pixels.GiveWay()
	a.expose()
}

func (a *app) layOut(noticeRoom float64) {
	for range 4 { // finding the focus, then revealing it, each need another look
		a.frame.Reset(a.view().Below(noticeRoom), a.shell.State())
		a.shell.Top().View(&a.frame)
		changed := a.frame.Settle()
		if !changed {
			return
		}
	}
}

// expose gives the host the controls and the place in the history, if they have changed.
func (a *app) expose() {
	a.described = a.frame.Describe(a.described[:0])
	page := platform.Page{Nodes: a.described, Focus: a.shell.State().Focus, Scale: a.frame.Scale}
	page.Place, page.Depth = a.history.currentPlace()
	page.Above, page.Below = a.frame.CanScroll()
	page.NamesPupils = a.navigator.namesPupils()
	if n := a.frame.FindCommand(input.Share); n != nil && n.Copies {
		page.CopyKey = input.Key(n.Key)
	}
	if !reflect.DeepEqual(page, a.exposed) {
		a.exposed, a.described = page, a.exposed.Nodes
		a.host.Expose(page)
	}
}

// Draw leaves a still picture alone, so that Ebitengine does not present it again.
func (a *app) Draw(window *ebiten.Image) {
	defer a.recoverPanic()
	if a.frame.State != nil && (a.unshown || !a.frame.Shows(window)) {
		a.frame.Show(window)
		a.unshown = false
	}
}

// DrawFinalScreen copies the picture pixel for pixel, where the default would
// blur it at a fractional scale. Fades, flashes and shakes ride along for free.
func (a *app) DrawFinalScreen(window ebiten.FinalScreen, picture *ebiten.Image, _ ebiten.GeoM) {
	light := float32(1 + a.frame.Flash)
	if !a.frame.ReducedMotion {
		light *= float32(a.fade.light())
	}
	options := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy}
	options.ColorScale.Scale(light, light, light, 1)
	options.GeoM.Translate(float64(a.frame.Pixels(a.frame.Shake.X)), float64(a.frame.Pixels(a.frame.Shake.Y)))
	window.DrawImage(picture, &options)
}

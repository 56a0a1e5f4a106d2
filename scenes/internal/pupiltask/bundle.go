package pupiltask

import (
	"fmt"
	"slices"
	"time"

	"lastone/internal/classroom"
	"lastone/internal/codes"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// everyoneKey marks the bookmark of a card that is a Bundle.
const everyoneKey = "everyone"

// Bundle is the card that hands in all the work on this device. Any pupil can open it, so it shows only names.
type Bundle struct {
	screen.Static
	list    *Screen
	handIns classroom.Bundle
	// due is the place of a hand-in in the part on show. Turning the device divides the parts anew, and skips nobody.
	due int
}

// gather reads everyone's work again.
func (s *Screen) gather() { s.everyone = s.Library.EveryonesWork(s.task) }

func (s *Screen) offersBundle() bool { return s.trial == nil && len(s.everyone) > 0 }

// othersHaveWorked reports whether the bundle holds more than the pupil's own card.
func (s *Screen) othersHaveWorked() bool {
	return s.offersBundle() && (len(s.everyone) > 1 || s.work.Size() == 0)
}

func (s *Screen) bundleAction() ui.Button {
	return ui.Button{ID: "everyone", Label: lang.T("task.everyone"), Do: func() { s.openBundle(0) }}
}

func (s *Screen) openBundle(due int) (opened bool) {
	s.gather()
	if !s.offersBundle() {
		return false
	}
	handIns := slices.Clone(s.everyone)
	slices.SortStableFunc(handIns, func(a, b classroom.HandIn) int { return s.shell.Words.CompareNames(a.Label(), b.Label()) })
	s.shell.Push(&Bundle{list: s, handIns: handIns, due: min(due, len(handIns)-1)})
	return true
}

// Bookmark implements screen.Bookmarker.
func (b *Bundle) Bookmark() screen.Bookmark {
	return CardKind.Bookmark().WithNumber(everyoneKey, b.due)
}

func (b *Bundle) link(code string) string { return b.list.shell.Link(codes.HandInKey, code) }

// save names the file after a seed, so that those of several devices can lie in one folder.
func (b *Bundle) save() {
	s := b.list
	name := fmt.Sprintf("lastone-hand-ins-%s-%08x.txt", s.Device.Today().Format(time.DateOnly), b.handIns[0].Seed)
	s.Device.SaveFile(name, s.task.Code()+"\n"+b.handIns.Code()+"\n")
}

func (b *Bundle) actions() []ui.Button {
	s, label := b.list, lang.T("task.copy-link")
	if s.shell.Site() == "" {
		label = lang.T("task.copy-code")
	}
	return []ui.Button{
		s.shell.BackAction(),
		{ID: "copy", Label: label, Command: input.Share, Copies: true, Do: func() { s.Device.CopyText(b.link(b.handIns.Code())) }},
		{ID: "save", Label: lang.T("players.save"), Do: b.save},
	}
}

// A paging is a bundle's parts at one size, and which is on show.
type paging struct {
	parts []classroom.BundlePart
	place int
}

func (b *Bundle) paging(f *ui.Frame, side float64) paging {
	type division struct {
		bundle  *Bundle
		letters int
	}
	parts := ui.Memo(f, division{b, f.QRRoom(side, b.link(""))}, func(d division) []classroom.BundlePart {
		return d.bundle.handIns.Parts(d.letters)
	})
	return paging{parts, slices.IndexFunc(parts, func(part classroom.BundlePart) bool { return b.due < part.To })}
}

func (p paging) heading() lang.Text {
	if len(p.parts) == 1 {
		return lang.T("task.bundle-whole")
	}
	return lang.T("task.bundle-part").Int("number", p.place+1).Int("all", len(p.parts))
}

func (b *Bundle) names(part classroom.BundlePart) []lang.Text {
	return lang.Each(b.handIns[part.From:part.To], func(h classroom.HandIn) lang.Text { return lang.Raw(h.Label()) })
}

func (b *Bundle) buttons(p paging) []ui.Button {
	shell := b.list.shell
	turn := func(by int) func() {
		return func() {
			to := paging{p.parts, p.place + by}
			b.due = to.parts[to.place].From
			shell.ResetState()
			shell.Speak(lang.Labelled(to.heading(), lang.List(b.names(to.parts[to.place])...)))
		}
	}
	next := ui.Button{ID: "next", Label: lang.T("stopview.next"), Command: input.Confirm, Default: true, Do: turn(1)}
	if p.place == len(p.parts)-1 {
		next.Label, next.Do = lang.T("task.done"), shell.Back
	}
	if len(p.parts) == 1 {
		return []ui.Button{next}
	}
	return []ui.Button{{ID: "previous", Label: lang.T("task.bundle-previous"), Disabled: p.place == 0, Do: turn(-1)}, next}
}

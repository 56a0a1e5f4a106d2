// Package teachersfile is the screen on which a teacher's file is saved and opened.
package teachersfile

import (
	"fmt"
	"time"

	"lastone/internal/backup"
	"lastone/internal/library"
	"lastone/scenes/internal/screen"
)

// Kind is the screen's bookmark.
const Kind screen.Kind = "teachers-file"

// Device is the part of the host that tells the time, and saves and picks files.
type Device interface {
	Now() float64
	Today() time.Time
	SaveFile(name, text string)
	PickFiles(several bool)
}

// Screen says what is on the device and how old its backup is.
type Screen struct {
	shell   *screen.Shell
	library *library.Library
	device  Device

	gathering *library.Gathering
	held      *backup.Writer // the last complete gathering, or nil
	wantsSave bool           // Save was pressed, and waits for the gathering
	saving    saving
	opening   opening
}

// A saving is of the files that hold one state of the device. Nearly always there is one.
type saving struct {
	of      backup.Fingerprint
	saved   int    // how many the host has saved
	awaited string // the name of the one that it has been given
	parts   int
}

// New returns the screen.
func New(shell *screen.Shell, lib *library.Library, device Device) *Screen {
	lib.TeachersFileSaved() // the first call reads the store, which drawing must not
	s := &Screen{shell: shell, library: lib, device: device, gathering: lib.GatherTeachersFile()}
	s.Update(0)
	return s
}

// NamesPupils implements screen.Private. The file that it saves names them all.
func (*Screen) NamesPupils() {}

// Bookmark implements screen.Bookmarker.
func (*Screen) Bookmark() screen.Bookmark { return Kind.Bookmark() }

// Update implements screen.Scene. It works for a part of a frame.
func (s *Screen) Update(float64) (changed bool) {
	const slice = 0.010
	for start := s.device.Now(); s.device.Now()-start < slice; changed = true {
		worked := s.step()
		if !worked {
			break
		}
	}
	return changed
}

func (s *Screen) step() (worked bool) {
	switch {
	case s.opening.busy():
		s.mergeStep()
	case s.gathering.Stale():
		s.gathering = s.library.GatherTeachersFile()
	case !s.gathering.Done():
		s.gathering.Step()
	case s.held != &s.gathering.File:
		s.held = &s.gathering.File
		if s.saving.of != s.held.Fingerprint {
			s.saving = saving{of: s.held.Fingerprint, parts: s.held.Parts()}
		}
	case s.wantsSave:
		s.wantsSave = false
		s.saveNextPart()
	default:
		return false
	}
	return true
}

// save acts within the press if it can, since a browser may refuse a later download.
func (s *Screen) save() {
	s.wantsSave = true
	s.Update(0)
}

// saveNextPart saves one file for each press, since a browser may drop a second download in silence.
func (s *Screen) saveNextPart() {
	if s.saving.parts == 0 {
		return
	}
	name, part := "lastone-teacher-"+s.device.Today().Format(time.DateOnly), s.saving.saved+1
	if s.saving.parts > 1 {
		name += fmt.Sprintf("-%d-of-%d", part, s.saving.parts)
	}
	s.saving.awaited = name + ".txt"
	s.device.SaveFile(s.saving.awaited, s.held.Text(part))
}

// Saved is told the name of a file that the host has saved. Only that makes the device count as backed up.
func (s *Screen) Saved(name string) {
	if name == "" || name != s.saving.awaited {
		return
	}
	s.saving.awaited, s.saving.saved = "", (s.saving.saved+1)%s.saving.parts
	if s.saving.saved == 0 {
		s.library.NoteTeachersFileSaved(s.device.Today(), s.saving.of)
	}
}

// leave finishes what is being opened, so that Back leaves no half of a file.
func (s *Screen) leave() {
	interrupted := s.opening.busy()
	for s.opening.busy() {
		s.mergeStep()
	}
	if interrupted && s.opening.troubles != nil {
		return
	}
	s.shell.Back()
}

package scenes

import (
	"lastone/internal/progress"
	"lastone/scenes/internal/classes"
	"lastone/scenes/internal/daily"
	"lastone/scenes/internal/front"
	"lastone/scenes/internal/help"
	"lastone/scenes/internal/journeymap"
	"lastone/scenes/internal/journeystop"
	"lastone/scenes/internal/languages"
	"lastone/scenes/internal/notebook"
	"lastone/scenes/internal/play"
	"lastone/scenes/internal/players"
	"lastone/scenes/internal/practice"
	"lastone/scenes/internal/preferences"
	"lastone/scenes/internal/printing"
	"lastone/scenes/internal/pupiltask"
	"lastone/scenes/internal/records"
	"lastone/scenes/internal/replay"
	"lastone/scenes/internal/report"
	"lastone/scenes/internal/review"
	"lastone/scenes/internal/screen"
	"lastone/scenes/internal/setup"
	"lastone/scenes/internal/sharing"
	"lastone/scenes/internal/tablecontrol"
	"lastone/scenes/internal/teachers"
	"lastone/scenes/internal/teachersfile"
	"lastone/scenes/internal/term"
	"lastone/scenes/internal/tournament"
	"lastone/scenes/internal/turns"
)

// A ScreenEntry says how one kind of screen is opened from its bookmark.
type ScreenEntry struct {
	open       opener
	duringTask bool // it may open while a pupil is doing a task
	hasMarks   bool // its bookmark holds the numbers that the player has marked under the board
}

// An opener pushes a screen over the top one, and reports whether it could.
type opener func(nav *navigator, b screen.Bookmark) (opened bool)

// Screens is the table of every screen that has a bookmark. A reload and the browser's Forward open screens through
// it, and the tour and the accessibility test fail for a kind in it that they do not visit.
func Screens() map[screen.Kind]ScreenEntry {
	return map[screen.Kind]ScreenEntry{
		setup.Kind:        {open: always((*navigator).reopenSetup)},
		setup.NumbersKind: {open: over((*setup.Screen).OpenNumbers)},
		play.Kind:         {open: (*navigator).reopenGame, hasMarks: true},
		replay.Kind:       {open: ofGameBeneath((*navigator).reopenReplay)},
		replay.SharedKind: {open: (*navigator).reopenShared},
		review.Kind:       {open: ofGameBeneath((*navigator).reopenReview)},
		review.StoryKind:  {open: ofGameBeneath((*navigator).reopenReview)},
		sharing.Kind:      {open: ofGameBeneath((*navigator).reopenShare)},

		turns.Kind:        {open: (*navigator).reopenTurn, hasMarks: true},
		turns.SeatingKind: {open: (*navigator).reopenSeating},
		turns.WaysKind:    {open: restoredBy((*turns.Screen).ReopenWays)},
		turns.ListKind:    {open: plain((*navigator).openTurnList)},

		journeymap.Kind:  {open: always((*navigator).reopenMap)},
		journeystop.Kind: {open: always((*navigator).reopenStop), hasMarks: true},

		daily.Kind:         {open: always((*navigator).reopenDaily), hasMarks: true},
		daily.CalendarKind: {open: restoredBy((*daily.Screen).OpenCalendar)},
		practice.Kind:      {open: always((*navigator).openPractice)},
		practice.SlipsKind: {open: always((*navigator).openPractice)},

		notebook.Kind:            {open: always((*navigator).reopenNotebook)},
		notebook.CardKind:        {open: restoredBy((*notebook.Screen).ReopenCard)},
		notebook.CertificateKind: {open: (*navigator).reopenCertificate},

		records.Kind:         {open: always((*navigator).reopenRecords)},
		records.GamePageKind: {open: restoredBy((*records.Screen).ReopenGamePage)},
		records.CodeKind:     {open: always((*navigator).reopenCodePrompt)},
		players.Kind:         {open: plain((*navigator).Players)},

		teachers.Kind:        {open: plain((*navigator).Teachers)},
		teachers.FormKind:    {open: always((*navigator).reopenTaskForm)},
		teachers.StopsKind:   {open: over((*teachers.Form).OpenStops)},
		teachers.TopicsKind:  {open: over((*teachers.Form).OpenTopics)},
		teachers.LinkKind:    {open: (*navigator).reopenTaskLink},
		teachers.HandInsKind: {open: plain((*navigator).HandInForm)},
		printing.Kind:        {open: always((*navigator).reopenSheets)},
		tournament.Kind:      {open: always((*navigator).openTournament)},
		front.ChooserKind:    {open: always((*navigator).reopenChooser)},
		front.Kind:           {open: restoredBy((*front.Chooser).Reopen)},
		front.TabletsKind:    {open: over((*front.Screen).OpenTablets)},

		report.Kind:          {open: (*navigator).reopenReport},
		classes.Kind:         {open: pastKeypad(plain((*navigator).Classes))},
		classes.NewKind:      {open: pastKeypad(plain((*navigator).newClass))},
		classes.EditKind:     {open: pastKeypad(ofBookmarkedClass((*navigator).EditClass))},
		classes.PlaceKind:    {open: pastKeypad(ofBookmarkedClass((*navigator).PlaceNames))},
		classes.GiveKind:     {open: pastKeypad((*navigator).reopenGiving)},
		term.Kind:            {open: pastKeypad((*navigator).reopenTerm)},
		tournament.ClassKind: {open: pastKeypad(always((*navigator).openClassTournament))},
		teachersfile.Kind:    {open: pastKeypad(plain((*navigator).TeachersFile))},

		pupiltask.Kind:      {open: (*navigator).reopenTask, duringTask: true},
		pupiltask.StopKind:  {open: (*navigator).reopenTask, duringTask: true, hasMarks: true},
		pupiltask.CheckKind: {open: (*navigator).reopenTask, duringTask: true, hasMarks: true},
		pupiltask.CardKind:  {open: (*navigator).reopenTask, duringTask: true},

		preferences.Kind: {open: plain((*navigator).reopenSettings), duringTask: true},
		languages.Kind:   {open: plain((*navigator).Languages), duringTask: true},
		help.Kind:        {open: plain((*navigator).Help), duringTask: true},
	}
}

// reopen opens the screen of a bookmark, and reports whether it could.
func (nav *navigator) reopen(b screen.Bookmark) bool {
	entry, known := Screens()[b.Kind]
	if !known || nav.currentTask() != nil && !entry.duringTask {
		return false
	}
	opened := entry.open(nav, b)
	if opened && entry.hasMarks {
		tablecontrol.RestoreMarks(nav.shell.Top(), b)
	}
	return opened
}

// always is the opener of a screen that opens from any bookmark of its kind.
func always(open func(*navigator, screen.Bookmark)) opener {
	return func(nav *navigator, b screen.Bookmark) bool {
		open(nav, b)
		return true
	}
}

// plain is the opener of a screen whose bookmark holds no values.
func plain(open func(*navigator)) opener {
	return always(func(nav *navigator, _ screen.Bookmark) { open(nav) })
}

// restoredBy is the opener of a screen that its parent opens from the bookmark. It fails unless that parent is on top.
func restoredBy[Parent screen.Scene](open func(Parent, screen.Bookmark) bool) opener {
	return func(nav *navigator, b screen.Bookmark) bool {
		parent, onTop := nav.shell.Top().(Parent)
		return onTop && open(parent, b)
	}
}

// over is restoredBy for a screen whose bookmark holds no values.
func over[Parent screen.Scene](open func(Parent)) opener {
	return restoredBy(func(parent Parent, _ screen.Bookmark) bool {
		open(parent)
		return true
	})
}

func (nav *navigator) reopenSetup(b screen.Bookmark) {
	nav.shell.Push(setup.Reopen(nav.shell, nav.starter, nav.library, b))
}

func (nav *navigator) reopenGame(b screen.Bookmark) bool {
	game, err := nav.library.Load(progress.GameID(b.Values.Get("id")))
	if err == nil {
		nav.starter.Show(game)
	}
	return err == nil
}

func (nav *navigator) reopenMap(b screen.Bookmark) { nav.mapAt(journeymap.BookmarkedStop(b)) }

func (nav *navigator) reopenStop(b screen.Bookmark) {
	nav.shell.Push(journeystop.Reopen(nav.shell, journeystop.OnJourney(nav.shell, nav.library), b))
}

func (nav *navigator) reopenNotebook(b screen.Bookmark) {
	nav.shell.Push(notebook.Reopen(nav.notebookServices(), b))
}

func (nav *navigator) reopenCertificate(screen.Bookmark) bool {
	return notebook.OpenCertificate(nav.notebookServices())
}

func (nav *navigator) reopenDaily(b screen.Bookmark) {
	nav.shell.Push(daily.Reopen(nav.dailyServices(), b))
}

func (nav *navigator) reopenRecords(b screen.Bookmark) {
	list := nav.records()
	list.Restore(b)
	nav.shell.Push(list)
}

func (nav *navigator) reopenSheets(b screen.Bookmark) {
	chooser := nav.sheets()
	chooser.Restore(b)
	nav.shell.Push(chooser)
}

func (nav *navigator) reopenSettings() {
	playing, ok := nav.shell.Top().(*play.Screen)
	nav.Settings(ok && playing.Match.Notes.HintsOff)
}

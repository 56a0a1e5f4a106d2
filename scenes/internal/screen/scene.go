// Package screen is what all screens share: the stack, ways to answer the player, and the layout of a page.
package screen

import (
	"lastone/engine"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/internal/robots"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
)

// A Scene is one screen. Only the top one of the stack is updated and seen.
type Scene interface {
	// Update lets seconds pass, and reports whether the picture has changed.
	Update(elapsed float64) bool
	// View describes the scene. It changes nothing, and may be called any number of times.
	View(f *ui.Frame)
}

// An Interceptor sees key presses and taps before the controls do, and may use them up.
type Interceptor interface {
	Intercept(event input.Event, command input.Command) bool
}

// A RulesHolder is a scene about one game. The help shows its house rules.
type RulesHolder interface {
	HouseRules() engine.Rules
}

// A Private scene names pupils. It opens only behind the grown-up's code, and never lies under the front of the room.
type Private interface {
	Scene
	NamesPupils()
}

// Static is embedded by scenes in which nothing moves by itself.
type Static struct{}

// Update implements Scene.
func (Static) Update(float64) bool { return false }

// A Navigator opens screens for other screens, so that none has to import another.
type Navigator interface {
	Setup(rules engine.Rules)
	Play(game *library.Game)
	Replay(match *engine.Match, origin library.Origin, from int)
	Shared(match *engine.Match)
	Review(match *engine.Match, origin library.Origin)
	Share(match *engine.Match)
	JourneyMap()
	Notebook()
	Certificate()
	Daily()
	Practice()
	MySlips()
	// PlayByLink begins a game for two whose turns travel as links.
	PlayByLink(rules engine.Rules)
	// ContinueByLink opens the one such game of a kind that is going, or else the list of them all.
	ContinueByLink(kind engine.Game)
	// TurnLink opens the turn in a text, or says what is wrong with it.
	TurnLink(text string)
	Teachers()
	ShareTask(task classroom.Task)
	Records()
	// CodePrompt asks for a code, a link or a file of any kind.
	CodePrompt()
	Players()
	Sheets()
	Report(task classroom.Task)
	// PupilWork opens the page of one row of a report, named by its classroom.Pupil.Name.
	PupilWork(task classroom.Task, label string)
	HandIns(text string)
	HandInForm()
	// ProposeTask opens Set a task, filled in with a task's stops and check.
	ProposeTask(task classroom.Task)
	// Front closes every screen that names a pupil, and opens the front of the room.
	Front(showing Showing)
	ChooseFront()
	// Classes and all that follow it here ask for the grown-up's code, unless a screen behind it is open.
	Classes()
	EditClass(id classbook.ClassID)
	PlaceNames(id classbook.ClassID)
	GiveToClass(task classroom.Task)
	Term(id classbook.ClassID)
	TeachersFile()

	Tournament()
	// AsGrownUp asks for the grown-up's code first, if the device has one.
	AsGrownUp(do func())
	ChangeCode()
	Settings(hintsOff bool)
	Help()
	Languages()
	Task(task classroom.Task)
	TaskLink(text string) (trouble lang.Text)
}

// Preferences are the settings, to be read, and a way to change them.
type Preferences interface {
	Settings() *settings.Settings
	ChangeSettings(edit func(*settings.Settings))
}

// A Shell holds the services that every screen is given. A screen that needs more takes it in its constructor.
type Shell struct {
	*Stack
	*Feedback
	Preferences
	RobotLines  robots.LineRotation // so that the robots say something else in each game of a visit
	Open        Navigator
	Narrator    Narrator
	Prizes      Prizes
	Slips       Slips
	PageAddress settings.Site // of the page that holds the game; empty unless that is on the web
	Single      bool          // the game runs from lastone.html
	HintsOff    bool          // a link or a flag has withheld them for this visit

	ReducedMotion bool // as in a ui.View, for a scene that would otherwise wait for an animation
}

// Refuse shakes a control.
func (s *Shell) Refuse(id input.ID) {
	s.State().Shake(id, s.Now)
	s.Play(sound.Refusal)
}

// PlainDigit is the digit of a key, unless the player has made that key a shortcut.
func PlainDigit(event input.Event, command input.Command) (digit int, ok bool) {
	digit, ok = event.Key.Digit()
	return digit, ok && (command == input.None || command.Takes() > 0)
}

// Cycle steps through the values from 0 to last, round and round.
func Cycle[T ~uint8 | ~int](value T, by int, last T) T {
	return T((int(value) + by + int(last) + 1) % (int(last) + 1))
}

package teachers

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"lastone/engine"
	"lastone/internal/check"
	"lastone/internal/classbook"
	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/taskwork"
	"lastone/internal/ui"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// Form is the screen on which a task is set. It opens with one that is ready to use.
type Form struct {
	screen.Static
	services Services
	sets     []classroom.Set
	journey  []journey.Stop
	captions map[int]lang.Text

	title    ui.Editor
	stops    []int
	hintsOff bool
	check    classroom.Topic
	picked   bool         // the teacher chose the check, so it no longer follows the stops
	rules    engine.Rules // of the check, if there is one
	language int          // 0 leaves it to each pupil; the rest count the languages
	class    classChoice
}

func (services Services) newForm() *Form {
	form := &Form{
		services: services, sets: classroom.Sets(), journey: journey.Stops(), captions: journey.Captions(),
		title: ui.Editor{Limit: classroom.TitleLength}, class: services.lastUsedClass(),
	}
	form.use(form.sets[0])
	return form
}

func (services Services) openForm() { services.Shell.Push(services.newForm()) }

// ReopenForm shows the form with the choices that a bookmark holds.
func (services Services) ReopenForm(b screen.Bookmark) {
	form, topics := services.newForm(), classroom.Topics()
	form.title.Set(b.Values.Get("title"))
	form.stops, form.hintsOff = nil, b.Values.Get("hints") == "false"
	form.language = b.Number("language", 0, len(lang.Supported()))
	for _, word := range b.Values["stop"] {
		number, _ := strconv.Atoi(word)
		form.addStop(number)
	}
	form.sortStops()
	form.class.restore(b)
	form.picked = b.Values.Has("picked")
	form.setCheck(topics[b.Number("check", 0, len(topics)-1)])
	services.Shell.Push(form)
}

// Propose shows the form filled in with a task's choices.
func (services Services) Propose(task classroom.Task) {
	form := services.newForm()
	form.title.Set(task.Title)
	form.stops, form.hintsOff = nil, task.HintsOff
	form.language = 1 + slices.IndexFunc(lang.Supported(), func(info lang.Info) bool { return info.Tag == task.Language })
	for _, number := range task.Stops {
		form.addStop(number)
	}
	form.sortStops()
	form.picked = task.Check != taskwork.TopicOf(form.stops)
	form.setCheck(task.Check)
	services.Shell.Push(form)
}

// addStop passes over a number that is repeated, unknown or one too many.
func (form *Form) addStop(number int) {
	if form.place(number) >= 0 && len(form.stops) < classroom.MostStops && !slices.Contains(form.stops, number) {
		form.stops = append(form.stops, number)
	}
}

// Bookmark implements screen.Bookmarker.
func (form *Form) Bookmark() screen.Bookmark {
	b := FormKind.Bookmark().With("title", form.title.Text()).With("hints", strconv.FormatBool(!form.hintsOff))
	for _, number := range form.stops {
		b.WithNumber("stop", number)
	}
	b = form.class.addTo(b)
	if form.picked {
		b = b.With("picked", "")
	}
	return b.WithNumber("language", form.language).WithNumber("check", slices.Index(classroom.Topics(), form.check))
}

func (form *Form) use(set classroom.Set) {
	form.stops, form.picked = slices.Clone(set.Stops), false
	form.sortStops()
	form.setCheck(set.Check)
}

// sortStops puts the stops in the Journey's order, in which each builds on the last.
func (form *Form) sortStops() {
	slices.SortFunc(form.stops, func(a, b int) int { return form.place(a) - form.place(b) })
}

// setStops has the check follow the stops, unless the teacher has picked it.
func (form *Form) setStops(stops []int) {
	form.stops = stops
	form.sortStops()
	if form.picked {
		form.setCheck(form.check) // the stops still choose among the topic's rules
	} else {
		form.setCheck(taskwork.TopicOf(stops))
	}
}

// setCheck works out the rule too. Each pupil has dice of their own, so those are an example.
func (form *Form) setCheck(topic classroom.Topic) {
	form.check = topic
	form.rules, _ = check.RulesFor(topic, taskwork.Taught(form.stops), 0)
}

// isSet reports whether the stops are those of a ready-made task.
func (form *Form) isSet(set classroom.Set) bool {
	return slices.Equal(slices.Sorted(slices.Values(set.Stops)), slices.Sorted(slices.Values(form.stops)))
}

func (form *Form) stop(number int) journey.Stop {
	if i := form.place(number); i >= 0 {
		return form.journey[i]
	}
	return journey.Stop{}
}

func (form *Form) place(number int) int {
	return slices.IndexFunc(form.journey, func(stop journey.Stop) bool { return stop.Number == number })
}

// usualTitle stands in for a title that was not typed.
func (form *Form) usualTitle() lang.Text {
	for _, set := range form.sets {
		if form.isSet(set) {
			return set.Name
		}
	}
	if form.check == classroom.NoCheck {
		return form.stop(form.stops[0]).Title
	}
	return form.check.Name()
}

func (form *Form) finish() {
	services := form.services
	if len(form.stops) == 0 {
		services.Shell.Refuse("make")
		services.Shell.Tell(lang.T("teachers.no-stops"))
		return
	}
	title := cmp.Or(strings.TrimSpace(form.title.Text()), services.Shell.Words.Say(form.usualTitle()))
	task := classroom.Task{
		ID: classroom.TaskID(rand.Uint32()), Title: usertext.Shorten(title, classroom.TitleLength),
		Stops: slices.Clone(form.stops), HintsOff: form.hintsOff, Check: form.check, Language: form.info().Tag,
	}
	services.Library.KeepTask(task)
	services.Library.DateTask(task.ID, services.Today())
	if class, chosen := form.class.chosen(); chosen {
		services.Library.Assign(class.ID, classbook.Assignment{Task: task.ID, Date: services.Today()})
	}
	services.Shell.Back()
	services.OpenLink(task)
	if services.Shell.Site() == "" && !services.Shell.Single { // whoever uses the file most likely has no site
		services.AskSite()
	}
}

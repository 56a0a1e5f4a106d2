package teachers

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"lastone/internal/classroom"
	"lastone/internal/journey"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// Form is the screen on which a task is set. It opens with one that is ready to use.
type Form struct {
	screen.Still
	desk    Desk
	sets    []classroom.Set
	journey []journey.Stop

	title    ui.Editor
	stops    []int
	hintsOff bool
	check    classroom.Topic
	language int // 0 leaves it to each pupil; the rest count the languages
}

func (d Desk) newForm() *Form {
	form := &Form{desk: d, sets: classroom.Sets(), journey: journey.All(), title: ui.Editor{Limit: classroom.TitleLength}}
	form.use(form.sets[0])
	return form
}

func (d Desk) openForm() { d.Shell.Push(d.newForm()) }

func (d Desk) reopenForm(b screen.Bookmark) {
	form, topics := d.newForm(), classroom.Topics()
	form.title.Set(b.Facts.Get("title"))
	form.stops, form.hintsOff = nil, b.Facts.Get("hints") == "false"
	form.check = topics[b.Number("check", 0, len(topics)-1)]
	form.language = b.Number("language", 0, len(lang.Supported()))
	for _, word := range b.Facts["stop"] {
		if number, _ := strconv.Atoi(word); !form.stop(number).Title.Empty() {
			form.add(number)
		}
	}
	d.Shell.Push(form)
}

// Bookmark implements screen.Landmark.
func (m *Form) Bookmark() screen.Bookmark {
	b := formKind.Mark().With("title", m.title.Text()).With("hints", strconv.FormatBool(!m.hintsOff))
	for _, number := range m.stops {
		b.WithNumber("stop", number)
	}
	return b.WithNumber("language", m.language).WithNumber("check", slices.Index(classroom.Topics(), m.check))
}

func (m *Form) use(set classroom.Set) { m.stops, m.check = slices.Clone(set.Stops), set.Check }

func (m *Form) stop(number int) journey.Stop {
	if i := m.place(number); i >= 0 {
		return m.journey[i]
	}
	return journey.Stop{}
}

func (m *Form) place(number int) int {
	return slices.IndexFunc(m.journey, func(stop journey.Stop) bool { return stop.Number == number })
}

// add reports whether there was room for a stop.
func (m *Form) add(number int) bool {
	if len(m.stops) >= classroom.MostStops {
		return false
	}
	m.stops = append(m.stops, number)
	return true
}

// usualTitle stands in for a title that was not typed.
func (m *Form) usualTitle() lang.Text {
	for _, set := range m.sets {
		if slices.Equal(set.Stops, m.stops) {
			return set.Name
		}
	}
	return m.check.Name()
}

func (m *Form) finish() {
	d := m.desk
	if len(m.stops) == 0 {
		d.Shell.Refuse("make")
		d.Shell.Tell(lang.T("teachers.no-stops"))
		return
	}
	title := cmp.Or(strings.TrimSpace(m.title.Text()), d.Shell.Words.Say(m.usualTitle()))
	task := classroom.Task{
		ID: classroom.TaskID(rand.Uint32()), Title: usertext.Shorten(title, classroom.TitleLength),
		Stops: slices.Clone(m.stops), HintsOff: m.hintsOff, Check: m.check, Language: m.info().Tag,
	}
	d.Library.KeepTask(task)
	d.Shell.Back()
	if d.OpenLink(task); d.Shell.Site() == "" {
		d.askSite()
	}
}

// View implements screen.Scene.
func (m *Form) View(f *ui.Frame) {
	c := m.desk.chrome(lang.T("teachers.set"))
	c.Width = pageWidth
	finish := ui.Button{ID: "make", Label: lang.T("teachers.make"), Do: m.finish}
	m.desk.Shell.Page(f, c, []ui.Button{finish}, func(column *ui.Column) {
		f.Field(column.Next(f.RowHeight()), 0, ui.Field{
			ID: "title", Label: lang.T("teachers.title"), Editor: &m.title,
			Placeholder: lang.T("teachers.title-example"),
		})
		right := beside(f, column)
		heading(f, column, lang.T("teachers.sets"))
		m.viewSets(f, column)
		heading(f, right, lang.T("teachers.what"))
		titles := lang.Each(m.stops, func(number int) lang.Text { return m.stop(number).Title })
		card(f, right, ui.Button{ID: "stops", Label: lang.T("teachers.choose"), Do: m.openStops},
			lang.Labelled(stopCount(len(m.stops)), lang.Details(titles...)))
		card(f, right, ui.Button{ID: "check", Label: lang.T("teachers.check"), Do: m.openTopics}, m.check.Name())
		f.Switch(right.Next(f.RowHeight()), "hints", lang.T("teachers.hints"), !m.hintsOff,
			func(on bool) { m.hintsOff = !on })
		f.Stepper(right.Next(f.RowHeight()), m.languageRow(f))
		column.Join(right)
	})
}

func (m *Form) info() lang.Info { return append([]lang.Info{{}}, lang.Supported()...)[m.language] }

func (m *Form) languageRow(f *ui.Frame) ui.Stepper {
	value := lang.Raw(m.info().Name).Or(lang.T("teachers.language-any"))
	if !f.Fonts.Has(m.info().Name) {
		value = m.info().Title()
	}
	return ui.Stepper{ID: "language", Label: lang.T("teachers.language"), Value: value, Adjust: func(by int) {
		m.language = screen.Cycle(m.language, by, len(lang.Supported()))
	}}
}

// viewSets takes two columns where they fit, so that the whole form is in view.
func (m *Form) viewSets(f *ui.Frame, column *ui.Column) {
	left := *column
	right := &left
	if left.View.W >= 350 {
		right = left.Split(0.48)
	}
	for i, set := range m.sets {
		side := &left
		if 2*i >= len(m.sets) {
			side = right
		}
		option(f, side, ui.Button{
			ID: input.ID("set-" + set.Word), Label: set.Name, On: slices.Equal(set.Stops, m.stops),
			Do: func() { m.use(set) },
		}, lang.Text{})
	}
	column.Join(&left)
	column.Join(right)
}

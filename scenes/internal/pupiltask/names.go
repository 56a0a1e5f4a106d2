package pupiltask

import (
	"strings"

	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/robots"
	"lastone/internal/talk"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
)

// A nameForm asks one pupil for their name, or two for theirs.
type nameForm struct {
	names  [2]ui.Editor
	forTwo bool
}

func newNameForm() nameForm {
	return nameForm{names: [2]ui.Editor{{Limit: usertext.NameLength}, {Limit: usertext.NameLength}}}
}

func nameID(place int) input.ID { return [2]input.ID{"name", "partner"}[place] }

// fields lists those that are asked for. Enter in the last one starts.
func (s *Screen) fields() []ui.Field {
	labels := []lang.Text{lang.T("task.name")}
	if s.form.forTwo {
		labels = append(labels, lang.T("task.partner"))
	}
	var fields []ui.Field
	for place, label := range labels {
		fields = append(fields, ui.Field{ID: nameID(place), Label: label, Placeholder: label, Editor: &s.form.names[place]})
	}
	fields[len(fields)-1].Do = s.start
	return fields
}

func (s *Screen) viewWelcome(f *ui.Frame) {
	f.Stage = ui.Stage{Step: -1, Caution: ui.Briefly}
	question, again, other := lang.T("task.ask-name"), lang.T("task.name-again"), lang.T("task.two")
	if s.form.forTwo {
		question, again, other = lang.T("task.ask-names"), lang.T("task.names-again"), lang.T("task.alone")
	}
	var buttons []ui.Button
	if s.offersBundle() {
		buttons = append(buttons, s.bundleAction())
	}
	s.shell.Page(f, s.layout(), buttons, func(column *ui.Column) {
		s.drawBanner(f, column, question, robots.Waiting)
		for _, field := range s.fields() {
			f.Field(column.Next(f.RowHeight()), 0, field)
		}
		row := column.Next(f.Pick(84, 72, 56))
		f.ButtonRow(&row, []ui.Button{
			{ID: "start", Label: lang.T("task.start"), Command: input.Confirm, Do: s.start},
			{ID: "two", Label: other, Do: s.switchForm},
		})()
		f.Note(column, lang.T("task.name-use"), again)
	})
}

// switchForm changes between one name and two, with the focus where the next name goes.
func (s *Screen) switchForm() {
	s.form.forTwo = !s.form.forTwo
	place := 0
	if s.form.forTwo && s.form.names[0].Text() != "" {
		place = 1
	}
	s.shell.State().FocusOn(nameID(place))
}

func (s *Screen) start() {
	var names []string
	for place, field := range s.fields() {
		var trouble lang.Text
		name, fits := progress.ParseName(field.Editor.Text())
		switch {
		case !fits:
			trouble = talk.Trouble(usertext.ErrTooLong)
		case name == "" && place > 0:
			trouble = lang.T("task.no-partner")
		case name == "":
			trouble = lang.T("task.no-name")
		case place > 0 && strings.EqualFold(name, names[0]):
			trouble = lang.T("players.name-taken").Raw("name", names[0])
		}
		if !trouble.Empty() {
			s.refuseName(place, trouble)
			return
		}
		names = append(names, name)
	}
	if s.trial != nil {
		s.enter(names)
	} else {
		s.identify(names, nil)
	}
}

func (s *Screen) refuseName(place int, why lang.Text) {
	s.shell.Refuse(nameID(place))
	s.shell.State().FocusOn(nameID(place))
	s.shell.Tell(why)
}

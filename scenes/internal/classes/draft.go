package classes

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

// A ListTaker is a screen on which whatever is pasted or dropped is a list of names.
type ListTaker interface {
	TakeList(text string)
}

// A draft shows the names that were read, for a new class or to join one, before any is kept.
type draft struct {
	page
	id       classbook.ClassID
	isNew    bool
	title    ui.Editor
	typed    ui.Editor
	names    []string
	faults   []classbook.Fault   // of each name
	readings []classbook.Reading // of the last paste, while its names are the last ones and untouched
	reading  int
	trouble  lang.Text
}

// newClass is a draft that a reload returns to, though empty.
type newClass struct{ *draft }

func (*newClass) Bookmark() screen.Bookmark { return NewKind.Bookmark() }

func (s Services) newDraft() *draft {
	return &draft{
		page: page{Services: s}, id: classbook.ClassID(rand.Uint32()), isNew: true, title: ui.Editor{Limit: classbook.NameLength},
	}
}

// OpenNew shows the form for a new class.
func (s Services) OpenNew() { s.newDraft().open() }

func (d *draft) open() {
	if d.isNew {
		d.Shell.Push(&newClass{d})
	} else {
		d.Shell.Push(d)
	}
}

func (d *draft) openWith(text string) {
	d.open()
	d.TakeList(text)
}

// TakeLines takes a paste of several lines whole, whichever field it was put in.
func (d *draft) TakeLines(text string) { d.TakeList(text) }

// TakeList implements ListTaker.
func (d *draft) TakeList(text string) {
	readings, err := classbook.ReadList(text)
	if err == nil && len(d.names)+len(readings[0].Names) > 2*classbook.MostPupils {
		err = classbook.ErrTooMany
	}
	if err != nil {
		d.refuse("names", listTrouble(err))
		return
	}
	d.readings, d.reading = readings, 0
	d.setNames(slices.Concat(d.names, readings[0].Names))
}

func listTrouble(err error) lang.Text {
	switch {
	case errors.Is(err, classbook.ErrTooMany):
		return tooMany()
	case errors.Is(err, classbook.ErrNotText):
		return lang.T("classes.not-text")
	case errors.Is(err, classbook.ErrCode):
		return lang.T("classes.is-code")
	}
	return lang.T("classes.no-names")
}

func (d *draft) refuse(id input.ID, trouble lang.Text) {
	d.trouble = trouble
	d.Shell.State().FocusOn(id)
	d.Shell.Refuse(id)
	d.Shell.Speak(trouble)
}

func (d *draft) listed() classbook.Class {
	class, _ := d.Library.Class(d.id)
	return class
}

func (d *draft) setNames(names []string) {
	d.names, d.faults, d.trouble = names, d.listed().Faults(names), lang.Text{}
	_, fault := d.firstFault()
	d.Shell.Speak(fault.Or(d.count()))
}

func (d *draft) count() lang.Text {
	return lang.Labelled(lang.T("classes.read"), lang.Number(len(d.names)))
}

func (d *draft) firstFault() (place int, text lang.Text) {
	place = slices.IndexFunc(d.faults, func(fault classbook.Fault) bool { return fault != classbook.Sound })
	if place >= 0 {
		text = faultText(d.faults[place], d.names[place])
	}
	return place, text
}

func (d *draft) readTyped() {
	before := len(d.names)
	d.TakeList(d.typed.Text())
	if len(d.names) > before {
		d.typed.Set("")
	}
}

// earlier is the names that came before the last paste.
func (d *draft) earlier() []string { return d.names[:len(d.names)-len(d.readings[d.reading].Names)] }

func (d *draft) stepReading(by int) {
	earlier := d.earlier()
	d.reading = screen.Cycle(d.reading, by, len(d.readings)-1)
	d.setNames(slices.Concat(earlier, d.readings[d.reading].Names))
}

func (d *draft) restoreLeftOut() {
	reading := d.readings[d.reading]
	d.setNames(slices.Concat(d.earlier(), reading.LeftOut, reading.Names))
	d.readings = nil
}

func (d *draft) dropRepeats() {
	var names []string
	for i, name := range d.names {
		if d.faults[i] != classbook.Repeated {
			names = append(names, name)
		}
	}
	d.readings = nil
	d.setNames(names)
}

func (d *draft) edit(place int) {
	replace := func(names ...string) {
		d.readings = nil
		d.setNames(slices.Replace(d.names, place, place+1, names...))
	}
	p := &namePage{
		page: d.page, rename: func(name string) { replace(name) }, remove: func() { replace() },
		trouble: faultText(d.faults[place], d.names[place]),
	}
	p.open(slices.Concat(d.names, d.listed().Pupils), place)
}

// keep never stores a name that has not been shown: what is still in the field is read first.
func (d *draft) keep() {
	title := usertext.Tidy(d.title.Text())
	switch place, fault := d.firstFault(); {
	case strings.TrimSpace(d.typed.Text()) != "" || len(d.names) == 0:
		d.readTyped()
	case place >= 0:
		d.refuse(pupilIDs.ID(place+1), fault)
	case len(d.listed().Pupils)+len(d.names) > classbook.MostPupils:
		d.refuse("names", tooMany())
	case d.isNew && !d.nameTrouble(d.id, title).Empty():
		d.refuse("class-name", d.nameTrouble(d.id, title))
	default:
		d.store(title)
	}
}

func (d *draft) store(title string) {
	names := slices.Clone(d.names)
	if d.isNew {
		d.Library.MergeClass(classbook.Class{ID: d.id, Name: title, Pupils: names})
	} else {
		d.Library.ChangeClass(d.id, func(class *classbook.Class) {
			for _, name := range names {
				class.Add(name)
			}
		})
	}
	d.Shell.Back()
	class := d.listed()
	d.Shell.Tell(lang.Details(lang.Raw(class.Name), pupilCount(len(class.Pupils))))
}

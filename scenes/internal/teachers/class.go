package teachers

import (
	"slices"

	"lastone/internal/classbook"
	"lastone/internal/lang"
	"lastone/internal/ui"
	"lastone/scenes/internal/screen"
)

// A classChoice steps through the classes by their names alone, which need no code.
type classChoice struct {
	classes []classbook.Class
	place   int // from 1, or 0 for none
}

// lastUsedClass chooses the class of the newest task that has one, or else the newest class.
func (services Services) lastUsedClass() classChoice {
	choice := classChoice{classes: services.Library.Classes()}
	choice.place = len(choice.classes)
	for _, task := range services.Library.Tasks() {
		if class, ok := services.Library.ClassOf(task.ID); ok {
			choice.choose(class.ID)
			break
		}
	}
	return choice
}

// OpenFormFor shows Set a task with a class chosen.
func (services Services) OpenFormFor(id classbook.ClassID) {
	form := services.newForm()
	form.class.choose(id)
	services.Shell.Push(form)
}

func (c *classChoice) choose(id classbook.ClassID) {
	c.place = 1 + slices.IndexFunc(c.classes, func(class classbook.Class) bool { return class.ID == id })
}

func (c *classChoice) chosen() (classbook.Class, bool) {
	if c.place == 0 {
		return classbook.Class{}, false
	}
	return c.classes[c.place-1], true
}

func (c *classChoice) addTo(b screen.Bookmark) screen.Bookmark {
	if class, ok := c.chosen(); ok {
		return screen.WithID(b, "class", class.ID)
	}
	return b
}

func (c *classChoice) restore(b screen.Bookmark) {
	c.place = 0
	if b.Values.Has("class") {
		c.choose(screen.IDIn[classbook.ClassID](b, "class"))
	}
}

func (c *classChoice) stepper(none lang.Text) ui.Stepper {
	class, _ := c.chosen()
	return ui.Stepper{
		ID: "class", Label: lang.T("classes.class"), Value: lang.Raw(class.Name).Or(none), Elides: true,
		Adjust: func(by int) { c.place = screen.Cycle(c.place, by, len(c.classes)) },
	}
}

package report

import (
	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/scenes/internal/screen"
)

// A Collector adds hand-ins to reports, and tells what they brought. It shows nothing that a report held before,
// so it needs no code, and a teacher can scan a whole class without typing one.
type Collector struct {
	Shell   *screen.Shell
	Library ReportStore
	Device  Device

	latest addition
}

// An addition is what one paste, link or drop brought.
type addition struct {
	at                        float64
	texts, names              []string
	repeats, foreign, damaged int
}

// Add keeps hand-ins in a task's report. If the store cannot take them, it offers them as a file instead.
func (c *Collector) Add(task classroom.Task, found []classroom.Found) {
	here := map[string]bool{}
	for _, text := range c.Library.HandIns(task.ID) {
		here[text] = true
	}
	texts := make([]string, len(found))
	for i, f := range found {
		texts[i] = stored(f)
	}
	fits := c.Library.AddHandIns(task.ID, texts)
	if !fits {
		c.Shell.Reject(lang.T("report.full"))
		return
	}
	if c.Shell.Now-c.latest.at > screen.OneDrop {
		c.latest = addition{}
	}
	c.latest.at, c.latest.texts = c.Shell.Now, append(c.latest.texts, texts...)
	for i, f := range found {
		c.latest.count(task, f, here[texts[i]])
		here[texts[i]] = true
	}
	c.Library.AwaitWrites()
	if cause, unsaved := c.Library.Unsaved(library.Reports); unsaved {
		c.Shell.Push(&NotSaved{shell: c.Shell, device: c.Device, task: task, texts: c.latest.texts, cause: cause})
	} else {
		c.Shell.Tell(c.latest.text())
	}
}

func (a *addition) count(task classroom.Task, f classroom.Found, repeated bool) {
	switch {
	case f.Err != nil:
		a.damaged++
	case !task.Same(f.HandIn.Task):
		a.foreign++
	case repeated:
		a.repeats++
	default:
		a.names = append(a.names, f.HandIn.Name)
	}
}

func (a *addition) text() lang.Text {
	const mostNamed = 3
	added := lang.T("report.added")
	if len(a.names) <= mostNamed {
		added = lang.T("report.added-from").With("names", lang.List(lang.Each(a.names, lang.Raw)...))
	}
	var sentences []lang.Text
	tell := func(count int, sentence lang.Text) {
		if count > 0 {
			sentences = append(sentences, sentence.N(count))
		}
	}
	tell(len(a.names), added)
	tell(a.repeats, lang.T("report.repeats"))
	tell(a.foreign, lang.T("report.foreign"))
	tell(a.damaged, lang.T("report.damaged"))
	return lang.Sentences(sentences...)
}

// Unreadable says that hand-ins were damaged, where there is no report to name them in.
func Unreadable(found []classroom.Found) lang.Text {
	return lang.Sentences(lang.T("report.damaged").N(len(found)), lang.T("report.ask-again"))
}

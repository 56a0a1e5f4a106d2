package report

import (
	"errors"

	"lastone/internal/classroom"
	"lastone/internal/lang"
	"lastone/internal/library"
	"lastone/scenes/internal/screen"
)

// A Collector adds hand-ins to reports, and tells what they brought. It shows nothing that a report held before,
// so it needs no code, and a teacher can scan a whole class without typing one.
type Collector struct {
	Shell   *screen.Shell
	Library Store
	Device  Device

	latest addition
}

// An addition is what one paste, link or drop brought.
type addition struct {
	at                                          float64
	texts, names                                []string
	repeats, foreign, damaged, links, elsewhere int
}

// Add keeps hand-ins that came at a time in their reports. If the store cannot take them, it offers them as a file instead.
func (c *Collector) Add(batches []Batch, at float64) {
	if at-c.latest.at > screen.OneDrop {
		c.latest = addition{}
	}
	c.latest.at = at
	var full []lang.Text
	for i, batch := range batches {
		fits := c.keep(batch, i == 0)
		if !fits {
			full = append(full, lang.Labelled(batch.Task.Heading(), lang.T("report.full")))
		}
	}
	c.Library.AwaitWrites()
	news := c.latest.text(c.Shell.NamesHidden())
	if cause, unsaved := c.Library.Unsaved(library.Reports); unsaved && c.latest.texts != nil {
		c.Shell.Push(&NotSaved{shell: c.Shell, device: c.Device, task: batches[0].Task, texts: c.latest.texts, cause: cause})
		news = lang.Text{}
	}
	if full != nil {
		c.Shell.Reject(lang.Sentences(append(full, news)...))
	} else if !news.Empty() {
		c.Shell.Tell(news)
	}
}

func (c *Collector) keep(batch Batch, shown bool) (fits bool) {
	here := map[string]bool{}
	for _, text := range c.Library.HandIns(batch.Task.ID) {
		here[text] = true
	}
	var texts []string
	counted, after := map[string]bool{}, c.latest
	for _, f := range batch.Found {
		text := f.Stored()
		if !counted[text] {
			counted[text], texts = true, append(texts, text)
			after.count(batch.Task, f, here[text], shown)
		}
	}
	fits = c.Library.AddHandIns(batch.Task.ID, texts)
	if fits {
		after.texts = append(after.texts, texts...)
		c.latest = after
	}
	return fits
}

func (a *addition) count(task classroom.Task, f *classroom.Found, repeated, shown bool) {
	switch {
	case repeated:
		a.repeats++
	case errors.Is(f.Err, classroom.ErrTaskLink):
		a.links++
	case f.Err != nil:
		a.damaged++
	case !task.Same(f.HandIn.Task):
		a.foreign++
	case !shown:
		a.elsewhere++
	default:
		a.names = append(a.names, f.HandIn.Label())
	}
}

func (a *addition) text(namesHidden bool) lang.Text {
	const mostNamed = 3
	added := lang.T("report.added")
	if len(a.names) <= mostNamed && !namesHidden {
		added = lang.T("report.added-from").With("names", lang.List(lang.Each(a.names, lang.Raw)...))
	}
	var sentences []lang.Text
	tell := func(count int, sentence lang.Text) {
		if count > 0 {
			sentences = append(sentences, sentence.N(count))
		}
	}
	tell(len(a.names), added)
	tell(a.elsewhere, lang.T("report.elsewhere"))
	tell(a.repeats, lang.T("report.repeats"))
	tell(a.foreign, lang.T("report.foreign"))
	tell(a.damaged, lang.T("report.damaged"))
	if a.links > 0 {
		sentences = append(sentences, lang.T("class.task-link"))
	}
	return lang.Sentences(sentences...)
}

// Unreadable says that hand-ins were damaged, where there is no report to name them in.
func Unreadable(found []classroom.Found, namesHidden bool) lang.Text {
	if len(found) == 1 && found[0].Sender != "" && !namesHidden {
		return lang.T("class.unread-from").Raw("name", found[0].Sender)
	}
	return lang.Sentences(lang.T("report.damaged").N(len(found)), lang.T("report.ask-again"))
}

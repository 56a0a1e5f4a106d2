package library

import (
	"maps"
	"slices"
	"strings"

	"lastone/internal/linefile"
	"lastone/internal/progress"
)

// A paperKind is a format of file that lists one kind of item, such as tasks.
type paperKind struct {
	stem  string // begins the file's name, and ends its heading
	word  string // begins each item's line
	valid func(item string) bool
}

// A paper is one such file. Its items are replaced and never edited, so the game loop and the writer can share them.
type paper struct {
	kind  paperKind
	items []string
	rest  linefile.Leftovers
}

// An openPaper is a paper that this window has asked for, and so follows.
type openPaper struct {
	document[paper]
	owner progress.PlayerID // empty for the device's
}

func (p *openPaper) subject() Subject {
	if p.owner == "" {
		return Reports
	}
	return TaskWork
}

func (k paperKind) format() linefile.Format {
	return linefile.Format{Word: "lastone-" + k.stem, Version: 2}
}

func (k paperKind) parse(text string) (paper, error) {
	lines, rest, err := k.format().Read(text)
	p := paper{kind: k, rest: rest}
	for _, line := range lines {
		if line.Word == k.word && k.valid(line.Value) {
			p.items = append(p.items, line.Value)
		} else {
			p.rest.Skip(line)
		}
	}
	return p, err
}

// Text is empty when nothing is left, which removes the file.
func (p paper) Text() string {
	if len(p.items)+len(p.rest.Comments) == 0 {
		return ""
	}
	lines := make([]string, len(p.items))
	for i, item := range p.items {
		lines[i] = p.kind.word + " " + item
	}
	return p.kind.format().Text(lines, p.rest)
}

// put replaces the item at a place, or for -1 adds one at the end.
func (p *paper) put(place int, item string) {
	if p.items = slices.Clone(p.items); place < 0 {
		p.items = append(p.items, item)
	} else {
		p.items[place] = item
	}
}

// paper reads a file when it is first asked for, so that those who set no tasks pay nothing.
func (l *Library) paper(kind paperKind, ending string, owner progress.PlayerID) *document[paper] {
	stem := kind.stem + ending
	if open := l.papers[stem]; open != nil {
		return &open.document
	}
	open := &openPaper{owner: owner, document: document[paper]{
		store: l.store, stem: stem, parse: kind.parse, initial: func() paper { return paper{kind: kind} },
	}}
	found := open.read()
	if open.value = found.value; found.stored != "" {
		l.tellOfFile(found.name, nil, found.value.rest)
	} else {
		l.tellOfFile(slotName(stem, 0), found.passed, linefile.Leftovers{})
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.papers[stem] = open
	return &open.document
}

func (l *Library) allPapers() []*openPaper {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.papers), func(a, b *openPaper) int { return strings.Compare(a.stem, b.stem) })
}

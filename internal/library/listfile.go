package library

import (
	"maps"
	"slices"
	"strings"

	"lastone/internal/linefile"
	"lastone/internal/progress"
)

// A listKind is a format of file that lists one kind of item, such as tasks.
type listKind struct {
	stem    string // begins the file's name, and ends its heading
	word    string // begins each item's line
	version int
	valid   func(item string) bool
}

// A listFile is one such file. Its items are replaced and never edited, so the game loop and the writer can share them.
type listFile struct {
	kind  listKind
	items []string
	rest  linefile.Leftovers
}

// An openList is a listFile that this window has asked for, and so follows.
type openList struct {
	document[listFile]
	owner progress.PlayerID // empty for the device's
}

func (file *openList) subject() Subject {
	if file.owner == "" {
		return Reports
	}
	if file.initial().kind.stem == turnsStem {
		return Play
	}
	return TaskWork
}

func (k listKind) format() linefile.Format {
	return linefile.Format{Word: "lastone-" + k.stem, Version: k.version}
}

func (k listKind) parse(text string) (listFile, error) {
	lines, rest, err := k.format().Read(text)
	file := listFile{kind: k, rest: rest}
	for _, line := range lines {
		if line.Word == k.word && k.valid(line.Value) {
			file.items = append(file.items, line.Value)
		} else {
			file.rest.Skip(line)
		}
	}
	return file, err
}

// Text is empty when nothing is left, which removes the file.
func (file listFile) Text() string {
	if len(file.items)+len(file.rest.Comments) == 0 {
		return ""
	}
	lines := make([]string, len(file.items))
	for i, item := range file.items {
		lines[i] = file.kind.word + " " + item
	}
	return file.kind.format().Text(lines, file.rest)
}

// put replaces the item at a place, or for -1 adds one at the end.
func (file *listFile) put(place int, item string) {
	file.items = slices.Clone(file.items)
	if place < 0 {
		file.items = append(file.items, item)
	} else {
		file.items[place] = item
	}
}

// remove drops the items that match.
func (file *listFile) remove(matches func(item string) bool) {
	file.items = slices.DeleteFunc(slices.Clone(file.items), matches)
}

// list reads a file when it is first asked for, so that those who set no tasks pay nothing.
func (l *Library) list(kind listKind, ending string, owner progress.PlayerID) *document[listFile] {
	stem := kind.stem + ending
	if open := l.lists[stem]; open != nil {
		return &open.document
	}
	open := &openList{owner: owner, document: document[listFile]{
		store: l.store, stem: stem, parse: kind.parse, initial: func() listFile { return listFile{kind: kind} },
	}}
	found := open.read()
	open.value = found.value
	found.reportFaults(l, stem, found.value.rest)
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lists[stem] = open
	return &open.document
}

func (l *Library) allLists() []*openList {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.SortedFunc(maps.Values(l.lists), func(a, b *openList) int { return strings.Compare(a.stem, b.stem) })
}

package library

import (
	"fmt"
	"slices"
	"strconv"

	"lastone/internal/classbook"
)

const hiddenStem = "hidden-names"

func (l *Library) hiddenList() *document[listFile] {
	isID := func(item string) bool {
		_, err := strconv.ParseUint(item, 16, 32)
		return err == nil
	}
	return l.list(listKind{stem: hiddenStem, word: "class", version: 3, valid: isID}, "", "")
}

func hiddenItem(id classbook.ClassID) string { return fmt.Sprintf("%08x", uint32(id)) }

// NamesHidden reports whether a class's progress is shown without names on this device. Revision follows it.
func (l *Library) NamesHidden(id classbook.ClassID) bool {
	return slices.Contains(l.hiddenList().value.items, hiddenItem(id))
}

// HideNames sets NamesHidden.
func (l *Library) HideNames(id classbook.ClassID, hidden bool) {
	change(l, l.hiddenList(), func(file *listFile) {
		file.remove(func(item string) bool { return item == hiddenItem(id) })
		if hidden {
			file.items = append(file.items, hiddenItem(id))
		}
	})
}

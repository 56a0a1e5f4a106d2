package screen

import "strconv"

// WithID adds the ID of a class, a task or a game by link to a bookmark.
func WithID[ID ~uint32](b Bookmark, name string, id ID) Bookmark {
	return b.With(name, strconv.FormatUint(uint64(id), 16))
}

// IDIn reads what WithID added, or gives 0.
func IDIn[ID ~uint32](b Bookmark, name string) ID {
	id, _ := strconv.ParseUint(b.Values.Get(name), 16, 32)
	return ID(id)
}

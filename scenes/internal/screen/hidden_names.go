package screen

// A NameHider is a private scene on which the teacher can hide the pupils' names.
type NameHider interface {
	Private
	NamesHidden() bool
}

// NamesHidden reports whether a notice must name no pupil, since an open scene hides them.
func (s *Stack) NamesHidden() bool {
	hider, open := Find[NameHider](s)
	return open && hider.NamesHidden()
}

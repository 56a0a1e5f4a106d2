package screen

// A NameHider is a scene that a class may be watching.
type NameHider interface {
	Scene
	NamesHidden() bool
}

// NamesHidden reports whether a notice must name no pupil, since an open scene hides them.
func (s *Stack) NamesHidden() bool {
	hider, open := Find[NameHider](s)
	return open && hider.NamesHidden()
}

package classroom

import "strings"

// Names lists the pupil, or both of a pair.
func (h HandIn) Names() []string {
	if h.Partner == "" {
		return []string{h.Name}
	}
	return []string{h.Name, h.Partner}
}

// Label is the name under which the work is reported.
func (h HandIn) Label() string { return strings.Join(h.Names(), " + ") }

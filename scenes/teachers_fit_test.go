package scenes

import (
	"slices"
	"testing"
)

func TestATaskIsSetWithoutScrollingOnALaptopOrATablet(t *testing.T) {
	t.Parallel()
	for _, c := range slices.Concat(teacherScreens(), classScreens()) {
		if !slices.Contains([]string{"teachers-form", "class-set-task", "teachers-topics"}, c.name) {
			continue
		}
		r := c.visit(t)
		for _, size := range []device{{w: 1280, h: 720}, {w: 768, h: 1024, touch: true}} {
			r.showOn(size)
			for _, n := range r.app.frame.Nodes {
				if n.Rect.H < n.Whole.H-0.5 {
					t.Errorf("%s, %s: %q is cut", c.name, size, n.Label)
				}
			}
		}
	}
}

func TestTheKeyToProgressIsInViewOnALaptop(t *testing.T) {
	t.Parallel()
	cases := termScreens()
	r := cases[slices.IndexFunc(cases, func(c screenCase) bool { return c.name == "term" })].visit(t)
	r.showOn(device{w: 1280, h: 720})
	if !slices.Contains(r.drawn(), "Not set this task") {
		t.Errorf("the key is not among %q", r.drawn())
	}
}

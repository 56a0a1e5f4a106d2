package scenes

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// fingerprint writes out all that a value holds, following pointers, but not into the frame or the store.
func fingerprint(out *strings.Builder, v reflect.Value, seen map[uintptr]bool) {
	switch v.Kind() {
	case reflect.Pointer:
		beyond := slices.Contains([]string{
			"*ui.State", "*lang.Language", "*driver.Host", "*library.Library", "*fonts.Cache",
		}, v.Type().String())
		if !v.IsNil() && !beyond && !seen[v.Pointer()] {
			seen[v.Pointer()] = true
			fingerprint(out, v.Elem(), seen)
		}
	case reflect.Interface:
		fingerprint(out, v.Elem(), seen)
	case reflect.Struct:
		for _, field := range v.Fields() {
			fingerprint(out, field, seen)
		}
	case reflect.Slice, reflect.Array:
		for i := range min(v.Len(), 100) {
			fingerprint(out, v.Index(i), seen)
		}
	default:
		fmt.Fprintln(out, v)
	}
}

func TestDrawingChangesNothing(t *testing.T) {
	t.Parallel()
	for _, c := range append(tour(), animations()...) {
		r := launch(t, c.args)
		r.W, r.H = 320, 480
		r.do(c.script).written()
		state := func() string {
			var out strings.Builder
			fingerprint(&out, reflect.ValueOf(r.app.shell.Top()), map[uintptr]bool{})
			return fmt.Sprint(out.String(), r.app.shell.State().Focus, len(r.Host.Said), len(r.Host.Sounds))
		}
		before := state()
		r.app.LayoutF(1280, 720) // another size, so that nothing kept for the last one will do
		r.app.frame.Reset(r.app.view(), r.app.shell.State())
		r.app.shell.Top().View(&r.app.frame)
		if state() != before {
			t.Errorf("drawing %s changed it", c.name)
		}
	}
}

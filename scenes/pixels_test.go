package scenes

import (
	"flag"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"lastone/fonts"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/xvfb"
	"lastone/internal/journey"
	"lastone/internal/lang"
)

// rerunOnOwnDisplay runs a test that needs real pixels again, on a display of its own.
func rerunOnOwnDisplay(t *testing.T) {
	prerequisite.Programs(t, "Xvfb")
	server, err := xvfb.Start(640, 480)
	if err != nil {
		t.Fatal(err)
	}
	defer server.Stop()
	args := []string{"-test.run=^" + t.Name() + "$"}
	if _, cases, found := strings.Cut(flag.Lookup("test.run").Value.String(), "/"); found {
		args[0] += "/" + cases
	}
	for _, name := range []string{"pictures", "lang", "sizes"} {
		args = append(args, "-"+name+"="+flag.Lookup(name).Value.String())
	}
	command := server.Command(t.Context(), os.Args[0], args...)
	command.Env = append(command.Env, ownDisplayVariable+"=1")
	if out, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
}

func TestPixels(t *testing.T) {
	folder := flag.Lookup("pictures").Value.String()
	tag, sizes := flag.Lookup("lang").Value.String(), flag.Lookup("sizes").Value.String()
	if os.Getenv(ownDisplayVariable) == "" {
		rerunOnOwnDisplay(t)
		return
	}
	for _, animation := range animations() {
		t.Run(animation.name, func(t *testing.T) { checkRepainting(t, animation, folder) })
	}
	if folder == "" {
		return
	}
	words := needFont(t, &fonts.Cache{}, lang.Tag(tag))
	for _, c := range tour() {
		t.Run(c.name, func(t *testing.T) {
			r := c.visitIn(t, words)
			for _, s := range []device{
				{w: 1280, h: 720}, {w: 390, h: 844, touch: true}, {w: 844, h: 390, touch: true}, {w: 320, h: 480},
				{w: 1366, h: 650, text: 3}, {w: 390, h: 720, touch: true, text: 3}, {w: 1024, h: 768, touch: true},
				{w: 768, h: 1024, touch: true},
			} {
				if regexp.MustCompile(sizes).MatchString(s.String()) {
					r.showOn(s)
					savePicture(t, folder, c.name+"-"+s.String(), r.Picture())
				}
			}
		})
	}
}

// animations stop just as something starts to move.
func animations() []screenCase {
	return []screenCase{
		{"move-deal", "play", "coins -rolls 2", ""},
		{"move-take", "play", "coins -first you -rolls 2", ". 3"},
		{"move-open", "play", "bomb", ""},
		{"move-blast", "play", "bomb -pile 2 -level human", ". 1 . 1 +0.7"},
		{"move-roll", "play", "dice -faces 12 -start 9 -players A,B -rolls 11", ". Enter"},
		{"move-win", "play", "dice -faces 20 -start 9 -players A,B -rolls 3,8", ". Enter . Enter +0.6"},
		{"move-mirrored", "play", "coins -first you -rolls 2 -lang ar", ". 3"},
		{"move-prize", celebrationScene, fmt.Sprint("-lesson ", duelOf(journey.Islands()[0]).Number), winDuel + "+1.3"},
		{"move-scroll", "preferences", "", "S . Down*10"},
	}
}

// checkRepainting shows that painting only what changed gives the picture that painting all would.
func checkRepainting(t *testing.T, animation screenCase, folder string) {
	r := launch(t, animation.args).do(animation.script).wantScene(animation.scene)
	first, changed := r.Picture(), false
	for frame := range 16 {
		r.Wait(0.12)
		patched := r.Picture()
		if folder != "" {
			savePicture(t, folder, fmt.Sprintf("%s-%02d", animation.name, frame), patched)
		}
		changed = changed || differing(first, patched) > 1000
		if frame%4 == 3 {
			r.Forget()
			if stale := differing(patched, r.Picture()); stale > 0 {
				t.Errorf("frame %d has %d stale values", frame, stale)
			}
		}
	}
	if !changed {
		t.Error("nothing moved")
	}
}

func differing(a, b *image.RGBA) (count int) {
	for i, value := range a.Pix {
		if difference := int(value) - int(b.Pix[i]); difference > 2 || difference < -2 {
			count++
		}
	}
	return count
}

func savePicture(t *testing.T, folder, name string, picture image.Image) {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	file, err := os.Create(filepath.Join(folder, name+".png"))
	if err != nil {
		t.Fatal(err)
	}
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture); err != nil {
		t.Error(err)
	}
	if err := file.Close(); err != nil {
		t.Error(err)
	}
}

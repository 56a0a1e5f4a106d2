package scenes

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"lastone/internal/classroom"
	"lastone/internal/dev/prerequisite"
	"lastone/internal/dev/pupils"
	"lastone/internal/journey"
	"lastone/internal/progress"
	"lastone/internal/ui/input"
)

func sharedDeviceScreens() []screenCase {
	const worked = " Enter . @stop-1 . 1 . Esc . @hand-in . @another . "
	wide := strings.Repeat("W", 23)
	two := "'Анна" + worked + "'Борис . @two . 'Ελένη" + worked
	many := two + "'" + wide + "A . @two . '" + wide + "B" + worked
	for i := range 6 {
		many += fmt.Sprint("'Анна-Мария-Владимировна", i+1, worked)
	}
	return []screenCase{
		{"task-two-names", "pupiltask", coinsTaskArgs(), two + "@two"},
		{"task-pair", "pupiltask", coinsTaskArgs(), "'" + wide + "A . @two . '" + wide + "B Enter"},
		{"task-bundle", "pupiltask.Bundle", coinsTaskArgs(), two + "@everyone"},
		{"task-bundle-parts", "pupiltask.Bundle", coinsTaskArgs(), many + "@everyone"},
	}
}

func (r *rig) giveNames(name, partner string) *rig {
	r.t.Helper()
	if r.do(".").app.frame.Find("partner") == nil {
		r.do("@two .")
	}
	r.Tick(0, input.Event{Kind: input.Fill, ID: "partner", Text: partner})
	return r.giveName(name)
}

func (r *rig) wantPlayers(want ...string) *rig {
	r.t.Helper()
	var names []string
	for _, player := range r.Library.Players() {
		names = append(names, player.Name)
	}
	if !slices.Equal(names, want) {
		r.t.Fatalf("the players are %q, want %q", names, want)
	}
	return r
}

// labelsIn lists whose work a text holds, and fails if any is damaged.
func labelsIn(t *testing.T, text string) (labels []string) {
	t.Helper()
	found, _ := classroom.Find(text)
	for _, f := range found {
		if f.Err != nil {
			t.Fatalf("%q: %v", text, f.Err)
		}
		labels = append(labels, f.HandIn.Label())
	}
	return labels
}

func TestAPairsWorkIsItsOwn(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Kim").do("@another").giveNames("Joe", "Ann").wantShown("Joe and Ann, you have 3")
	r = r.do("@next .").solve().do("+1 Enter .").reload("").wantShown("Joe and Ann, you have 2")
	r.do(". @another").giveName("Joe").do("@me .").wantShown("Joe, you have 3").do("@stop-2 . 1 . Esc . @another")
	r.giveNames("ann", "JOE").wantShown("called Ann").do("@me .").wantShown("called Joe").do("@me .")
	r.wantShown("Joe and Ann, you have 2").wantHidden("Begun").do("@hand-in . @copy").wantShown("Joe + Ann")
	if got := labelsIn(t, r.Host.Copied); !slices.Equal(got, []string{"Joe + Ann"}) {
		t.Errorf("the card holds %q", got)
	}
	first, _, _ := journey.Find(1)
	for i, player := range r.wantPlayers("Kim", "Joe", "Ann").Library.Players() {
		r.Library.Choose(player.ID)
		if stars := r.Library.Progress().Stars[first.Slug]; stars != []int{0, 2, 2}[i] {
			t.Errorf("%s has %d stars", player.Name, stars)
		}
	}
	r.Library.RemovePlayer(r.Library.Players()[1].ID)
	if left := r.Library.EveryonesWork(coinsTask()); len(left) != 1 || !left[0].IsByPair("Ann", "Joe") {
		t.Errorf("without Joe the device has %+v", left)
	}
}

func TestAPairThatDoesNotStartAddsNobody(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveNames("Joe", " ").wantPlayers("").giveNames("Joe", "joe").wantPlayers("")
	if said := strings.Join(r.Host.Said, " "); !strings.Contains(said, "name too") || !strings.Contains(said, "already") {
		t.Errorf("it said %q", said)
	}
	r.giveNames("Joe", "Ann").do("@another").giveNames("Kim", "Ann").do("@not-me .").wantPlayers("Joe", "Ann")
	if focus := r.app.shell.State().Focus; focus != "partner" {
		t.Errorf("the focus is on %s", focus)
	}
	for i := len(r.Library.Players()); i < progress.MostPlayers-1; i++ {
		r.Library.AddPlayer(fmt.Sprint(i), i)
	}
	r.giveNames("Kim", "Lea").wantShown("What are your names?")
	if len(r.Library.Players()) != progress.MostPlayers-1 {
		t.Error("half of a pair was added")
	}
}

func TestAPairsUnsavedWorkSurvivesAReload(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).do(fillStore).giveNames("Joe", "Ann").do("@stop-2 . 1 . Esc .")
	r.reload("").wantShown("Joe and Ann", "Begun").wantPlayers("", "Joe", "Ann") // the device is as if unused
}

func TestADeviceHandsInEveryonesWork(t *testing.T) {
	t.Parallel()
	const work = "@stop-2 . 1 . Esc . "
	r := inBrowser(t).wantHidden("Hand in all").giveName("Typo").do("@another .").wantHidden("Hand in all")
	r.giveName("Kim").do(work+"@another").giveNames("Joe", "Ann").do(work + "@hand-in . @everyone . @copy")
	link, want := r.wantShown("Kim", "Joe + Ann").wantHidden("finished yet").Host.Copied, []string{"Joe + Ann", "Kim"}
	r = r.do("Esc . @another . @everyone .").reload("").wantScene("pupiltask.Bundle").do(". @save")
	if len(r.Host.Files) != 1 || !slices.Equal(labelsIn(t, link), want) {
		t.Errorf("the link holds %q, and the files are %q", labelsIn(t, link), r.Host.Files)
	}
	for _, text := range r.Host.Files {
		launch(t, "").paste(text).do(". @skip .").wantShown("Sam 4B", "Kim", "Joe + Ann")
	}
	for address, shown := range map[string]string{link: "Kim", link[:strings.LastIndex(link, "-")]: "damaged"} {
		teacher := launch(t, "")
		teacher.Tick(0, input.Event{Kind: input.Visit, Text: address})
		teacher.do("+0.5").wantShown(shown).do(". @skip .").wantShown("Joe + Ann")
	}

	r.app.navigator.Task(coinsTask())
	r.do(".").wantHidden("Hand in all").giveNames("Miss", "Sir").do(work + "@hand-in .").wantShown("Miss + Sir")
	if all := r.wantHidden("Hand in all").Library.EveryonesWork(coinsTask()); len(all) != len(want) {
		t.Errorf("after a trial the device has %+v", all)
	}
}

func TestABundlesCodesAreReadOffTheScreen(t *testing.T) {
	prerequisite.Programs(t, "zbarimg")
	if os.Getenv(ownDisplayVariable) == "" {
		rerunOnOwnDisplay(t)
		return
	}
	task, folder := trapsTask(), t.TempDir()
	r := launch(t, "task "+task.Code())
	r.app.shell.PageAddress = schoolSite
	var want []string
	for i, work := range pupils.Class(task, 7) {
		player, _ := r.Library.AddPlayer(work.Name, i)
		r.Library.AdoptWork(player.ID, work)
		want = append(want, work.Name)
	}
	slices.Sort(want)
	r.app.navigator.followTask()
	for size, most := range map[device]int{
		{w: 320, h: 480}: 7, {w: 844, h: 390, touch: true}: 4, {w: 390, h: 844, touch: true}: 3,
		{w: 768, h: 1024, touch: true}: 2, {w: 1280, h: 720}: 2,
	} {
		r.showOn(size)
		r.do("@everyone .")
		var got []string
		scans := 0
		for ; r.scene() == "pupiltask.Bundle"; r.do("@next .") {
			savePicture(t, folder, "screen", r.Picture())
			read, err := exec.CommandContext(t.Context(), "zbarimg", "-q", "--raw", "--nodbus", "-Sdisable",
				"-Sqrcode.enable", filepath.Join(folder, "screen.png")).Output()
			if err != nil {
				t.Fatalf("%s: code %d: %v", size, scans+1, err)
			}
			labels := labelsIn(t, string(read))
			r.wantShown(labels...)
			got, scans = append(got, labels...), scans+1
		}
		if !slices.Equal(got, want) || scans > most {
			t.Errorf("%s: %d scans gave %q", size, scans, got)
		}
	}
}

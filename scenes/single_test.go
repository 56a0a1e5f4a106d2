package scenes

import (
	"strings"
	"testing"
)

func singleScreens() []screenCase {
	return []screenCase{
		{"single-menu", "menu", "", asSingle},
		{"single-open", "records.codePrompt", "", asSingle + ". @open"},
		{"single-teachers", "teachers", "", asSingle + "T"},
		{"single-task", "teachers.Link", "", asSingle + "T @set-task @make"},
		{"single-about", "teachers.singleOffer", "", asSingle + "T @single"},
		{"single-offer", "teachers.singleOffer", "", asHosted + "T @single"},
		{"single-elsewhere", "teachers.singleOffer", "", "T @single"},
	}
}

// savedFile is the text of the one file that was saved, whose name must begin in some way.
func (r *rig) savedFile(start string) string {
	r.t.Helper()
	for name, text := range r.Host.Files {
		if len(r.Host.Files) == 1 && strings.HasPrefix(name, start) {
			return text
		}
	}
	r.t.Fatalf("the files are %q, want one like %s", r.Host.Files, start)
	return ""
}

func TestATaskGoesRoundInFilesWithNoSite(t *testing.T) {
	t.Parallel()
	teacher := launch(t, "").do(asSingle + "T @set-task 'Traps @make @save").wantScene("teachers.Link")
	pupil := launch(t, "")
	pupil.Host.Picked = []string{teacher.savedFile("lastone-task-Traps-")}
	pupil.do(asSingle + ". @open @file .").wantScene("pupiltask").do("'Ann Enter . @hand-in . @save")
	teacher.Host.Picked = []string{pupil.savedFile("lastone-hand-in-Ann-")}
	teacher.do("Esc @hand-ins @files . @skip .").wantScene("report").wantShown("Traps", "Ann")
}

func TestTheFrontPassesItsGameOnAsAFile(t *testing.T) {
	t.Parallel()
	front := launch(t, "bomb -front robot").do(asSingle + ". C @save").wantShown("Open a code")
	launch(t, "").dropFile("game.txt", front.savedFile("lastone-bomb")).wantScene("replay.Shared")
}

func TestTheSingleFileOffersALinkOnlyWhereOneWorks(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ script, linked, single string }{
		{"1 @far", "send your friend a link", "send a code"},
		{"T @set-task @make @report @skip", "Task link", "Task code"},
		{"T @hand-ins", "open each pupil", "drop files here"},
	} {
		launch(t, "").do(asHosted + c.script + " .").wantShown(c.linked)
		launch(t, "").do(asSingle + c.script + " .").wantShown(c.single).wantHidden(c.linked)
	}
	launch(t, "bomb").do(asSingle + ". C .").wantShown("paste it into Last One").wantHidden("lastone replay")
}

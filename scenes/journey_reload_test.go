package scenes

import "testing"

func TestAReloadDoesNotAskAboutAnOpeningThatHasGone(t *testing.T) {
	t.Parallel()
	r := launch(t, "-lesson 2").do(".")
	ask := r.say(r.stopScreen().Activity().Ask)
	r.reload("-lesson 2").do(".").wantShown(ask)
	r.do("1 .").reload("-lesson 2").do(".").wantShown("I took 1. Your turn!").wantHidden(ask)
}

func TestTheMapUnderAStopHasMovedOnAfterAReload(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do("L . Enter .").solve().do("@next . 1 .")
	r.reload("").do(". Esc .").wantChosen(0, 1)
}

func TestTheStarsLeadToTheNotebookOnlyIfItHasACard(t *testing.T) {
	t.Parallel()
	launch(t, "-lesson 1").solve().wantHidden("Notebook")
	launch(t, "-lesson 3").solve().wantShown("Notebook")
}

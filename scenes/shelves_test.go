package scenes

import "testing"

func TestTheShelvesKeepTheFocusThroughAMove(t *testing.T) {
	t.Parallel()
	launch(t, "-lesson 43").do(". Down 1 . Enter .").wantScene("journeystop").wantShown("Next")
}

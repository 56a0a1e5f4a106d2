package scenes

import (
	"testing"

	"lastone/engine"
	"lastone/internal/library"
	"lastone/internal/progress"
	"lastone/scenes/internal/screen"
)

func TestTakingARobotsPlaceAfterAPartyGivesNoResultToTheOthers(t *testing.T) {
	t.Parallel()
	r := launch(t, "").do(asSam)
	sam := r.Library.Player()
	mike, _ := r.Library.PlayerCalled("Mike")
	match, err := engine.ParseRecord("lastone 3\ngame bomb\npile 2\ncomputers 1\nrobots mimi\nplayer Sam\nplayer Mike\ntake 1 1+8 3 3 1 1\nend\n")
	if err != nil {
		t.Fatal(err)
	}
	r.app.navigator.Review(match, library.Origin{Seated: progress.Seating{sam.ID, mike.ID}})
	r.do(". Left*5 @retry .").wantTable("[] [] 0")
}

func TestPlayingSomeonesPartyAgainIsOnesOwnGame(t *testing.T) {
	t.Parallel()
	r := launch(t, "")
	match := launch(t, "bomb -computers 2").match()
	r.app.navigator.Replay(match, library.Origin{Borrowed: true}, screen.FromTheDeal)
	r.do(". @branch . N .").wantTable("[You Gobble Mimi] [] 0")
}

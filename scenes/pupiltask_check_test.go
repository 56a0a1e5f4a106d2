package scenes

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"lastone/internal/check"
	"lastone/internal/classroom"
	"lastone/internal/ideas"
	"lastone/internal/journey"
	"lastone/internal/settings"
	"lastone/internal/taskwork"
	"lastone/internal/ui"
	"lastone/scenes/internal/pupiltask"
)

const toTheCheck = "'Joe Enter . @stop-1 . 1 . Esc . @check . "

func topicArgs(topic classroom.Topic) string {
	task := coinsTask()
	task.Stops, task.Check = []int{1}, topic
	return "task " + task.Code()
}

func checkScreens() []screenCase {
	toTheStretch := toTheCheck + strings.Repeat("1 . ", check.MostQuestions)
	const scene = "pupiltask.Check"
	return []screenCase{
		{"task-check-nocopy", scene, topicArgs(classroom.NoCopying), toTheCheck},
		{"task-check-doubling", scene, topicArgs(classroom.Doubling), toTheCheck},
		{"task-check-piles", scene, topicArgs(classroom.ThreePiles), toTheCheck},
		{"task-check-dice", scene, topicArgs(classroom.FastestDie), toTheCheck},
		{"task-check-new-rule", scene, topicArgs(classroom.BombRule), toTheStretch},
		{"task-check-stretch", scene, topicArgs(classroom.FastestDie), toTheStretch + "@ready"},
		{"task-check-answers", scene, topicArgs(classroom.BombRule), toTheStretch + "@ready . 1 . @check"},
	}
}

// answerSizes lists the takes or dice on offer, from the left.
func (r *rig) answerSizes() (sizes []int) {
	nodes := slices.Clone(r.app.frame.Nodes)
	slices.SortStableFunc(nodes, func(a, b ui.Node) int { return cmp.Compare(a.Rect.X, b.Rect.X) })
	for _, node := range nodes {
		size := ui.IDSeries("take-").Number(node.ID) + ui.IDSeries("die-").Number(node.ID)
		if size > 0 && node.Reach != ui.ByKey {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// answerOne gives the answer on the left by its key, or any other that is allowed.
func (r *rig) answerOne() {
	r.t.Helper()
	work, shown := r.work(), r.app.shell.Top().(*pupiltask.Check)
	checker, _ := work.Checker()
	asked := work.Ask(checker)
	r.wantShown(r.say(classroom.RuleText(asked.Rules)))
	if focus := r.app.shell.State().Focus; focus != "rule" {
		r.t.Errorf("%s is chosen beforehand", focus)
	}
	if asked.Lead.Take > 0 {
		r.wantShown(fmt.Sprint("I took ", asked.Lead.Take))
	}
	sizes := r.answerSizes()
	if asked.Order != nil && !slices.Equal(sizes, asked.Order) {
		r.t.Errorf("the answers stand as %v, want %v", sizes, asked.Order)
	}
	key, want := shown.Match.Legal()[0].Take, shown.Match.Legal()[0].Take
	if asked.Rules.Dice != nil {
		key, want = 1, sizes[0]
	}
	try := r.do(fmt.Sprint(key, " .")).work().LatestTry()
	all := slices.Concat(try.Questions, try.Stretch)
	if got := ideas.Size(all[len(all)-1].Answer); got != want {
		r.t.Errorf("key %d gave %d, want %d", key, got, want)
	}
}

func TestEveryTopicIsAskedStretchedAndGoneThrough(t *testing.T) {
	t.Parallel()
	for _, set := range classroom.Sets() {
		t.Run(set.Word, func(t *testing.T) {
			t.Parallel()
			r := launch(t, topicArgs(set.Check)).do(toTheCheck)
			for !r.work().LatestTry().Finished {
				r.answerOne()
			}
			r = r.wantShown("fine to get it wrong").reload("").do(". 1 .").wantShown("fine to get it wrong")
			if r.do("Esc .").app.frame.Find("retry") != nil {
				t.Error("another try is offered before this one is over")
			}
			r.do("@check . @ready .").answerOne()
			try := r.do("@check .").work().LatestTry()
			turns, _ := ideas.Solutions{}.Turns(slices.Concat(try.Questions, try.Stretch), try.Order)
			for i, turn := range turns {
				if r.wantShown(fmt.Sprint("Answer ", i+1)).shows("Not this time") == turn.Right() {
					t.Errorf("answer %d is judged otherwise than in the report", i+1)
				}
				r.do("@next .")
			}
			r.wantScene("pupiltask")
		})
	}
}

func TestATaskWithNoCheckIsHandedIn(t *testing.T) {
	t.Parallel()
	r := launch(t, topicArgs(classroom.NoCheck)).giveName("Joe").wantHidden("Closing check").do("@next .")
	r.solve().do("+1 Enter .").wantShown("All done").do("@hand-in . @copy").wantHidden("Not finished")
	if work, err := classroom.ParseHandIn(r.Host.Copied); err != nil || len(work.Checks) > 0 {
		t.Errorf("handed in %+v: %v", work, err)
	}
}

func TestFiveTriesFitAQRCodeOnTheSmallestScreen(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Joe").tryBothStops().do("@check").answerTheCheck(false)
	for r.work().CanTryAgain() {
		r.do("@retry . @agree .").answerTheCheck(false)
	}
	r.do("@hand-in .").showOn(device{w: 320, h: 480})
	r.wantScene("pupiltask.Card").wantHidden("Your work is too long")
}

func TestAHandInTooLongForAQRCodeLeadsToTheLink(t *testing.T) {
	t.Parallel()
	r := inBrowser(t).giveName("Joe").do("@hand-in .").wantHidden("QR code")
	r.app.shell.PageAddress = settings.Site(schoolSite + strings.Repeat("a", 3000))
	r.do("Esc . @hand-in .").wantShown("Your work is too long", "Copy link")
}

func TestEveryStopCanBeSetAndTheCheckFollows(t *testing.T) {
	t.Parallel()
	for stops := range slices.Chunk(journey.Stops(), classroom.MostStops) {
		r := launch(t, "").do("T @set-task @stops @clear")
		var numbers []int
		for _, stop := range slices.Backward(stops) {
			r.do(fmt.Sprint("@stop-", stop.Number))
			numbers = slices.Insert(numbers, 0, stop.Number)
		}
		r = r.reload("").do("@done").reload("")
		for _, stop := range stops {
			r.wantShown(r.say(stop.Title))
		}
		task := r.do("@make Esc").copiedTask("")
		if !slices.Equal(task.Stops, numbers) || task.Check != taskwork.TopicOf(numbers) {
			t.Errorf("stops %v became %+v", numbers, task)
		}
	}
	launch(t, "").do("T @set-task").wantShown("Take 1 to 3. The last coin wins.")
}

package classroom

import (
	"lastone/engine"
	"lastone/internal/evidence"
	"lastone/internal/ideas"
	"lastone/internal/lang"
)

// GradeName says a grade in words.
func GradeName(grade evidence.Grade) lang.Text {
	return lang.T([...]lang.Key{
		evidence.NotTried: "class.mark-not-tried", evidence.Unsolved: "class.mark-unsolved",
		evidence.WithSlips: "class.mark-slips", evidence.Clean: "class.mark-clean",
	}[grade])
}

func ideaWord(idea ideas.Idea) string {
	return [...]string{
		0: "unknown", ideas.HasTheRule: "rule", ideas.SeesOnlyTheEnd: "end", ideas.MakesARound: "round",
		ideas.CoinTrapsWithBomb: "coin-traps", ideas.EvensTwoPiles: "two-piles", ideas.TakesTheMost: "most",
		ideas.SameMove: "same", ideas.Copies: "copies", ideas.LeavesEven: "even", ideas.BiggestDie: "biggest",
		ideas.PressesInTurn: "in-turn", ideas.Guesses: "guesses",
	}[idea]
}

// IdeaName says in a few words how a player chooses under some rules.
func IdeaName(player ideas.Player, rules engine.Rules) lang.Text {
	switch player.Idea {
	case 0:
		return TooLittle.Name()
	case ideas.HasTheRule:
		return HasTheRule.Name()
	case ideas.SameMove:
		return sameMoveName(player.Number, rules)
	case ideas.MakesARound:
		return lang.T("idea.round").Int("sum", ideas.Round(rules))
	}
	return lang.T("idea." + lang.Key(ideaWord(player.Idea)))
}

// IdeaName names the idea that best explains the moves.
func (v Verdict) IdeaName() lang.Text {
	if v.Player.Idea == ideas.HasTheRule && v.Standing != HasTheRule {
		return lang.T("idea.unsteady")
	}
	return IdeaName(v.Player, v.Rules)
}

// NextStep tells a teacher what to do for such a pupil.
func (v Verdict) NextStep() lang.Text {
	if v.Player.Idea == ideas.HasTheRule && v.Standing != HasTheRule {
		return lang.T("next.unsteady")
	}
	return lang.T("next." + lang.Key(ideaWord(v.Player.Idea)))
}

// Evidence is one line on what the moves show, to stand beside the standing.
func (v Verdict) Evidence() lang.Text {
	score := lang.T("class.score").Int("right", v.Check.Right).Int("all", v.Check.Answered)
	if !v.Finished {
		score = lang.T("class.unfinished").Int("done", v.Check.Answered)
	}
	if v.Standing == HasTheRule || v.Standing == TooLittle {
		return lang.Details(score, v.StretchResult())
	}
	return lang.Details(v.IdeaName(), score)
}

// StretchResult says how the stretch went, or is empty if it was not reached.
func (v Verdict) StretchResult() lang.Text {
	if v.Stretch.Answered == 0 {
		return lang.Text{}
	}
	return lang.T("class.stretch").Int("right", v.Stretch.Right).Int("all", v.Stretch.Answered)
}

// LaterTries says what each try after the one that counts shows, or is empty if there is none.
func (p *Pupil) LaterTries() lang.Text {
	var tries []lang.Text
	for i, v := range p.Later {
		tries = append(tries, lang.T("class.try").Int("number", i+2).With("idea", v.IdeaName()).
			Int("right", v.Check.Right).Int("all", v.Check.Answered))
	}
	return lang.Sentences(tries...)
}

// RuleText states the rule under which the pupil's moves were judged, or is empty if none was.
func (v Verdict) RuleText() lang.Text {
	if v.Rules.Validate() != nil {
		return lang.Text{}
	}
	return RuleText(v.Rules)
}

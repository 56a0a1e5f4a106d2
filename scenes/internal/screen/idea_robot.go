package screen

import (
	"lastone/internal/ideas"
	"lastone/internal/robots"
)

// IdeaRobot is the robot whose face stands for an idea.
func IdeaRobot(idea ideas.Idea) robots.Robot {
	switch idea {
	case ideas.HasTheRule:
		return robots.Overlord
	case ideas.SeesOnlyTheEnd:
		return robots.Doze
	case ideas.TakesTheMost, ideas.BiggestDie:
		return robots.Gobble
	case ideas.Copies, ideas.EvensTwoPiles:
		return robots.Mimi
	case ideas.SameMove, ideas.PressesInTurn:
		return robots.Tick
	case ideas.MakesARound, ideas.LeavesEven:
		return robots.Echo
	case ideas.CoinTrapsWithBomb:
		return robots.Jinx
	default:
		return robots.Pip
	}
}

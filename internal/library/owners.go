package library

import (
	"strings"

	"lastone/internal/progress"
)

// suffix ends the names of a player's files. The first player has none, so those files stay where older releases look.
func suffix(id progress.PlayerID) string {
	if id == progress.FirstPlayer {
		return ""
	}
	return "-" + string(id)
}

func gamesFolder(owner progress.PlayerID) string { return gamesStem + suffix(owner) + "/" }

// ownerOf says whose progress, work or games a file holds, if it is any of those.
func (l *Library) ownerOf(name string) (owner progress.PlayerID, owned bool) {
	owner, owned = ownerByName(name)
	if file, inFolder := strings.CutPrefix(name, gamesFolder(owner)); owned && inFolder {
		return owner, l.isGame(owner, file)
	}
	return owner, owned
}

// ownerByName is ownerOf without reading the store: all that lies in a player's folder of games counts as theirs.
func ownerByName(name string) (owner progress.PlayerID, owned bool) {
	owner = progress.FirstPlayer
	isFirsts := isSlotName(progressStem, name) || isSlotName(workStem, name) || isSlotName(turnsStem, name) ||
		strings.HasPrefix(name, gamesStem+"/")
	if _, rest, _ := strings.Cut(name, "-"); !isFirsts {
		end := strings.IndexAny(rest, "-./")
		owner = progress.PlayerID(rest[:max(end, 0)])
		if !isGeneratedID(owner) {
			return "", false
		}
	}
	return owner, strings.HasPrefix(name, gamesFolder(owner)) || isSlotName(progressStem+suffix(owner), name) ||
		isSlotName(workStem+suffix(owner), name) || isSlotName(turnsStem+suffix(owner), name)
}

// isGeneratedID reports whether the game could have made an ID, so that a copy that a person named is left alone.
func isGeneratedID(id progress.PlayerID) bool {
	number, follows := strings.CutPrefix(string(id), string(progress.FirstPlayer))
	return follows && number != "" && strings.Trim(number, "0123456789") == "" ||
		len(id) == len(randomWord()) && strings.Trim(string(id), "0123456789abcdef") == ""
}

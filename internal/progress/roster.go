package progress

import (
	"fmt"
	"slices"
	"strings"

	"lastone/internal/linefile"
	"lastone/internal/usertext"
)

// MostPlayers is how many players a device takes, and how many tokens there are.
const MostPlayers = 40

// A PlayerID names a player on one device. It is never used again, so what a removed player left is nobody's.
type PlayerID string

// FirstPlayer owns all that was stored before there were players.
const FirstPlayer PlayerID = "first"

// A TransferID is a random word by which a player is recognised on another device.
type TransferID string

// IsWord reports whether text can be a PlayerID or a TransferID.
func IsWord(text string) bool {
	return text != "" && len(text) <= 32 && strings.Trim(text, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}

// A Player is one of those who share a device.
type Player struct {
	ID    PlayerID
	Name  string // empty until one is given
	Token int    // from 0 to MostPlayers-1
}

// A Roster lists a device's players. Like Progress it is a plain value, and its zero value is a first visit.
type Roster struct {
	listed      []Player
	removed     []PlayerID
	transferIDs map[PlayerID][]TransferID

	Leftovers linefile.Leftovers
}

func rosterFormat() linefile.Format { return linefile.Format{Word: "lastone-players", Version: 2} }

// Players is never empty: where nobody is listed, someone plays without a name.
func (r *Roster) Players() []Player {
	if len(r.listed) > 0 {
		return r.listed
	}
	id := FirstPlayer
	for n := 2; r.Removed(id); n++ {
		id = PlayerID(fmt.Sprint(FirstPlayer, n))
	}
	return []Player{{ID: id}}
}

// Unnamed reports whether there is one player, who has given no name.
func (r *Roster) Unnamed() bool {
	return len(r.listed) == 0 || len(r.listed) == 1 && r.listed[0].Name == ""
}

// Find returns the player with an ID.
func (r *Roster) Find(id PlayerID) (Player, bool) {
	for _, player := range r.Players() {
		if player.ID == id {
			return player, true
		}
	}
	return Player{}, false
}

// Called returns the player who has a name, in any case of letters. Nobody has the empty name.
func (r *Roster) Called(name string) (Player, bool) {
	for _, player := range r.Players() {
		if name != "" && strings.EqualFold(player.Name, name) {
			return player, true
		}
	}
	return Player{}, false
}

// Restore takes from an older copy of the list the players, names, transfer IDs and removals that this one has lost.
func (r *Roster) Restore(older Roster) {
	for _, id := range older.removed {
		r.Remove(id)
	}
	if len(r.listed) == 0 {
		r.listed = slices.DeleteFunc(slices.Clone(older.listed), func(player Player) bool { return r.Removed(player.ID) })
	}
	for _, player := range older.listed {
		r.Add(player)
		r.AddTransferIDs(player.ID, older.transferIDs[player.ID]...)
	}
}

// Removed reports whether a player was here and has been removed.
func (r *Roster) Removed(id PlayerID) bool { return slices.Contains(r.removed, id) }

// TransferIDs lists the words by which a player is recognised on another device. Files call them marks.
func (r *Roster) TransferIDs(id PlayerID) []TransferID { return r.transferIDs[id] }

// Add lists a player last. A name that is taken gets a number, and a token that is taken gives way to a free one.
func (r *Roster) Add(player Player) {
	if _, listed := r.Find(player.ID); listed || r.Removed(player.ID) {
		return
	}
	others := r.Players()
	for range MostPlayers {
		if slices.ContainsFunc(others, func(other Player) bool { return other.Token == player.Token }) {
			player.Token = (player.Token + 1) % MostPlayers
		}
	}
	r.listed = append(slices.Clip(others), Player{ID: player.ID, Token: player.Token})
	if player.Name != "" {
		r.Rename(player.ID, player.Name)
	}
}

// Rename gives a player a name, with a number if another has it.
func (r *Roster) Rename(id PlayerID, name string) {
	var taken []string
	for _, other := range r.Players() {
		if other.ID != id {
			taken = append(taken, other.Name)
		}
	}
	if unique, err := usertext.Name(name, taken); err == nil {
		r.edit(id, func(player *Player) { player.Name = unique })
	}
}

// SetToken gives a player another token.
func (r *Roster) SetToken(id PlayerID, token int) {
	r.edit(id, func(player *Player) { player.Token = token })
}

func (r *Roster) edit(id PlayerID, change func(*Player)) {
	r.listed = slices.Clone(r.Players())
	for i := range r.listed {
		if r.listed[i].ID == id {
			change(&r.listed[i])
		}
	}
}

// AddTransferIDs adds to the words by which a player is recognised.
func (r *Roster) AddTransferIDs(id PlayerID, transferIDs ...TransferID) {
	if _, listed := r.Find(id); listed {
		r.transferIDs = with(r.transferIDs, id, slices.Compact(slices.Sorted(slices.Values(slices.Concat(r.transferIDs[id], transferIDs)))))
	}
}

// Remove takes a player off the list for good.
func (r *Roster) Remove(id PlayerID) {
	if !r.Removed(id) {
		r.listed = slices.DeleteFunc(slices.Clone(r.listed), func(player Player) bool { return player.ID == id })
		r.removed = append(slices.Clip(r.removed), id)
	}
}

// Text returns the roster as ParseRoster reads it.
func (r Roster) Text() string {
	var lines []string
	for _, player := range r.Players() {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("player %s %d %s", player.ID, player.Token+1, player.Name)))
		for _, transferID := range r.transferIDs[player.ID] {
			lines = append(lines, fmt.Sprintf("mark %s %s", player.ID, transferID))
		}
	}
	for _, id := range r.removed {
		lines = append(lines, "removed "+string(id))
	}
	return rosterFormat().Text(lines, r.Leftovers)
}

// ParseRoster reads a list of players. Lines that it cannot use are in the Leftovers.
func ParseRoster(data string) (Roster, error) {
	lines, rest, err := rosterFormat().Read(data)
	r := Roster{Leftovers: rest}
	for _, line := range lines {
		understood := r.set(line)
		if !understood {
			r.Leftovers.Skip(line)
		}
	}
	return r, err
}

func (r *Roster) set(line linefile.Line) bool {
	word, rest := linefile.CutWord(line.Value)
	switch id := PlayerID(word); {
	case !IsWord(word):
		return false
	case line.Word == "player":
		number, name := linefile.CutWord(rest)
		token, isToken := ParseToken(number)
		name, isName := ParseName(name)
		listed := slices.ContainsFunc(r.listed, func(player Player) bool { return player.ID == id })
		if !isToken || !isName || listed || r.Removed(id) {
			return false
		}
		r.listed = append(r.listed, Player{ID: id, Name: name, Token: token})
	case line.Word == "mark" && IsWord(rest):
		r.AddTransferIDs(id, TransferID(rest))
	case line.Word == "removed":
		r.Remove(id)
	default:
		return false
	}
	return true
}

// ParseToken reads a token's number, which files count from 1.
func ParseToken(text string) (token int, ok bool) {
	number, ok := usertext.Number(text)
	return number - 1, ok && number >= 1 && number <= MostPlayers
}

// ParseName cleans a player's name. One with nothing to see in it is empty.
func ParseName(text string) (name string, ok bool) {
	name, err := usertext.Name(text, nil)
	// Only a name that was made up for its seat changes with the seat.
	if second, _ := usertext.Name(text, []string{""}); second != name {
		return "", true
	}
	return name, err == nil
}

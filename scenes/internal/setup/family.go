package setup

import (
	"slices"

	"lastone/engine"
	"lastone/fonts"
	"lastone/internal/gfx/canvas"
	"lastone/internal/gfx/geom"
	"lastone/internal/lang"
	"lastone/internal/progress"
	"lastone/internal/table"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/internal/ui/sound"
	"lastone/internal/usertext"
	"lastone/scenes/internal/screen"
)

const (
	// familyIDs count the players as they are offered.
	familyIDs ui.IDSeries = "family-"
	leaveIDs  ui.IDSeries = "leave-"
	// mostOffered is how many players are shown before the rest are asked for.
	mostOffered = 6
)

// family lists the players who have names, with the one who is playing first.
func (s *Screen) family() []progress.Player {
	if s.device == nil {
		return nil
	}
	playing := s.device.Player()
	others := slices.DeleteFunc(slices.Clone(s.device.Players()), func(p progress.Player) bool { return p.ID == playing.ID })
	return slices.DeleteFunc(slices.Insert(others, 0, playing), func(p progress.Player) bool { return p.Name == "" })
}

// playerAt returns who has a seat, unless it is a guest's or its player has been removed.
func (s *Screen) playerAt(seat int) (progress.Player, bool) {
	if s.seated[seat] != "" && seat < len(s.rules.Names) {
		for _, player := range s.device.Players() {
			if player.ID == s.seated[seat] {
				return player, true
			}
		}
	}
	return progress.Player{}, false
}

// seating holds only the players who have a seat at the table as it stands.
func (s *Screen) seating() (seated progress.Seating) {
	for seat := range seated {
		player, _ := s.playerAt(seat)
		seated[seat] = player.ID
	}
	return seated
}

// assumedAt returns the one who is playing, for the seat that is left blank opposite another of the device's players.
// Someone who taps a friend's name seldom thinks of tapping their own.
func (s *Screen) assumedAt(seat int) (progress.Player, bool) {
	if !s.twoPeople() || !s.vacant(seat) {
		return progress.Player{}, false
	}
	friend, seated := s.playerAt(1 - seat)
	if !seated || friend.ID == s.device.Player().ID || s.device.Player().Name == "" {
		return progress.Player{}, false
	}
	return s.device.Player(), true
}

func (s *Screen) vacant(seat int) bool {
	_, taken := s.playerAt(seat)
	return !taken && usertext.Clean(s.names[seat].Text()) == ""
}

// toggle gives a player the first free seat, or a new one, or has them get up.
func (s *Screen) toggle(player progress.Player, chip input.ID) {
	if seat, seated := s.seating().SeatOf(player.ID); seated {
		s.seated[seat] = ""
		return
	}
	seat := 0
	for seat < len(s.rules.Names) && !s.vacant(seat) {
		seat++
	}
	if seat == len(s.rules.Names) {
		counts := s.numbers(s.parameter("players"))
		if len(counts) == 0 || seat >= counts[0].High {
			s.shell.Refuse(chip)
			s.shell.Tell(lang.T("setup.seats-full"))
			return
		}
		counts[0].Set(&s.rules, seat+1)
	}
	s.seated = s.seated.Replaced(player.ID, "")
	s.seated[seat] = player.ID
	s.names[seat].Set("")
	s.shell.Play(sound.Clink)
}

// familyChips offers the device's players for the seats.
func (s *Screen) familyChips(f *ui.Frame, column *ui.Column) {
	family, seated := s.family(), s.seating()
	count := len(family)
	if count > mostOffered && !s.showsAll {
		family, count = family[:mostOffered-1], mostOffered
	}
	style, widest := ui.Type{Size: f.RowType().Size, Weight: fonts.Bold, Elides: true}, 0.0
	for _, player := range family {
		widest = max(widest, f.Width(lang.Raw(player.Name), style))
	}
	if len(family) < count {
		widest = max(widest, f.Width(lang.T("setup.more"), style))
	}
	across := min(count, max(int(column.View.W/(min(widest, 140)+60)), 2))
	var row geom.Rect
	for i := range count {
		if i%across == 0 {
			row = s.nextRow(f, column)
		}
		cell, id := row.Cell(i%across, across, 1, column.Gap), familyIDs.ID(i+1)
		if i == len(family) { // the next player takes its place, and so its focus
			f.Choice(cell, ui.Button{ID: id, Label: lang.T("setup.more"), Do: func() { s.showsAll = true }}, lang.Text{})
			continue
		}
		player, name := family[i], lang.Raw(family[i].Name)
		_, on := seated.SeatOf(player.ID)
		f.Area(cell, ui.Button{ID: id, Label: name, Toggles: true, On: on, Do: func() { s.toggle(player, id) }})
		f.Row(cell, id)
		markChosen(f, cell, on)
		room := cell.Inset(8, 0)
		screen.DrawPlayerToken(f, room.CutLeft(28, 6).Centre().Square(28), player)
		f.Text(room, name, style)
	}
}

// nameRows shows each person's seat: a player who can be asked to get up, or a field for a guest's name.
func (s *Screen) nameRows(f *ui.Frame, column *ui.Column) {
	s.familyChips(f, column)
	across := 1
	if s.compact(f) && len(s.rules.Names) > 2 {
		across = 2
	}
	var line geom.Rect
	for i := range s.rules.Names {
		if i%across == 0 {
			line = s.nextRow(f, column)
		}
		row := line.Cell(i%across, across, 1, column.Gap)
		token := row.At(0, 0.5).Move(f.Pick(33, 29, 25), 0)
		if player, seated := s.playerAt(i); seated {
			s.seatedRow(f, row, i, player)
			screen.DrawPlayerToken(f, token.Square(30), player)
			continue
		}
		field := ui.Field{
			ID: nameIDs.ID(i + 1), Label: lang.T("setup.name").N(i + 1), Placeholder: s.placeholder(i),
			Editor: &s.names[i],
		}
		if i == len(s.rules.Names)-1 {
			field.Do = func() { s.shell.State().FocusOn(startID) }
		}
		f.Field(row, 42, field)
		table.DrawToken(f, engine.Seat(i), token, 30, 0)
	}
}

func (s *Screen) seatedRow(f *ui.Frame, row geom.Rect, seat int, player progress.Player) {
	id, name := leaveIDs.ID(seat+1), lang.Raw(player.Name)
	f.Area(row, ui.Button{ID: id, Label: lang.T("setup.leave").With("name", name).Int("seat", seat+1), Do: func() {
		s.seated[seat] = ""
		s.shell.State().FocusOn(nameIDs.ID(seat + 1))
	}})
	room := f.Row(row, id)
	room.CutLeft(42, 0)
	f.Mark(canvas.Cross, room.CutRight(14, 8).Centre().Square(18), f.Theme.Quiet, canvas.Look{})
	f.Text(room, name, ui.Type{Size: f.RowType().Size + 1, Weight: fonts.Bold, Elides: true})
}

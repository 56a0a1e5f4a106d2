package scenes

import (
	"fmt"

	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
)

// keysPage gives any command another key.
type keysPage struct {
	still
	app       *app
	listening input.Command
	contested input.Key // it was pressed once, and has another meaning
}

func keyRowID(command input.Command) input.ID { return input.ID("key-" + command.Word()) }

func (p *keysPage) intercept(event input.Event, _ input.Command) bool {
	if p.listening == input.None {
		return false
	}
	keys := &p.app.settings().Keys
	switch command, owner := p.listening, keys.Command(event.Key); {
	case event.Kind != input.Press || event.Key == input.KeyTab:
		p.listening = input.None
		return event.Kind == input.Retreat
	case event.Repeat:
	case event.Key == input.KeyEsc && command != input.Back:
		p.listening = input.None
		p.app.tell("Nothing was changed.")
	case owner != input.None && owner != command && event.Key != p.contested:
		p.contested = event.Key
		p.app.refuse(keyRowID(command))
		p.app.tell(fmt.Sprintf("%s is already used for “%s”. Press it again to swap, or press another key.", event.Key.Cap(), owner.Meaning()))
	default:
		p.listening = input.None
		p.app.games.Change(func(s *settings.Settings) { s.Keys.Bind(command, event.Key) })
		told := fmt.Sprintf("“%s” is now %s.", command.Meaning(), keys.Caps(command))
		if owner != input.None && owner != command {
			told += fmt.Sprintf(" “%s” is now %s.", owner.Meaning(), keys.Caps(owner))
		}
		p.app.tell(told)
	}
	return true
}

func (p *keysPage) view(f *ui.Frame) {
	a := p.app
	f.Stage.Step = int(p.listening)
	c := chrome{title: "Keys", subtitle: "Choose a row, then press its new key.", actions: []ui.Button{a.backAction("Back")}}
	a.page(f, c, nil, func(column *ui.Column) {
		f.Choice(column.Next(f.RowHeight()), ui.Button{ID: "restore", Label: "Restore the usual keys", Do: func() {
			a.games.Change(func(s *settings.Settings) { s.Keys = input.Keymap{} })
			a.tell("The usual keys are back.")
		}}, "")
		for _, command := range input.Commands() {
			value := f.Keys.Caps(command)
			if command == p.listening {
				value = "Press a key…"
			}
			f.Choice(column.Next(f.RowHeight()), ui.Button{ID: keyRowID(command), Label: command.Meaning(), Do: func() {
				p.listening, p.contested = command, ""
				a.host.Say("Press the new key, or Esc to keep the old one.")
			}}, value)
		}
	})
}

package preferences

import (
	"lastone/internal/lang"
	"lastone/internal/settings"
	"lastone/internal/ui"
	"lastone/internal/ui/input"
	"lastone/scenes/internal/screen"
)

// keys gives any command another key.
type keys struct {
	screen.Static
	shell     *screen.Shell
	listening input.Command
	contested input.Key // it was pressed once, and has another meaning
}

func keyRowID(command input.Command) input.ID { return input.ID("key-" + command.Word()) }

func (p *keys) Intercept(event input.Event, _ input.Command) bool {
	if p.listening == input.None {
		return false
	}
	switch command, owner := p.listening, p.shell.Settings().Keys.Command(event.Key); {
	case event.Kind != input.Press || event.Key == input.KeyTab:
		p.listening = input.None
		return event.Kind == input.HistoryBack
	case event.Repeat:
	case event.Key == input.KeyEsc && command != input.Back:
		p.listening = input.None
		p.shell.Tell(lang.T("keys.unchanged"))
	case owner != input.None && owner != command && event.Key != p.contested:
		p.contested = event.Key
		p.shell.Refuse(keyRowID(command))
		p.shell.Tell(lang.T("keys.in-use").Raw("key", event.Key.Cap()).With("command", owner.Meaning()))
	default:
		p.listening = input.None
		p.shell.ChangeSettings(func(s *settings.Settings) { s.Keys.Bind(command, event.Key) })
		told := p.nowIs(command)
		if owner != input.None && owner != command {
			told = lang.Sentences(told, p.nowIs(owner))
		}
		p.shell.Tell(told)
	}
	return true
}

func (p *keys) nowIs(command input.Command) lang.Text {
	return lang.T("keys.now").With("command", command.Meaning()).With("keys", p.shell.Settings().Keys.Caps(command))
}

func (p *keys) restore() {
	p.shell.ChangeSettings(func(s *settings.Settings) { s.Keys = input.Keymap{} })
	p.shell.Tell(lang.T("keys.restored"))
}

func (p *keys) View(f *ui.Frame) {
	f.Stage.Step = int(p.listening)
	c := screen.Layout{
		Title: lang.T("keys.title"), Subtitle: lang.T("keys.subtitle"), Actions: []ui.Button{p.shell.BackAction()},
	}
	p.shell.Page(f, c, nil, func(column *ui.Column) {
		f.Choice(column.Next(f.RowHeight()), ui.Button{
			ID: "restore", Label: lang.T("keys.restore"), Do: p.restore,
		}, lang.Text{})
		for _, command := range f.Commands() {
			value := f.Keys.Caps(command)
			if command == p.listening {
				value = lang.T("keys.press")
			}
			f.Choice(column.Next(f.RowHeight()), ui.Button{ID: keyRowID(command), Label: command.Meaning(), Do: func() {
				p.listening, p.contested = command, ""
				p.shell.Speak(lang.T("keys.listening"))
			}}, value)
		}
	})
}

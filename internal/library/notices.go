package library

import "strings"

func (l *Library) notify(notice string) {
	l.mu.Lock()
	l.notices = append(l.notices, notice)
	l.mu.Unlock()
	l.wake()
}

// Notice takes the oldest thing that the player has yet to be told.
func (l *Library) Notice() (notice string, ok bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.notices) == 0 {
		return "", false
	}
	notice, l.notices = l.notices[0], l.notices[1:]
	return notice, true
}

// report tells of the first failed write only. Later writes are still tried.
func (l *Library) report(err error) {
	if err == nil {
		return
	}
	l.mu.Lock()
	first := !l.saidFailed
	l.saidFailed = true
	l.mu.Unlock()
	if first {
		l.notify("Games cannot be saved: " + cause(err) + ". You can still play.")
	}
}

// cause drops the operations and paths that come before the reason in a system error.
func cause(err error) string {
	text := err.Error()
	if i := strings.LastIndex(text, ": "); i >= 0 {
		return text[i+2:]
	}
	return text
}

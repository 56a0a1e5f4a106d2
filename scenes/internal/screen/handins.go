package screen

import "lastone/internal/lang"

// WaysToHandIn tells a teacher how hand-ins get into a report. An opened link leads only to a page on the web.
func (s *Shell) WaysToHandIn() []lang.Text {
	ways := []lang.Text{lang.T("report.way-paste"), lang.T("report.way-files")}
	if s.PageAddress != "" {
		ways = append(ways, lang.T("report.way-links"))
	}
	return ways
}

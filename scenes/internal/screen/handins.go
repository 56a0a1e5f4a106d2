package screen

import "lastone/internal/lang"

// WaysToHandIn tells a teacher how hand-ins get into a report.
func WaysToHandIn() []lang.Text {
	return []lang.Text{lang.T("report.way-paste"), lang.T("report.way-files"), lang.T("report.way-links")}
}

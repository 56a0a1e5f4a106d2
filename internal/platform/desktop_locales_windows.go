package platform

import "golang.org/x/sys/windows"

// localeNames gives the languages that Windows itself is shown in. Its locale only sets how dates and numbers look.
func localeNames() ([]string, error) {
	return windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
}

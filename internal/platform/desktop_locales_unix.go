//go:build !js && !windows

package platform

import "github.com/jeandeaual/go-locale"

func localeNames() ([]string, error) { return locale.GetLocales() }

package platform

import (
	"strings"

	"golang.org/x/sys/windows/registry"
)

// ListSeparator implements Host. Excel follows this regional setting, whatever language Windows is shown in.
func (*Desktop) ListSeparator() rune {
	settings, err := registry.OpenKey(registry.CURRENT_USER, `Control Panel\International`, registry.QUERY_VALUE)
	if err != nil {
		return ','
	}
	defer func() { _ = settings.Close() }()
	list, _, _ := settings.GetStringValue("sList")
	decimal, _, _ := settings.GetStringValue("sDecimal")
	if strings.HasPrefix(list, ";") || decimal == "," {
		return ';'
	}
	return ','
}

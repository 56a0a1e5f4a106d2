package journey

import (
	"lastone/engine"
	"lastone/internal/lang"
)

// The made-up characters who play in activities.
const (
	fox engine.Role = iota + 1
	owl
	elk
	rival
	pupil
)

// runners are those who race in a Guess or a Crowd activity.
func runners() []engine.Role { return []engine.Role{fox, owl, elk} }

// characterOf gives a role's name in the fixed English that rules and -echo have, and as a message.
func characterOf(role engine.Role) (english string, name lang.Text) {
	switch role {
	case fox:
		return "Fox", lang.T("stop.fox")
	case owl:
		return "Owl", lang.T("stop.owl")
	case elk:
		return "Elk", lang.T("stop.elk")
	case rival:
		return "Rival", lang.T("activity.rival")
	default:
		return "Pupil", lang.T("activity.pupil")
	}
}

// RoleName is what the character with one of the Journey's roles is called.
func RoleName(role engine.Role) lang.Text {
	_, name := characterOf(role)
	return name
}

// withCast gives the seats of some rules to characters.
func withCast(rules engine.Rules, cast []engine.Role) engine.Rules {
	rules.Names, rules.Roles = nil, cast
	for _, role := range cast {
		english, _ := characterOf(role)
		rules.Names = append(rules.Names, english)
	}
	return rules
}

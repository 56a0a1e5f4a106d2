package library

import "slices"

// A parsed holds what a list's items mean for as long as they stay the same. Only the game loop uses it.
type parsed[Value any] struct {
	items  []string
	values []Value
}

func (p *parsed[Value]) of(items []string, parse func([]string) []Value) []Value {
	if !slices.Equal(p.items, items) {
		p.values = parse(items)
	}
	p.items = items
	return p.values
}

func first[Value any](values []Value, matches func(Value) bool) (value Value, found bool) {
	if place := slices.IndexFunc(values, matches); place >= 0 {
		return values[place], true
	}
	return value, false
}

// Command stacks does what needs the runtime's table of functions.
package main

import (
	"reflect"
	"runtime"
	"runtime/debug"
)

type coin struct{ worth int }

func (c coin) Worth() int { return c.worth }

// sum grows the stack, and collects while only its frames hold the coins.
func sum(depth int, held *coin) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	return sum(depth-1, coins(depth)) + held.worth
}

//go:noinline
func coins(worth int) *coin { return &coin{worth} }

func rescued(act func()) (traced bool) {
	defer func() { traced = recover() != nil && len(debug.Stack()) > 0 }()
	act()
	return false
}

var lost interface{ Worth() int } = (*coin)(nil)

func main() {
	made := reflect.MakeFunc(reflect.TypeFor[func() int](), func([]reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(sum(1000, &coin{}))}
	}).Interface().(func() int)
	var none []int
	println(made(), rescued(func() { lost.Worth() }), rescued(func() { none[3]++ }))
}

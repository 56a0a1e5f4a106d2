package lang

import "syscall/js"

// pluralRule asks the browser, which costs no download.
func pluralRule(tag Tag) func(n int) Form {
	rules := js.Global().Get("Intl").Get("PluralRules").New(string(tag))
	return func(n int) Form { return Form(rules.Call("select", n).String()) }
}

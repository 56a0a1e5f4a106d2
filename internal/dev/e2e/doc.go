// Package e2e holds tests that drive the built program in a real window and a real browser.
package e2e

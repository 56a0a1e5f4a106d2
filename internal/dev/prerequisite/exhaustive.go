//go:build exhaustive

package prerequisite

// Exhaustive is set by -tags exhaustive, with which tests try every case where they would otherwise try a sample.
const Exhaustive = true

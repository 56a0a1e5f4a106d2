package site

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// The layout of the Go runtime's table of functions, as in its pcHeader and _func.
const (
	tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

	headerCount, headerNames, headerUnits, headerValues, headerFunctions = 8, 32, 40, 56, 64

	fieldName, fieldStack, fieldFile, fieldLine, fieldTableCount = 4, 16, 20, 24, 28
	fieldUnit, fieldStartLine, fieldDataCount, fieldTables       = 32, 36, 43, 44

	tableLiveArguments               = 3
	dataArguments, dataLiveArguments = 5, 6
)

var errTableLayout = errors.New("the table of functions is not laid out as Go 1.26 writes it")

// unnamed is shaped as a method's name, which the runtime takes apart when a value's method is called on nil.
const unnamed = "game.(*code).unnamed"

// blankTraceTables zeroes, in the game's memory, what only a stack trace reads: most functions' names, and all
// files, lines and descriptions of arguments. What unwinds a stack or finds its pointers stays.
func blankTraceTables(memory []byte) error {
	at := bytes.Index(memory, []byte(tableMagic))
	if at < 0 || at != bytes.LastIndex(memory, []byte(tableMagic)) {
		return errTableLayout
	}
	table := memory[at:]
	header := func(field int) int { return int(binary.LittleEndian.Uint64(table[field:])) }
	index := table[header(headerFunctions):]
	functions := make([]function, header(headerCount))
	for i := range functions {
		functions[i] = index[binary.LittleEndian.Uint32(index[8*i+4:]):]
		functions[i].forgetSource()
	}
	blankNames(table[header(headerNames):header(headerUnits)], functions)
	clear(table[header(headerUnits):header(headerValues)])
	keepUsedValues(table[header(headerValues):header(headerFunctions)], functions)
	return blankSpareBuckets(memory, len(functions))
}

// blankSpareBuckets zeroes 6 MB of the index from addresses to functions. The linker gives each function 16 equal
// buckets, and in WebAssembly the runtime reads only the first. A zero would merely make it search from the start.
func blankSpareBuckets(memory []byte, functions int) error {
	const bucketSize, buckets = 20, 16
	var index []byte
	for i := range functions - 1 { // the last has fewer
		bucket := make([]byte, bucketSize)
		binary.LittleEndian.PutUint32(bucket, uint32(i))
		index = append(index, bytes.Repeat(bucket, buckets)...)
	}
	at := bytes.Index(memory, index)
	if at < 0 {
		return errTableLayout
	}
	for own := range slices.Chunk(memory[at:at+len(index)], buckets*bucketSize) {
		clear(own[bucketSize:])
	}
	return nil
}

// A function is the runtime's record of one, and all that follows it.
type function []byte

func (f function) get(field int) int { return int(binary.LittleEndian.Uint32(f[field:])) }

func (f function) set(field, value int) { binary.LittleEndian.PutUint32(f[field:], uint32(value)) }

func (f function) forgetSource() {
	for _, field := range []int{fieldFile, fieldLine, fieldUnit, fieldStartLine} {
		f.set(field, 0)
	}
	tables := f.get(fieldTableCount)
	if tables > tableLiveArguments {
		f.set(fieldTables+4*tableLiveArguments, 0)
	}
	const absent = -1
	for _, data := range []int{dataArguments, dataLiveArguments} {
		if data < int(f[fieldDataCount]) {
			f.set(fieldTables+4*(tables+data), absent)
		}
	}
}

// blankNames keeps the names of runtime and reflect, by which the runtime knows some of their functions.
func blankNames(names []byte, functions []function) {
	original := slices.Clone(names)
	clear(names)
	shared := 0
	for _, f := range functions {
		at := f.get(fieldName)
		name, _, _ := bytes.Cut(original[at:], []byte{0})
		switch {
		case bytes.HasPrefix(name, []byte("runtime.")) || bytes.HasPrefix(name, []byte("reflect.")):
			copy(names[at:], name)
		case shared != 0:
			f.set(fieldName, shared)
		case len(name) >= len(unnamed) && at != 0:
			shared = at
			copy(names[at:], unnamed)
		default:
			copy(names[at:], name)
		}
	}
}

// keepUsedValues moves the tables that functions still name to the front, and zeroes the rest.
func keepUsedValues(values []byte, functions []function) {
	kept, moved := []byte{0}, map[int]int{0: 0} // a function names no table with 0
	for _, f := range functions {
		fields := []int{fieldStack}
		for i := range f.get(fieldTableCount) {
			fields = append(fields, fieldTables+4*i)
		}
		for _, field := range fields {
			from := f.get(field)
			if _, done := moved[from]; !done {
				moved[from] = len(kept)
				kept = append(kept, valueTable(values[from:])...)
			}
			f.set(field, moved[from])
		}
	}
	clear(values[copy(values, kept):])
}

// valueTable gives the table that data starts with: one or more pairs of numbers, and then a zero.
func valueTable(data []byte) []byte {
	end := 0
	for end == 0 || data[end] != 0 {
		for range 2 {
			_, size := binary.Uvarint(data[end:])
			end += size
		}
	}
	return data[:end+1]
}

package site

import (
	"encoding/binary"
	"errors"
	"slices"
)

// Numbers from the WebAssembly binary format.
const (
	wasmHeaderSize = 8
	dataSection    = 11
	opConst        = 0x41
	opEnd          = 0x0b
)

// withOneSegment rewrites a module's data as one segment, after edit has seen it. Go's linker cuts the data at
// runs of zeros into 100,000 segments, whose addresses gzip far worse than the zeros that they save.
func withOneSegment(module []byte, edit func(memory []byte)) ([]byte, error) {
	in := wasmReader{rest: module}
	out := slices.Clone(in.bytes(wasmHeaderSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		body := in.bytes(in.number())
		if id == dataSection {
			start, memory, err := loadSegments(body)
			if err != nil {
				return nil, err
			}
			edit(memory[start:])
			body = oneSegment(start, memory[start:])
		}
		out = append(binary.AppendUvarint(append(out, byte(id)), uint64(len(body))), body...)
	}
	return out, in.err
}

// loadSegments returns the memory that a data section fills, and the lowest address that it writes.
func loadSegments(section []byte) (start int, memory []byte, err error) {
	in := wasmReader{rest: section}
	for i, count := 0, in.number(); i < count && in.err == nil; i++ {
		in.expect(0, opConst)
		address := in.number()
		in.expect(opEnd)
		data := in.bytes(in.number())
		if i == 0 || address < start {
			start = address
		}
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	return start, memory, in.err
}

func oneSegment(address int, data []byte) []byte {
	section := binary.AppendUvarint([]byte{1, 0, opConst}, uint64(address))
	if last := len(section) - 1; section[last]&0x40 != 0 { // an address is signed, and this bit would be its sign
		section[last] |= 0x80
		section = append(section, 0)
	}
	return append(binary.AppendUvarint(append(section, opEnd), uint64(len(data))), data...)
}

// A wasmReader keeps its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) fail() {
	r.rest, r.err = nil, errors.New("the WebAssembly module is not laid out as Go's linker writes it")
}

func (r *wasmReader) bytes(count int) (data []byte) {
	if count > len(r.rest) {
		r.fail()
		return nil
	}
	data, r.rest = r.rest[:count], r.rest[count:]
	return data
}

func (r *wasmReader) number() int {
	value, size := binary.Uvarint(r.rest)
	if size <= 0 || value >= 1<<31 {
		r.fail()
		return 0
	}
	r.bytes(size)
	return int(value)
}

func (r *wasmReader) expect(want ...byte) {
	if !slices.Equal(r.bytes(len(want)), want) {
		r.fail()
	}
}

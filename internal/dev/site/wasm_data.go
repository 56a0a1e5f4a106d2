package site

import (
	"bytes"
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

// withFewSegments rewrites a module's data, after edit has seen it. Go's linker cuts the data at runs of zeros
// into 100,000 segments, whose addresses pack far worse than the zeros that they save. Only long runs cut it here.
func withFewSegments(module []byte, edit func(memory []byte) error) ([]byte, error) {
	in := wasmReader{rest: module}
	out := slices.Clone(in.bytes(wasmHeaderSize))
	for len(in.rest) > 0 && in.err == nil {
		id := in.number()
		body := in.bytes(in.number())
		if id == dataSection {
			start, memory, err := loadSegments(body)
			if err == nil {
				err = edit(memory[start:])
			}
			if err != nil {
				return nil, err
			}
			body = segments(start, memory[start:])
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

// longGap is how many zeros are worth leaving out.
const longGap = 256

func segments(address int, data []byte) []byte {
	var section []byte
	count, gap := 0, make([]byte, longGap)
	for len(data) > 0 {
		filled, rest, _ := bytes.Cut(data, gap)
		section, count = append(section, segment(address, filled)...), count+1
		rest = bytes.TrimLeft(rest, "\x00")
		address, data = address+len(data)-len(rest), rest
	}
	return append(binary.AppendUvarint(nil, uint64(count)), section...)
}

func segment(address int, data []byte) []byte {
	head := binary.AppendUvarint([]byte{0, opConst}, uint64(address))
	if last := len(head) - 1; head[last]&0x40 != 0 { // an address is signed, and this bit would be its sign
		head[last] |= 0x80
		head = append(head, 0)
	}
	return append(binary.AppendUvarint(append(head, opEnd), uint64(len(data))), data...)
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

package site

import (
	"encoding/binary"
	"slices"
)

// Numbers from the WebAssembly binary format.
const (
	codeSection = 10

	opBlock, opIf, opBranch, opBranchIf, opBranchTable = 0x02, 0x04, 0x0c, 0x0d, 0x0e
	opCall, opCallIndirect, opLocalGet, opLocalSet     = 0x10, 0x11, 0x20, 0x21
	opGlobalSet, opFirstLoad, opLastStore              = 0x24, 0x28, 0x3e
	opMemoryGrow, opLongConst, opFloat, opDouble       = 0x40, 0x42, 0x43, 0x44
	opExtended                                         = 0xfc
)

// Go gives each function the address (firstFunction + its index) << 16, which takes addressSize bytes in code.
const firstFunction, addressSize = 0x1000, 5

// fold rewrites a module so that it packs better, and web/unfolding.js reverses it. Go's code is full of numbers
// that follow from where they stand: return addresses, and the targets and depths of jumps. Each becomes its
// distance from what is expected there, in as many bytes as it had, so that like code has like bytes.
// Three 32-bit numbers go in front: the module's size, and where in it the functions' bodies start and end.
func fold(module []byte) ([]byte, error) {
	module = slices.Clone(module)
	in := wasmReader{rest: module}
	in.bytes(wasmHeaderSize)
	for in.number() != codeSection && in.err == nil {
		in.bytes(in.number())
	}
	code := wasmReader{rest: in.bytes(in.number()), err: in.err}
	count := code.number()
	end := len(module) - len(in.rest)
	var header []byte
	for _, number := range []int{len(module), end - len(code.rest), end} {
		header = binary.LittleEndian.AppendUint32(header, uint32(number))
	}
	for index := 0; index < count && code.err == nil; index++ {
		body := folder{wasmReader: wasmReader{rest: code.bytes(code.number())}}
		body.fold((firstFunction + index) << 16)
		if body.err != nil {
			return nil, body.err
		}
	}
	return append(header, module...), code.err
}

// A folder rewrites one function's body in place. Go opens a function with a block for each place where it can
// resume, and a table that leads from a counter to them. Each block that closes then starts the next place.
type folder struct {
	wasmReader
	depth    int   // of the blocks that are open
	counters []int // the lowest that leads to each place
	place    int   // how many of the table's blocks have closed
	floor    int   // the depth inside the table's blocks that are still open
}

func (f *folder) fold(address int) {
	for locals := f.number(); locals > 0 && f.err == nil; locals-- {
		f.immediates(2)
	}
	for len(f.rest) > 0 {
		switch op := f.bytes(1)[0]; {
		case op >= opBlock && op <= opIf:
			f.depth++
			f.immediates(1)
		case op == opEnd:
			if f.depth--; f.depth < f.floor {
				f.floor, f.place = f.depth, f.place+1
			}
		case op == opBranch || op == opBranchIf:
			flip(f.immediate(), f.depth)
		case op == opBranchTable:
			f.foldTable()
		case op == opConst:
			if number := f.immediate(); len(f.rest) > 1 && f.rest[0] == opLocalSet && f.rest[1] == 0 {
				flip(number, f.nextCounter())
			}
		case op == opLongConst:
			if number := f.immediate(); len(number) == addressSize {
				flip(number, address+f.nextCounter())
			}
		default:
			f.pass(op)
		}
	}
}

// pass steps over what follows an opcode that is not folded.
func (f *folder) pass(op byte) {
	switch {
	case op == opFloat:
		f.bytes(4)
	case op == opDouble:
		f.bytes(8)
	case op == opCallIndirect, op >= opFirstLoad && op <= opLastStore:
		f.immediates(2)
	case op == opCall, op >= opLocalGet && op <= opGlobalSet, op > opLastStore && op <= opMemoryGrow, op == opExtended:
		f.immediates(1)
	}
}

func (f *folder) foldTable() {
	f.counters, f.place, f.floor = nil, 0, f.depth
	previous := 0
	for counter, last := 0, f.number(); counter <= last && f.err == nil; counter++ {
		place := flip(f.immediate(), previous)
		if place == len(f.counters) {
			f.counters = append(f.counters, counter)
		}
		previous = place
	}
}

func (f *folder) nextCounter() int {
	if f.place < len(f.counters) {
		return f.counters[f.place]
	}
	return 0
}

// immediate gives the bytes of the next number, signed or not.
func (f *folder) immediate() []byte {
	size := 1
	for size <= len(f.rest) && f.rest[size-1] >= 0x80 {
		size++
	}
	return f.bytes(size)
}

func (f *folder) immediates(count int) {
	for range count {
		f.immediate()
	}
}

// flip replaces the low 28 bits of a number, which it returns, by expected less them. Twice changes nothing.
func flip(number []byte, expected int) (was int) {
	number = number[:min(len(number), 4)]
	for i, group := range number {
		was |= int(group&0x7f) << (7 * i)
	}
	for i, group := range number {
		number[i] = group&0x80 | byte((expected-was)>>(7*i))&0x7f
	}
	return was
}

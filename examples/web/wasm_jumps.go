package main

import (
	"bytes"
	"encoding/binary"
	"slices"
)

// WebAssembly has no goto, so Go makes each function a loop around nested blocks, and a table that leads from a
// number to the end of a block. A jump sets that number and goes round the loop. The numbers and depths differ
// at every jump, which compresses badly, so this file spells the same jumps without them where it can.

// An instruction is an opcode with its operands.
type instruction []byte

const (
	opBlock, opLoop, opIf, opEnd         = 0x02, 0x03, 0x04, 0x0b
	opBranch, opBranchIf, opBranchTable  = 0x0c, 0x0d, 0x0e
	opReturn, opCall, opCallIndirect     = 0x0f, 0x10, 0x11
	opLocalGet, opLocalSet, opGlobalSet  = 0x20, 0x21, 0x24
	opFirstLoad, opLastStore             = 0x28, 0x3e
	opMemorySize, opI32, opI64           = 0x3f, 0x41, 0x42
	opF32, opF64, opLastPlain, opFurther = 0x43, 0x44, 0xc4, 0xfc
	noResult                             = 0x40
)

var (
	getPlace, setPlace = instruction{opLocalGet, 0}, instruction{opLocalSet, 0}
	// unwinding ends a function that makes calls. It is where a goroutine that must wait leaves it.
	unwinding = []byte{opEnd, opI32, 1, opEnd}
	unwindIf  = instruction{opIf, noResult, opI32, 1, opReturn, opEnd}
)

func (i instruction) operand() int { return (&wasmReader{rest: i[1:]}).number() }

func branch(opcode byte, depth int) instruction {
	return binary.AppendUvarint([]byte{opcode}, uint64(depth))
}

// shortenJumps rewrites the section with the code.
func shortenJumps(section []byte) ([]byte, error) {
	in := &wasmReader{rest: section}
	count := in.number()
	shorter := binary.AppendUvarint(nil, uint64(count))
	for range count {
		body := &wasmReader{rest: in.bytes(in.number())}
		locals := body.rest
		for range 2 * body.number() {
			body.number()
		}
		rewritten := slices.Clone(locals[:len(locals)-len(body.rest)])
		unwinds := bytes.HasSuffix(body.rest, unwinding)
		var code []instruction
		for len(body.rest) > 0 && body.err == nil {
			code = append(code, body.instruction())
		}
		if body.err != nil {
			return nil, body.err
		}
		for _, each := range directJumps(code, unwinds) {
			rewritten = append(rewritten, each...)
		}
		shorter = append(binary.AppendUvarint(shorter, uint64(len(rewritten))), rewritten...)
	}
	return shorter, in.err
}

// directJumps leaves alone a function that has no such table, or reads its number elsewhere too.
func directJumps(code []instruction, unwinds bool) []instruction {
	readsPlace := func(i instruction) bool { return bytes.Equal(i, getPlace) }
	at := slices.IndexFunc(code, readsPlace) + 1
	if at == 0 || code[at][0] != opBranchTable || slices.ContainsFunc(code[at:], readsPlace) {
		return code
	}
	var open []int // where each open block began, from the outermost
	var table []int
	var out []instruction
	ends := func(opcodes ...byte) bool {
		return len(out) >= len(opcodes) && slices.EqualFunc(out[len(out)-len(opcodes):], opcodes, func(i instruction, opcode byte) bool { return i[0] == opcode })
	}
	for index, now := range code {
		target := func() int { return open[len(open)-1-now.operand()] }
		switch {
		case index == at:
			in := &wasmReader{rest: now[1:]}
			for range in.number() {
				table = append(table, open[len(open)-1-in.number()])
			}
		case now[0] == opBlock || now[0] == opLoop || now[0] == opIf:
			open = append(open, index)
		case now[0] == opBranchIf && unwinds && target() == open[0] && code[target()][0] == opBlock && index > at && open[0] < at:
			now = unwindIf
		case now[0] == opBranch && ends(opI32, opLocalSet) && bytes.Equal(out[len(out)-1], setPlace) && target() < at && code[target()][0] == opLoop:
			if place := out[len(out)-2].operand(); place < len(table) && slices.Contains(open, table[place]) {
				out, now = out[:len(out)-2], branch(opBranch, len(open)-1-slices.Index(open, table[place]))
			}
		case now[0] == opEnd && len(open) > 0:
			began := open[len(open)-1]
			open = open[:len(open)-1]
			if ends(opIf, opBranch) && bytes.Equal(out[len(out)-2], []byte{opIf, noResult}) && out[len(out)-1].operand() > 0 {
				out, now = out[:len(out)-2], branch(opBranchIf, out[len(out)-1].operand()-1)
			} else if code[began][0] == opBlock && ends(opBranch) && out[len(out)-1].operand() == 0 {
				out = out[:len(out)-1]
			}
		}
		out = append(out, now)
	}
	return out
}

func (r *wasmReader) instruction() instruction {
	start := r.rest
	const memoryCopy, memoryFill, lastConversion = 10, 11, 7
	operands := 0
	switch opcode := r.bytes(1)[0]; {
	case opcode == opBranchTable:
		operands = r.number() + 1
	case opcode == opCallIndirect, opFirstLoad <= opcode && opcode <= opLastStore:
		operands = 2
	case opBlock <= opcode && opcode <= opIf, opcode == opBranch, opcode == opBranchIf, opcode == opCall,
		opLocalGet <= opcode && opcode <= opGlobalSet, opMemorySize <= opcode && opcode <= opI64:
		operands = 1
	case opcode == opF32:
		r.bytes(4)
	case opcode == opF64:
		r.bytes(8)
	case opcode == opFurther:
		switch further := r.number(); {
		case further == memoryCopy:
			operands = 2
		case further == memoryFill:
			operands = 1
		case further > lastConversion:
			r.err = errWasm
		}
	case opcode > opLastPlain:
		r.err = errWasm
	}
	for range operands {
		// A signed number of 64 bits can be too long for [wasmReader.number].
		r.bytes(slices.IndexFunc(r.rest, func(b byte) bool { return b < 0x80 }) + 1)
	}
	return start[:len(start)-len(r.rest)]
}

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

func withOperand(opcode byte, operand int) instruction {
	return binary.AppendUvarint([]byte{opcode}, uint64(operand))
}

// shortenCode rewrites the section with the code. That with the functions gives their types.
func shortenCode(section, functions []byte) ([]byte, error) {
	in := &wasmReader{rest: section}
	count := in.number()
	shorter := binary.AppendUvarint(nil, uint64(count))
	types := &wasmReader{rest: functions}
	types.number()
	for function := range count {
		body := &wasmReader{rest: in.bytes(in.number())}
		locals := body.rest
		for range 2 * body.number() {
			body.number()
		}
		locals = locals[:len(locals)-len(body.rest)]
		unwinds := bytes.HasSuffix(body.rest, unwinding)
		var code []instruction
		for len(body.rest) > 0 && body.err == nil {
			code = append(code, body.instruction())
		}
		if body.err != nil {
			return nil, body.err
		}
		if code = directJumps(code, unwinds); types.number() == goFunction {
			locals, code = shareAddresses(function, locals, code)
		}
		rewritten := slices.Clone(locals)
		for _, each := range code {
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
				out, now = out[:len(out)-2], withOperand(opBranch, len(open)-1-slices.Index(open, table[place]))
			}
		case now[0] == opEnd && len(open) > 0:
			began := open[len(open)-1]
			open = open[:len(open)-1]
			if ends(opIf, opBranch) && bytes.Equal(out[len(out)-2], []byte{opIf, noResult}) && out[len(out)-1].operand() > 0 {
				out, now = out[:len(out)-2], withOperand(opBranchIf, out[len(out)-1].operand()-1)
			} else if code[began][0] == opBlock && ends(opBranch) && out[len(out)-1].operand() == 0 {
				out = out[:len(out)-1]
			}
		}
		out = append(out, now)
	}
	return out
}

// goFunction is the type of every function that is written in Go. It has one parameter.
const goFunction = 0

// shareAddresses makes the calls of all functions look alike. Each call stores an address to return to, whose
// upper part is the function's number. That part moves into a new first local.
func shareAddresses(function int, locals []byte, code []instruction) ([]byte, []instruction) {
	const firstFunction, placeBits, i64, opOr, opLocalTee = 0x1000, 16, 0x7e, 0x84, 0x22
	base := (firstFunction + function) << placeBits
	isAddress := func(i instruction) bool {
		return i[0] == opI64 && i[len(i)-1] < 0x40 && i.operand()>>placeBits == base>>placeBits
	}
	if !slices.ContainsFunc(code, isAddress) {
		return locals, code
	}
	out := []instruction{constant(base), {opLocalSet, 1}}
	for _, now := range code {
		switch {
		case isAddress(now):
			out = append(out, instruction{opLocalGet, 1}, constant(now.operand()-base), instruction{opOr})
		case opLocalGet <= now[0] && now[0] <= opLocalTee && now.operand() > 0:
			out = append(out, withOperand(now[0], now.operand()+1))
		default:
			out = append(out, now)
		}
	}
	groups := &wasmReader{rest: locals}
	count := binary.AppendUvarint(nil, uint64(groups.number()+1))
	return slices.Concat(count, []byte{1, i64}, groups.rest), out
}

// constant is for a number that is not negative. The highest bit of its last seven would be read as a sign.
func constant(value int) instruction {
	encoded := withOperand(opI64, value)
	if last := len(encoded) - 1; encoded[last] >= 0x40 {
		encoded[last] |= 0x80
		encoded = append(encoded, 0)
	}
	return encoded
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

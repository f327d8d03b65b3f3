package main

import (
	"encoding/binary"
	"errors"
	"slices"
)

// shrink makes a Go program's WebAssembly smaller to download. It does the same as before, except that a
// stack trace names no functions.
func shrink(program []byte) ([]byte, error) {
	const header, functionSection, codeSection, dataSection, dataCountSection = 8, 3, 10, 11, 12
	in := &wasmReader{rest: program}
	joined := slices.Clone(in.bytes(header))
	var functions []byte
	for len(in.rest) > 0 && in.err == nil {
		id, section := in.number(), in.bytes(in.number())
		switch id {
		case functionSection:
			functions = section
		case codeSection:
			section, in.err = shortenCode(section, functions)
		case dataCountSection:
			section = []byte{1}
		case dataSection:
			section, in.err = oneSegment(section)
		}
		joined = append(binary.AppendUvarint(append(joined, byte(id)), uint64(len(section))), section...)
	}
	return joined, in.err
}

// oneSegment joins the data. The linker leaves out each run of zeros, and so writes tens of thousands of
// segments, whose addresses compress far worse than the zeros would.
func oneSegment(section []byte) ([]byte, error) {
	const activeSegment, constant, end = 0x00, 0x41, 0x0b
	in := &wasmReader{rest: section}
	var memory []byte
	for left := in.number(); left > 0 && in.err == nil; left-- {
		kind, operation, address, ending := in.number(), in.number(), in.number(), in.number()
		if kind != activeSegment || operation != constant || ending != end {
			return nil, errWasm
		}
		data := in.bytes(in.number())
		memory = append(memory, make([]byte, max(address+len(data)-len(memory), 0))...)
		copy(memory[address:], data)
	}
	dropTraceTables(memory)
	return append(binary.AppendUvarint([]byte{1, activeSegment, constant, 0, end}, uint64(len(memory))), memory...), in.err
}

var errWasm = errors.New("the WebAssembly is not laid out as Go's linker writes it")

// A wasmReader gives zeros after its first error.
type wasmReader struct {
	rest []byte
	err  error
}

func (r *wasmReader) number() int {
	n, size := binary.Uvarint(r.rest)
	if size <= 0 {
		r.err = errWasm
		return 0
	}
	r.rest = r.rest[size:]
	return int(n)
}

func (r *wasmReader) bytes(n int) []byte {
	if n > len(r.rest) {
		r.err = errWasm
		return nil
	}
	taken := r.rest[:n]
	r.rest = r.rest[n:]
	return taken
}

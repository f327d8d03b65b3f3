package main

import (
	"bytes"
	"encoding/binary"
)

// tablesHeader begins the tables with which Go's runtime walks a stack, in the layout that it has had since Go 1.20.
var tablesHeader = []byte{0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8}

// Where the fields of a function's entry are. The runtime calls the entry _func.
const (
	nameField, stackField, fileField, lineField = 4, 16, 20, 24
	tableCountField, unitField, firstLineField  = 28, 32, 36
	dataCountField, firstTableField             = 43, 44
)

// An entry ends in lists of tables and of data. These places in them serve only to print a stack trace, or to
// interrupt a goroutine, which never happens in WebAssembly.
const (
	unsafePointsTable, liveArgumentsTable = 0, 3
	argumentsData, liveArgumentsData      = 5, 6
)

// dropTraceTables blanks the names, files and lines of a Go program's functions in its memory, since only a
// stack trace has a use for them. All that the garbage collector and recover read stays. Tables in another
// layout are left alone.
func dropTraceTables(memory []byte) {
	start := bytes.Index(memory, tablesHeader)
	if start < 0 {
		return
	}
	tables, order := memory[start:], binary.LittleEndian
	header := func(word int) int { return int(order.Uint64(tables[8*word:])) }
	functions, names, steps, entries := header(1), tables[header(4):header(7)], tables[header(7):header(8)], tables[header(8):]

	kept, moved := []byte{0}, map[uint32]uint32{0: 0}
	keep := func(field []byte) {
		from := order.Uint32(field)
		if _, done := moved[from]; !done {
			moved[from] = uint32(len(kept))
			kept = append(kept, stepTable(steps[from:])...)
		}
		order.PutUint32(field, moved[from])
	}
	for i := range functions {
		entry := entries[order.Uint32(entries[8*i+4:]):]
		for _, field := range []int{fileField, lineField, unitField, firstLineField} {
			order.PutUint32(entry[field:], 0)
		}
		order.PutUint32(entry[nameField:], 1)
		keep(entry[stackField:])
		tableCount := int(order.Uint32(entry[tableCountField:]))
		for table := range tableCount {
			field := entry[firstTableField+4*table:]
			if table == unsafePointsTable || table == liveArgumentsTable {
				order.PutUint32(field, 0)
			}
			keep(field)
		}
		for data := argumentsData; data <= liveArgumentsData && data < int(entry[dataCountField]); data++ {
			order.PutUint32(entry[firstTableField+4*(tableCount+data):], ^uint32(0))
		}
	}
	clear(steps)
	copy(steps, kept)
	clear(names)
	// To report a method's nil receiver, the runtime takes the name apart, so every function gets one of that form.
	copy(names[1:], "go.(*T).f")
	thinFunctionIndex(entries, functions)
}

// stepTable returns the table at the start of data: pairs of numbers, up to a zero that begins any but the first.
func stepTable(data []byte) []byte {
	in := &wasmReader{rest: data}
	for first := true; in.number() != 0 || first; first = false {
		in.number()
	}
	return data[:len(data)-len(in.rest)]
}

// thinFunctionIndex blanks most of the index by which the runtime finds the function at an address. It has 16
// buckets for each function, of which WebAssembly reads the first. A bucket only says where a search begins, so
// a lower number is as right as the exact one.
func thinFunctionIndex(tables []byte, functions int) {
	const bucketSize, buckets, stride = 20, 16, 8
	exact := func(function int) []byte {
		bucket := binary.LittleEndian.AppendUint32(nil, uint32(function))
		return bytes.Repeat(append(bucket, make([]byte, bucketSize-len(bucket))...), buckets)
	}
	second := bytes.Index(tables, append(exact(1), exact(2)...))
	for i, rest := 1, tables[max(second, 0):]; second >= 0 && i < functions && bytes.HasPrefix(rest, exact(i)); i++ {
		clear(rest[:bucketSize*buckets])
		binary.LittleEndian.PutUint32(rest, uint32(i-i%stride))
		rest = rest[bucketSize*buckets:]
	}
}

// Package modelfile is the format of a model, which docs/architecture.md describes, and holds the built-in one.
package modelfile

import (
	"bytes"
	_ "embed" // for the built-in model
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/intermezzo/intermezzo/chessgame/human/internal/network"
	"github.com/intermezzo/intermezzo/chessgame/shipped"
)

// Builtin is the file of the built-in model.
//
//go:embed builtin.model
var Builtin shipped.File

const (
	magic      = "IZHUMAN\n"
	format     = 1 // raise it with any change to the facts, the network or the openings
	headerSize = len(magic) + 3*4
)

// Limits on the size of a file, and of the openings in it.
const (
	MaxSize         = 300_000
	MaxOpeningsSize = MaxSize - headerSize - network.Size
)

// Contents are the parts of a file.
type Contents struct {
	Weights, Openings []byte
	Checksum          uint32
}

// Encode returns the file that holds the two parts.
func Encode(weights, openings []byte) []byte {
	body, file := slices.Concat(weights, openings), []byte(magic)
	for _, field := range []uint32{format, uint32(headerSize + len(body)), crc32.ChecksumIEEE(body)} {
		file = binary.LittleEndian.AppendUint32(file, field)
	}
	return append(file, body...)
}

// Decode checks a file. The parts share its memory.
func Decode(file []byte) (Contents, error) {
	switch {
	case len(file) == 0:
		return Contents{}, errors.New("the file is empty")
	case !bytes.HasPrefix(file, []byte(magic)):
		return Contents{}, errors.New("the file does not begin as those of intermezzo train do")
	case len(file) < headerSize:
		return Contents{}, errors.New("the file is cut short in its header")
	}
	field := func(i int) uint32 { return binary.LittleEndian.Uint32(file[len(magic)+4*i:]) }
	version, size, checksum, body := field(0), int64(field(1)), field(2), file[headerSize:]
	switch {
	case version != format:
		return Contents{}, fmt.Errorf("the file has format %d, and this version reads format %d; train it again", version, format)
	case size > MaxSize || size < int64(headerSize+network.Size):
		return Contents{}, fmt.Errorf("the header gives an impossible size of %d bytes", size)
	case int64(len(file)) < size:
		return Contents{}, fmt.Errorf("the file is cut short: it has %d of %d bytes", len(file), size)
	case int64(len(file)) > size:
		return Contents{}, fmt.Errorf("the file goes on after its %d bytes", size)
	case crc32.ChecksumIEEE(body) != checksum:
		return Contents{}, errors.New("the file is damaged: its checksum is wrong")
	}
	return Contents{Weights: body[:network.Size], Openings: body[network.Size:], Checksum: checksum}, nil
}

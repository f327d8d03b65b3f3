// Package shipped reads the large files that come with the library: the opponent's model and the puzzle
// packs. A program embeds them. Only the web element's kit is built with a stub in the place of each, so
// that a page downloads a file when it is first needed.
package shipped

import (
	"fmt"
	"hash/crc32"
	"strings"
)

// A File is what was embedded: the file itself, or a stub for it.
type File string

const stubPrefix = "stub\n"

// Stub returns what stands in for a file. The version is all that a game may know of it without a download.
func Stub(name, version string, data []byte) File {
	return File(stubPrefix + name + "\n" + version + "\n" + checksum(string(data)))
}

// Fetch downloads the file of a stub, and blocks until it has an answer. A program with stubs must set it.
var Fetch func(name string) string

// fetched needs no lock, since WebAssembly has one thread.
var fetched = map[File]string{}

// Version returns the version that a stub names, and reports false for a file that is embedded whole.
func (f File) Version() (string, bool) {
	if !strings.HasPrefix(string(f), stubPrefix) {
		return "", false
	}
	return strings.Split(string(f), "\n")[2], true
}

// Contents never fails, and never returns other bytes than those that were shipped: it waits until they
// have come. So hold no lock while you call it.
func (f File) Contents() string {
	if !strings.HasPrefix(string(f), stubPrefix) {
		return string(f)
	}
	for fetched[f] == "" {
		fields := strings.Split(string(f), "\n")
		if data := Fetch(fields[1]); checksum(data) == fields[3] {
			fetched[f] = data
		}
	}
	return fetched[f]
}

func checksum(data string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(data))) }

package uci

import "fmt"

// maxLineBytes is the longest line that is read from a GUI or an engine.
const maxLineBytes = 1 << 20

var errLongLine = fmt.Errorf("a line is longer than %d MiB", maxLineBytes>>20)

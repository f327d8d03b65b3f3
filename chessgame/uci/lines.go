package uci

import "fmt"

// MaxLineBytes is the longest line that is read from a GUI or an engine.
const MaxLineBytes = 1 << 20

var errLongLine = fmt.Errorf("a line is longer than %d MiB", MaxLineBytes>>20)

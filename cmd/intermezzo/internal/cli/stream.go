package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/klauspost/compress/zstd"
	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
)

// The window is the memory that unpacking takes. The limit is the one that zstd itself has by default.
const (
	maxWindow    = 128 << 20
	windowAdvice = "over the limit of 128 MiB; unpack it first with zstd -d --long=31"
)

// StreamFile passes a FILE to read, decompressed if it is Zstandard, and shows the progress through a big one.
func StreamFile(cmd *cobra.Command, name string, read func(io.Reader) error) error {
	file, err := openInput(cmd, name)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }() // only read

	const worthABar = 8 << 20
	var source io.Reader = file
	if info, err := os.Stat(name); err == nil && info.Size() >= worthABar {
		// Before the progress bar for a large file.
		label := Say(cmd, challenge.Message{ID: "command.reading", Text: "Reading"})
		bar := NewProgress(cmd, info.Size(), label, progressbar.OptionShowBytes(true))
		defer func() { _ = bar.Finish() }()
		source = io.TeeReader(file, bar)
	}

	buffered := bufio.NewReaderSize(source, 64<<10)
	if start, _ := buffered.Peek(4); !isZstandard(start) {
		return read(buffered)
	}
	if window := firstWindow(buffered); window > maxWindow {
		return fmt.Errorf("%s: it was compressed with a window size of %d MiB, %s", name, (window-1)>>20+1, windowAdvice)
	}
	decoder, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(maxWindow))
	if err != nil {
		return err
	}
	defer decoder.Close()
	return read(zstandardReader{decoder})
}

// isZstandard also knows the skippable frame with which parallel compressors begin.
func isZstandard(start []byte) bool {
	return bytes.Equal(start, []byte("\x28\xb5\x2f\xfd")) || len(start) == 4 && start[0]&0xf0 == 0x50 && string(start[1:]) == "\x2a\x4d\x18"
}

// firstWindow returns the window size of the first frame, or zero if that does not tell.
func firstWindow(r *bufio.Reader) uint64 {
	start, _ := r.Peek(zstd.HeaderMaxSize)
	var header zstd.Header
	switch {
	case header.Decode(start) != nil:
		return 0
	case header.SingleSegment:
		return header.FrameContentSize
	}
	return header.WindowSize
}

type zstandardReader struct{ io.Reader }

func (z zstandardReader) Read(p []byte) (int, error) {
	n, err := z.Reader.Read(p)
	switch {
	case errors.Is(err, zstd.ErrWindowSizeExceeded), errors.Is(err, zstd.ErrDecoderSizeExceeded):
		// The decoder has the same errors for a later frame's window and for some damage.
		err = errors.New("the compressed file is damaged, or has a window size " + windowAdvice)
	case err != nil && !errors.Is(err, io.EOF):
		err = fmt.Errorf("the compressed file is damaged or cut short: %w", err)
	}
	return n, err
}

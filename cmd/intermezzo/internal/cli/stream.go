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
		bar := NewProgress(cmd, info.Size(), "Reading", progressbar.OptionShowBytes(true))
		defer func() { _ = bar.Finish() }()
		source = io.TeeReader(file, bar)
	}

	buffered := bufio.NewReaderSize(source, 64<<10)
	if start, _ := buffered.Peek(4); !isZstandard(start) {
		return read(buffered)
	}
	decoder, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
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

type zstandardReader struct{ io.Reader }

func (z zstandardReader) Read(p []byte) (int, error) {
	n, err := z.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = fmt.Errorf("the compressed file is damaged or cut short: %w", err)
	}
	return n, err
}

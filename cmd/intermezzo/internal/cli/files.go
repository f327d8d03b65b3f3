package cli

import (
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

// StandardStream is the FILE that stands for standard input or standard output.
const StandardStream = "-"

// openInput opens a FILE for reading.
func openInput(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	if name == StandardStream {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(name)
}

// ReadFile decodes a FILE, and names it in the error.
func ReadFile[T any](cmd *cobra.Command, name string, decode func(io.Reader) (T, error)) (value T, err error) {
	file, err := openInput(cmd, name)
	if err != nil {
		return value, err
	}
	if value, err = decode(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return value, errors.Join(err, file.Close())
}

package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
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

// CheckOutput tells before long work whether [WriteOutput] could succeed without destroying
// the input FILE, if there is one. It changes no file.
func CheckOutput(cmd *cobra.Command, name, input string) error {
	if name == StandardStream {
		return nil
	}
	if isInput(cmd, name, input) {
		return Usagef("%s is being read, and would be overwritten", name)
	}
	info, err := os.Lstat(name)
	isNew := errors.Is(err, fs.ErrNotExist)
	if err == nil && info.Mode()&fs.ModeNamedPipe != 0 {
		return nil // closing it would end its reader's input
	}
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE, 0o666)
	if err != nil {
		return err
	}
	if err := file.Close(); err != nil || !isNew {
		return err
	}
	return os.Remove(name)
}

// WriteOutput replaces a FILE with what write produces.
func WriteOutput(cmd *cobra.Command, name string, write func(io.Writer) error) error {
	if name == StandardStream {
		return write(cmd.OutOrStdout())
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

func isInput(cmd *cobra.Command, output, input string) bool {
	read, _ := os.Stat(input)
	if file, ok := cmd.InOrStdin().(*os.File); ok && input == StandardStream {
		read, _ = file.Stat()
	}
	written, err := os.Stat(output)
	return err == nil && output != StandardStream && written.Mode().IsRegular() && os.SameFile(read, written)
}

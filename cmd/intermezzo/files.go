package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/spf13/cobra"
)

// standardStream, as a FILE, is standard input or standard output.
const standardStream = "-"

// openInput opens a FILE for reading.
func openInput(cmd *cobra.Command, name string) (io.ReadCloser, error) {
	if name == standardStream {
		return io.NopCloser(cmd.InOrStdin()), nil
	}
	return os.Open(name)
}

// readFile decodes a FILE, and names it in the error.
func readFile[T any](cmd *cobra.Command, name string, decode func(io.Reader) (T, error)) (value T, err error) {
	file, err := openInput(cmd, name)
	if err != nil {
		return value, err
	}
	if value, err = decode(file); err != nil {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return value, errors.Join(err, file.Close())
}

// checkOutput tells before long work whether writeOutput could succeed, and changes no file.
func checkOutput(name string) error {
	if name == standardStream {
		return nil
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

// writeOutput replaces a FILE with what write produces.
func writeOutput(cmd *cobra.Command, name string, write func(io.Writer) error) error {
	if name == standardStream {
		return write(cmd.OutOrStdout())
	}
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	return errors.Join(write(file), file.Close())
}

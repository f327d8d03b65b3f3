package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"
)

// An Output is a FILE that a command writes. Nothing is touched before the first write, and a file
// that holds something stays as it is until the run has succeeded: the text goes to a draft beside it.
type Output struct {
	cmd     *cobra.Command
	name    string
	to      io.Writer
	file    *os.File // what to is, unless that is a standard stream
	isDraft bool
	err     error // of the first write that failed
}

// NewOutput returns the output for a FILE that has passed [CheckOutput]. End it with Finish.
func NewOutput(cmd *cobra.Command, name string) *Output { return &Output{cmd: cmd, name: name} }

// WriteOutput replaces a FILE with what write produces.
func WriteOutput(cmd *cobra.Command, name string, write func(io.Writer) error) error {
	out := NewOutput(cmd, name)
	return out.Finish(write(out))
}

func (o *Output) Write(text []byte) (n int, _ error) {
	if o.to == nil && o.err == nil {
		o.err = o.open()
	}
	if o.err == nil {
		n, o.err = o.to.Write(text)
	}
	return n, o.err
}

func (o *Output) open() error {
	old, err := os.Stat(o.name)
	switch {
	case o.name == StandardStream || isStream(o.cmd.OutOrStdout(), old):
		o.to = o.cmd.OutOrStdout()
		return nil
	case isStream(o.cmd.ErrOrStderr(), old):
		o.to = o.cmd.ErrOrStderr()
		return nil
	case err != nil || !old.Mode().IsRegular() || old.Size() == 0: // there is nothing to lose
		o.file, err = os.Create(o.name)
	default:
		folder, base := filepath.Split(destination(o.name))
		if o.file, err = os.CreateTemp(cmp.Or(folder, "."), base+".partial-*"); errors.Is(err, os.ErrPermission) {
			o.file, err = os.CreateTemp("", base+".partial-*") // the file may be writable where its folder is not
		}
		if o.isDraft = err == nil; o.isDraft {
			_ = o.file.Chmod(old.Mode().Perm()) // not every file system has modes
		}
	}
	o.to = o.file
	return err
}

// Finish takes the run's error and returns it with any of its own. After a success the draft
// replaces the old file. After a failure the old file stays, and the error says where the draft is.
func (o *Output) Finish(failure error) error {
	if o.file == nil {
		return failure
	}
	if !o.isDraft {
		return errors.Join(failure, o.file.Close())
	}
	draft := o.file.Name()
	if err := errors.Join(o.file.Sync(), o.file.Close()); err != nil || o.err != nil {
		_ = os.Remove(draft) // it is cut short, and may be what fills the disk
		return fmt.Errorf("%w; %s is left as it was", cmp.Or(failure, o.err, err), o.name)
	}
	if failure != nil {
		return fmt.Errorf("%w; %s is left as it was, and what was done so far is in %s", failure, o.name, draft)
	}
	if err := replace(destination(o.name), draft); err != nil {
		return fmt.Errorf("%w; the new text is in %s", err, draft)
	}
	return nil
}

// replace copies the draft where it cannot be renamed, as onto a file that a container has mounted.
func replace(name, draft string) error {
	if os.Rename(draft, name) == nil {
		return nil
	}
	text, err := os.ReadFile(draft)
	if err == nil {
		err = os.WriteFile(name, text, 0o666)
	}
	if err != nil {
		return err
	}
	return os.Remove(draft)
}

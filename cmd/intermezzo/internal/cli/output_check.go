package cli

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/idle/savefile"
)

// CheckOutput tells before long work whether a FILE can be written without destroying the profile
// or one of the command's input FILEs, under whatever name. It changes no file.
func CheckOutput(cmd *cobra.Command, name string, inputs ...string) error {
	if name == StandardStream {
		return nil
	}
	if isProfile("", name) || isProfile(SettingsFile(cmd), name) {
		return Usagef("%s belongs to the profile, and would be overwritten", name)
	}
	info, err := os.Stat(name)
	isNew := errors.Is(err, fs.ErrNotExist)
	isRead := func(input string) bool {
		if input == StandardStream {
			return isStream(cmd.InOrStdin(), info)
		}
		return SameFile(input, name)
	}
	if err == nil && info.Mode().IsRegular() && (slices.ContainsFunc(inputs, isRead) || isRead(catalogFile(cmd)) || isRead(SettingsFile(cmd))) {
		return Usagef("%s is being read, and would be overwritten", name)
	}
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
	return os.Remove(destination(name))
}

func isProfile(settingsFile, name string) bool {
	path, err := ProfilePath(settingsFile)
	return err == nil && slices.ContainsFunc(savefile.Files(path), func(file string) bool { return SameFile(file, name) })
}

// SameFile reports whether two names are one file, or will be once either is written. Of names
// that are both still free it ignores letter case, as some file systems do. A device, in which
// nothing is overwritten, counts only under the same name.
func SameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	if errA == nil || errB == nil {
		return os.SameFile(infoA, infoB) && (infoA.Mode().IsRegular() || a == b)
	}
	folderA, baseA := filepath.Split(destination(a))
	folderB, baseB := filepath.Split(destination(b))
	infoA, _ = os.Stat(folderA + ".")
	infoB, _ = os.Stat(folderB + ".")
	return strings.EqualFold(baseA, baseB) && os.SameFile(infoA, infoB)
}

// destination returns the file that writing to name would change or make. Unlike
// [filepath.EvalSymlinks], it follows a link to a file that does not exist yet.
func destination(name string) string {
	if _, err := os.Stat(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return name // such as a loop of links, which opening reports
	}
	target, err := os.Readlink(name)
	switch folder, _ := filepath.Split(name); {
	case err != nil:
		return name
	case filepath.IsAbs(target):
		return destination(target)
	default:
		return destination(folder + target) // not cleaned, since the folder may be a link too
	}
}

// isStream reports whether a command's input, or one of its outputs, is the file.
func isStream[Stream any](stream Stream, file fs.FileInfo) bool {
	open, ok := any(stream).(*os.File)
	if !ok {
		return false
	}
	info, err := open.Stat()
	return err == nil && os.SameFile(info, file)
}

// Package savefile keeps an idle.Host's save in a file that survives a crash at any moment.
//
// Beside the file NAME it keeps NAME.previous (the save before), NAME.lock (held while the store
// is open) and, after damage, NAME.damaged-1 and so on, which it never deletes. If NAME is a
// symbolic link, the link stays: the save is the file that it leads to, and the others are beside that.
package savefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/intermezzo/intermezzo/idle"
)

// ErrLocked means that another store, usually in another process, has the save open.
var ErrLocked = errors.New("the profile is in use by another program")

// A Store is an [idle.Store], an [idle.Recoverer] and an [idle.FallbackStore], backed by a file.
type Store struct {
	path     string
	lock     *flock.Flock
	fellBack bool
}

// Open claims the save at path until Close or the end of the process, and makes its folder.
func Open(path string) (*Store, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("making the save's folder: %w", err)
	}
	path = followLinks(path)
	lock := flock.New(path + lockSuffix)
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("locking the save: %w", err)
	case !locked:
		return nil, fmt.Errorf("%w: close that one first (%s)", ErrLocked, path)
	}
	return &Store{path: path, lock: lock}, nil
}

// Close lets another store open the save. Flush the host first.
func (s *Store) Close() error { return s.lock.Close() }

// Load returns the newest save, the one before if that is missing, or nil if there is neither.
func (s *Store) Load() ([]byte, error) {
	s.fellBack = Missing(s.path)
	return readNewest(s.path)
}

// FellBack reports whether the last Load found the newest save missing, and gave the one before.
func (s *Store) FellBack() bool { return s.fellBack }

// Save writes a temporary file, syncs it and renames it into place, keeping the save before.
// At every moment one of the two names holds a whole save.
func (s *Store) Save(data []byte) error {
	if !s.lock.Locked() {
		return fmt.Errorf("%s: %w", s.path, fs.ErrClosed)
	}
	temporary := s.path + temporarySuffix
	if err := writeSynced(temporary, data); err != nil {
		_ = os.Remove(temporary) // it may be what fills the disk
		return err
	}
	if err := keepAsPrevious(s.path); err != nil {
		return err
	}
	if err := os.Rename(temporary, s.path); err != nil {
		return err
	}
	syncFolder(folderOf(s.path))
	return nil
}

// keepAsPrevious gives the save a second name instead of moving it, so that neither a crash nor
// a reader finds it missing. Only on a file system without hard links is it moved.
func keepAsPrevious(path string) error {
	if !exists(path) {
		return nil
	}
	previous := path + previousSuffix
	if err := os.Remove(previous); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if os.Link(path, previous) == nil {
		return nil
	}
	return os.Rename(path, previous)
}

// SetAside renames the newest save, so that Load gives the one before it.
func (s *Store) SetAside() (string, error) {
	damaged := s.path
	if !exists(damaged) {
		damaged += previousSuffix
	}
	for n := 1; ; n++ {
		if name := fmt.Sprint(s.path, damagedSuffix, n); !exists(name) {
			return name, os.Rename(damaged, name)
		}
	}
}

// Peek reads the save at path without claiming or changing it, also while a game has it open.
// If the newest save is damaged, it returns the one before together with an error that wraps
// [idle.ErrDamagedSave]; that summary is a new player's if there is no good one. It also returns
// the one before, without an error, if the newest is [Missing].
func Peek(path string) (idle.Summary, error) {
	path = followLinks(path)
	data, err := readNewest(path)
	if err != nil {
		return idle.Summary{}, err
	}
	summary, err := idle.ReadSummary(data)
	if err == nil {
		return summary, nil
	}
	if errors.Is(err, idle.ErrDamagedSave) {
		summary, _ = idle.ReadSummary(nil)
		data, _ = read(path + previousSuffix)
		if previous, err := idle.ReadSummary(data); err == nil {
			summary = previous
		}
	}
	return summary, fmt.Errorf("%s: %w", path, err)
}

// Missing reports whether the save at path is gone while the one before it is still there.
// A program that calls [Peek] should then tell the player that it shows an older save.
func Missing(path string) bool {
	path = followLinks(path)
	return !exists(path) && exists(path+previousSuffix)
}

// readNewest falls back on the previous save.
func readNewest(path string) ([]byte, error) {
	data, err := read(path)
	if data == nil && err == nil {
		return read(path + previousSuffix)
	}
	return data, err
}

// read returns UTF-8, also if an editor has saved the file as UTF-16. It stops just past the limit,
// where the host refuses the save.
func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	text := transform.NewReader(file, unicode.BOMOverride(transform.Nop))
	data, err := io.ReadAll(io.LimitReader(text, idle.MaxSaveBytes+1))
	return data, errors.Join(err, file.Close())
}

func writeSynced(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	if _, err = file.Write(data); err == nil {
		err = file.Sync()
	}
	return errors.Join(err, file.Close())
}

// syncFolder makes the renames outlast a power cut where the system allows it; Windows does not.
func syncFolder(path string) {
	if folder, err := os.Open(path); err == nil {
		_ = folder.Sync()
		_ = folder.Close()
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

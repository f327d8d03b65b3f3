package app

import (
	"errors"
	"fmt"
	"strconv"
)

// SaveKey is where the save is kept.
const SaveKey = "intermezzo.save"

var errOvertaken = errors.New("another tab has saved since")

// Storage is what the games need of a browser's localStorage.
type Storage interface {
	Get(key string) (value string, found bool, err error)
	Set(key, value string) error
	Remove(key string) error
}

// A store is an [idle.Store] and an [idle.Recoverer] that can tell when another tab has saved.
type store struct {
	storage Storage
	known   string // the save as this tab last read or wrote it
}

func (s *store) Load() ([]byte, error) {
	value, found, err := s.storage.Get(SaveKey)
	if err != nil || !found {
		return nil, err
	}
	s.known = value
	return []byte(value), nil
}

func (s *store) Save(data []byte) error {
	// A search may have run since the command began, which is time enough for another tab.
	if s.overtaken() {
		return errOvertaken
	}
	value := string(data)
	if err := s.storage.Set(SaveKey, value); err != nil {
		return err
	}
	s.known = value
	return nil
}

// SetAside never replaces a save that was set aside before.
func (s *store) SetAside() (string, error) {
	for n := 1; ; n++ {
		key := SaveKey + ".damaged-" + strconv.Itoa(n)
		_, taken, err := s.storage.Get(key)
		if err != nil {
			return "", err
		}
		if taken {
			continue
		}
		if err := s.storage.Set(key, s.known); err != nil {
			return "", fmt.Errorf("copying it to %s: %w", key, err)
		}
		return key, s.storage.Remove(SaveKey)
	}
}

// overtaken reports whether saving would replace what another tab wrote.
func (s *store) overtaken() bool {
	value, found, err := s.storage.Get(SaveKey)
	return err == nil && found && value != s.known
}

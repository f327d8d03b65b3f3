package idle

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge/jsonread"
)

// MaxSaveBytes is the size of the largest save that is read or written.
const MaxSaveBytes = 16 << 20

// These limits keep a save of tiny entries from taking far more memory than a real one of its size could.
const (
	maxHistory      = 50_000
	maxUnpaid       = 100_000
	maxAchievements = 100_000
	maxGames        = 10_000
)

// checkLimits counts the entries of a save without building them.
func checkLimits(data []byte) error {
	if len(data) > MaxSaveBytes {
		return fmt.Errorf("it is larger than %d MiB", MaxSaveBytes>>20)
	}
	if bytes.Count(data, []byte(",")) < maxGames {
		return nil
	}
	var counts struct {
		History, SetAside, Unpaid, Unfinished entryCount
		Profile                               struct{ Games, Achievements entryCount }
	}
	if jsonread.Into(data, &counts) != nil {
		return nil //nolint:nilerr // Decoding names the cause.
	}
	for _, list := range []struct {
		name         string
		count, limit entryCount
	}{
		{"past games", counts.History, maxHistory},
		{"games set aside", counts.SetAside, maxHistory},
		{"unpaid payouts", counts.Unpaid, maxUnpaid},
		{"achievements", counts.Profile.Achievements, maxAchievements},
		{"kinds of game", max(counts.Unfinished, counts.Profile.Games), maxGames},
	} {
		if list.count > list.limit {
			return fmt.Errorf("it has %d %s, and the limit is %d", list.count, list.name, list.limit)
		}
	}
	return nil
}

// An entryCount reads a JSON array or object as its length. A key that comes twice counts twice.
type entryCount int

func (c *entryCount) UnmarshalJSON(data []byte) error {
	var entries []skipped
	if !bytes.HasPrefix(data, []byte("{")) {
		_ = json.Unmarshal(data, &entries) // anything but an array has none
		*c += entryCount(len(entries))
		return nil
	}
	var keys map[string]skipped
	err := json.Unmarshal(data, &keys)
	*c += entryCount(len(keys))
	return err
}

// skipped reads any JSON value, and takes no room.
type skipped struct{}

func (*skipped) UnmarshalJSON([]byte) error { return nil }

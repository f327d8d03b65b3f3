package uci

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"
)

// ErrBadSetting matches every error in reading an engine's line. The error's text names the cause.
var ErrBadSetting = errors.New("bad engine setting")

type settingError string

func (e settingError) Error() string { return string(e) }
func (settingError) Unwrap() error   { return ErrBadSetting }

// ParseConfig reads a line that names a program and its settings, such as
// "stockfish,depth=6,UCI_Elo=1550". The keys depth, nodes, movetime and timeout limit each search,
// the last two in milliseconds, and may be in any letter case. Any other key is one of the
// program's own options. [Start] checks those, and that the program exists.
func ParseConfig(line string) (Config, error) {
	command, settings, err := SplitSettings(line)
	if err != nil {
		return Config{}, err
	}
	config := Config{Command: command}
	for _, setting := range settings {
		n, err := setting.Int(1, math.MaxInt32)
		switch strings.ToLower(setting.Name) {
		case "depth":
			config.Depth = n
		case "nodes":
			config.Nodes = uint64(n)
		case "movetime":
			config.MoveTime = time.Duration(n) * time.Millisecond
		case "timeout":
			config.Timeout = time.Duration(n) * time.Millisecond
		default:
			config.Settings = append(config.Settings, setting)
			continue // an option need not be a number
		}
		if err != nil {
			return Config{}, err
		}
	}
	return config, nil
}

// SplitSettings takes "NAME,KEY=VALUE,…" apart and gives no key a meaning. It serves a player
// that is written like a program but has keys of its own.
func SplitSettings(line string) (name string, settings []Setting, err error) {
	parts := strings.Split(line, ",")
	for _, part := range parts[1:] {
		key, value, ok := strings.Cut(part, "=")
		if !ok {
			return "", nil, settingError(fmt.Sprintf("%q is not KEY=VALUE", part))
		}
		settings = append(settings, Setting{Name: strings.TrimSpace(key), Value: strings.TrimSpace(value)})
	}
	return parts[0], settings, nil
}

// Int returns the value as a whole number, which must be from least to most.
func (s Setting) Int(least, most int) (int, error) {
	n, err := strconv.Atoi(s.Value)
	if err != nil || n < least || n > most {
		return 0, settingError(fmt.Sprintf("%s is %q, not a number from %d to %d", s.Name, s.Value, least, most))
	}
	return n, nil
}

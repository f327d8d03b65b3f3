package idle

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"encoding/ascii85"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
)

// A save is written after every move, and its history only changes when a game ends. So a long
// history is packed once, to a fifth of its size, and that text goes into each save as it is.

// longestPlainHistory is the size in bytes up to which the history stays readable.
const longestPlainHistory = 8 << 10

// A packedHistory is a [historyByGame] in JSON, compressed by zlib and written in Ascii85.
type packedHistory string

// historyByGame has the games of a kind side by side, which compresses better. Places says where each belongs.
type historyByGame struct {
	Places  []int              `json:"places"`
	History []challenge.Record `json:"history"`
}

// JSON would escape five of Ascii85's characters, so five that it does not use stand for them.
var (
	toUnescaped   = strings.NewReplacer(`"`, "v", `\`, "w", "<", "x", ">", "y", "&", "~")
	fromUnescaped = strings.NewReplacer("v", `"`, "w", `\`, "x", "<", "y", ">", "~", "&")
)

// packHistory fills in s.Packed, unless that is done or the history is short. It drops the oldest games
// rather than pack what could not be read back.
func (s *state) packHistory() error {
	for s.Packed == "" && len(s.History) > 0 {
		var grouped historyByGame
		for place := range s.History {
			grouped.Places = append(grouped.Places, place)
		}
		slices.SortStableFunc(grouped.Places, func(a, b int) int { return cmp.Compare(s.History[a].Ticket.Game, s.History[b].Ticket.Game) })
		for _, place := range grouped.Places {
			grouped.History = append(grouped.History, s.History[place])
		}
		switch data, err := json.Marshal(grouped); {
		case err != nil || len(data) <= longestPlainHistory:
			return err
		case len(data) >= MaxSaveBytes:
			s.dropOlderHalf()
		default:
			s.Packed = pack(data)
		}
	}
	return nil
}

func (s *state) dropOlderHalf() { s.History, s.Packed = s.History[(len(s.History)+1)/2:], "" }

func pack(data []byte) packedHistory {
	var text strings.Builder
	letters := ascii85.NewEncoder(&text)
	compressor := zlib.NewWriter(letters)
	_, _ = compressor.Write(data) // a builder never fails
	_, _ = compressor.Close(), letters.Close()
	return packedHistory(toUnescaped.Replace(text.String()))
}

func (p packedHistory) unpack() ([]challenge.Record, error) {
	if strings.ContainsFunc(string(p), func(r rune) bool { return r <= ' ' || r == '"' || r == '\\' }) {
		return nil, errors.New("it has a character that packing never writes")
	}
	compressed, err := io.ReadAll(ascii85.NewDecoder(strings.NewReader(fromUnescaped.Replace(string(p)))))
	if err != nil {
		return nil, err
	}
	reader, err := zlib.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(reader, MaxSaveBytes+1))
	if err = cmp.Or(err, checkLimits(data)); err != nil {
		return nil, err
	}
	var grouped historyByGame
	if err := json.Unmarshal(data, &grouped); err != nil {
		return nil, err
	}
	if len(grouped.Places) != len(grouped.History) {
		return nil, errors.New("it does not have a place for each game")
	}
	history := make([]challenge.Record, len(grouped.History))
	for i, place := range grouped.Places {
		if place < 0 || place >= len(history) || history[place].Format != 0 {
			return nil, fmt.Errorf("no game can have the place %d", place)
		}
		history[place] = grouped.History[i]
	}
	return history, nil
}

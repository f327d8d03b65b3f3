package handles

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
	"github.com/intermezzo/intermezzo/idle/wire"
	"github.com/intermezzo/intermezzo/idle/world"
)

// A file holds a player's save beside the caller's own data. The two reach the disk in one step, which
// is what lets a binding pay each reward once.
type file struct {
	store   *savefile.Store
	written contents
	dated   time.Time // when the host was last told the date
}

type contents struct {
	Save string          `json:"save"`
	Data json.RawMessage `json:"data,omitempty"`
}

// An Opening is what a player is opened from.
type Opening struct {
	Settings []byte // the bytes of a settings file, or none
	Keys     []byte // a JSON object that is laid over them, or nothing
	Path     string
	// Server makes the player's from the text of the settings.
	Server func(defaults []byte) *wire.Server
}

// opened is the reply of "open", with the caller's data.
type opened struct {
	wire.Reply
	Data json.RawMessage `json:"data,omitempty"`
}

// Open is the request "open" for a player who is kept in a file. After an error the file is as it was, and not held.
func (t *Table) Open(handle Handle, opening Opening) (reply []byte) {
	refusal := t.Use(handle, func(player *Player) {
		answer, err := player.open(opening)
		if err != nil {
			answer.Reply = wire.Reply{Protocol: wire.Protocol, Error: &wire.Error{Code: wire.Refused, Message: err.Error()}}
		}
		reply, _ = json.Marshal(answer) // it is plain data
	})
	if refusal != nil {
		return wire.Refuse(refusal.Code, refusal.Message)
	}
	return reply
}

func (p *Player) open(opening Opening) (answer opened, err error) {
	if p.Server.Host() != nil {
		return answer, json.Unmarshal(p.Server.Exchange([]byte(`{"op":"open"}`)), &answer) // which is refused
	}
	settings, err := world.ReadText(bytes.NewReader(opening.Settings))
	if err != nil {
		return answer, json.Unmarshal(wire.Refuse("bad-config", err.Error()), &answer)
	}
	request := map[string]json.RawMessage{}
	if len(opening.Keys) > 0 && (jsonread.Into(opening.Keys, &request) != nil || request == nil) {
		return answer, errors.New("the keys to lay over the settings are not a JSON object")
	}
	if request["minRank"] == nil && !hasKey(settings, "minRank") {
		request["minRank"] = []byte("0") // the economy is the caller's, so no win would ever bring rank 1
	}
	store, err := savefile.Open(opening.Path)
	if err != nil {
		return answer, err
	}
	server, kept := opening.Server(settings), &file{store: store}
	if answer, err = kept.load(server, request); err != nil || answer.Error != nil {
		return answer, errors.Join(err, store.Close())
	}
	p.Server, answer.Save = server, ""
	p.file.Store(kept)
	kept.followDate(server)
	return answer, nil
}

func hasKey(object []byte, key string) bool {
	var keys map[string]json.RawMessage
	return jsonread.Into(object, &keys) == nil && keys[key] != nil
}

// load opens the newest save that is whole, and sets aside any that is not.
func (f *file) load(server *wire.Server, request map[string]json.RawMessage) (answer opened, err error) {
	request["op"], request["economy"] = []byte(`"open"`), []byte(`"host"`)
	var warnings []challenge.Event
	for {
		data, err := f.store.Load()
		if err != nil && !errors.Is(err, idle.ErrDamagedSave) {
			return answer, err
		}
		if f.written, answer = (contents{}), (opened{}); err == nil && data != nil {
			err = jsonread.Into(data, &f.written)
		}
		if err == nil && data != nil && f.written.Save == "" && f.written.Data == nil {
			return answer, errors.New("the file at the save's path is not a save, and is left as it is")
		}
		if err == nil {
			request["save"], _ = json.Marshal(f.written.Save)
			text, _ := json.Marshal(request)
			if err = json.Unmarshal(server.Exchange(text), &answer); err != nil || answer.Error == nil || answer.Error.Code != wire.DamagedSave {
				answer.Events, answer.Data = append(warnings, answer.Events...), f.written.Data
				return answer, err
			}
			err = errors.New(answer.Error.Message)
		}
		name, failure := f.store.SetAside()
		if failure != nil {
			return answer, fmt.Errorf("%w; setting it aside: %w", err, failure)
		}
		warning := challenge.Message{ID: "warning.save-damaged", Text: "The save could not be read and is kept as {name} ({error})."}.
			With("name", challenge.Plain(name)).With("error", challenge.Plain(err.Error()))
		warnings = append(warnings, challenge.Event{Kind: challenge.Warning, Log: true}.Saying(warning, nil))
	}
}

// followDate gives the host the system's date, and looks again once a minute.
func (f *file) followDate(server *wire.Server) {
	if f != nil && time.Since(f.dated) >= time.Minute {
		f.dated = time.Now()
		_ = server.Host().SetDate(challenge.DateOf(f.dated)) // it is a day of the calendar
	}
}

// Keep writes the save and the caller's data, unless neither has changed. Nil data stays as it is.
func (t *Table) Keep(handle Handle, data []byte) (err error) {
	refusal := t.Use(handle, func(player *Player) {
		f := player.file.Load()
		switch {
		case f == nil:
			err = errors.New("the player was not opened by intermezzo_open")
		case data != nil && !json.Valid(data):
			err = errors.New("the data is not JSON")
		default:
			err = f.write(contents{string(player.Server.Save()), json.RawMessage(cmp.Or(string(data), string(f.written.Data)))})
		}
	})
	if refusal != nil {
		return errors.New(refusal.Message)
	}
	return err
}

func (f *file) write(next contents) error {
	if next.Save == f.written.Save && bytes.Equal(next.Data, f.written.Data) {
		return nil
	}
	data, err := json.Marshal(next)
	if err == nil && len(data) > idle.MaxSaveBytes {
		err = fmt.Errorf("with your data it would be larger than %d MiB", idle.MaxSaveBytes>>20)
	}
	if err == nil {
		err = f.store.Save(data)
	}
	if err != nil {
		return fmt.Errorf("saving: %w", err)
	}
	f.written = next
	return nil
}

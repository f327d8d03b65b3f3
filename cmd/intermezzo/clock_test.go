package main

import (
	"encoding/json"
	"io"
	"testing"
	"testing/synctest"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
)

type timedReply struct {
	Reason challenge.Reason
	View   challenge.View
}

// playTimed runs a one-minute game in line mode. It returns its input and a function that reads a reply.
func playTimed(t *testing.T) (moves io.WriteCloser, next func() timedReply) {
	stdin, moves := io.Pipe()
	replies, stdout := io.Pipe()
	root := newRootCommand()
	root.SetArgs([]string{"play", "chess", "--json", "--clock", "1+0"})
	root.SetIn(stdin)
	root.SetOut(stdout)
	go cli.Execute(root)
	decoder := json.NewDecoder(replies)
	return moves, func() (reply timedReply) {
		if err := decoder.Decode(&reply); err != nil {
			t.Fatal(err)
		}
		return reply
	}
}

func TestTheTimeBetweenLinesIsThePlayers(t *testing.T) {
	t.Setenv(cli.HomeVariable, t.TempDir())
	output(t, "", "play", "microchess") // starts the watch for signals, which must outlive the fake clock
	synctest.Test(t, func(t *testing.T) {
		expect := func(reply timedReply, left challenge.Millis, reason challenge.Reason) {
			t.Helper()
			if got := reply.View.Play.Bottom.Clock.Left; got != left || reply.Reason != reason {
				t.Errorf("%d ms left with the reason %q, want %d and %q", got, reply.Reason, left, reason)
			}
		}
		moves, next := playTimed(t)
		expect(next(), 60_000, "")
		time.Sleep(7 * time.Second)
		_, _ = io.WriteString(moves, "e4\n")
		expect(next(), 53_000, "")
		time.Sleep(1234 * time.Millisecond)
		_ = moves.Close()
		time.Sleep(time.Hour)

		moves, next = playTimed(t)
		expect(next(), 51_766, "")
		resumed := time.Now()
		expect(next(), 0, challenge.Timeout)
		if waited := time.Since(resumed).Round(time.Second); waited != 52*time.Second {
			t.Errorf("the flag fell after %v", waited)
		}
		_ = moves.Close()
	})
}

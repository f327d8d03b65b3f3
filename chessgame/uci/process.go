package uci

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/intermezzo/intermezzo/chessgame/textfile"
)

// debianGames is where Debian installs chess engines. It is often not on PATH.
const debianGames = "/usr/games"

// LookPath finds an engine as [exec.LookPath] does, and also in Debian's folder for games.
func LookPath(command string) (string, error) {
	path, err := exec.LookPath(command)
	if err != nil && filepath.Base(command) == command {
		if path, err := exec.LookPath(filepath.Join(debianGames, command)); err == nil {
			return path, nil
		}
	}
	return path, err
}

// A process is a running engine. Killing it unblocks whoever reads or writes.
type process struct {
	cmd    *exec.Cmd
	stdin  io.WriteCloser
	stdout iter.Seq2[string, error] // each loop over its lines goes on where the last one stopped
	kill   func()
}

func startProcess(command string, args []string) (*process, error) {
	path, err := LookPath(command)
	if err != nil {
		return nil, err
	}
	cmd := exec.Command(path, args...)
	isolate(cmd)
	stdin, errIn := cmd.StdinPipe()
	stdout, errOut := cmd.StdoutPipe()
	if err := cmp.Or(errIn, errOut); err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	return &process{cmd, stdin, textfile.Lines(stdout, maxLineBytes), sync.OnceFunc(func() {
		killAll(cmd.Process)
		_ = cmd.Wait() // reaps it and closes both pipes
	})}, nil
}

// unanswered wraps a context's error without its wording, which means nothing to a player.
type unanswered struct{ cause error }

func (unanswered) Error() string   { return "it gave no answer in time" }
func (u unanswered) Unwrap() error { return u.cause }

var errExited = errors.New("it exited")

func (p *process) send(lines ...string) error {
	if _, err := io.WriteString(p.stdin, strings.Join(lines, "\n")+"\n"); err != nil {
		return errExited
	}
	return nil
}

// await reads up to a line that begins with keyword, and returns the rest of its words. It passes
// each line before that one to other.
func (p *process) await(keyword string, other func(words []string)) ([]string, error) {
	for line, err := range p.stdout {
		switch words := fromFirstReply(strings.Fields(line)); {
		case errors.Is(err, textfile.ErrLongLine):
			return nil, errLongLine
		case err != nil:
			return nil, errExited
		case len(words) == 0:
		case words[0] == keyword:
			return words[1:], nil
		default:
			other(words)
		}
	}
	return nil, errExited
}

// replies are the words with which an engine begins what it says.
var replies = []string{"id", "option", "uciok", "readyok", "info", "bestmove", "copyprotection", "registration"}

// fromFirstReply skips the unknown words at the start of a line, as the protocol asks.
func fromFirstReply(words []string) []string {
	for len(words) > 0 && !slices.Contains(replies, words[0]) {
		words = words[1:]
	}
	return words
}

// exchange runs talk, and kills the process if that fails or ctx ends first.
func (p *process) exchange(ctx context.Context, talk func() error) error {
	disarm := context.AfterFunc(ctx, p.kill)
	err := talk()
	if !disarm() {
		err = unanswered{ctx.Err()}
	}
	if err != nil {
		p.kill()
	}
	return err
}

package uci

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"io"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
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
	stdout *bufio.Reader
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
	return &process{cmd, stdin, bufio.NewReader(stdout), sync.OnceFunc(func() {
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

// await returns the words after keyword, at the start of a line. It shows earlier lines to other.
func (p *process) await(keyword string, other func(words []string)) ([]string, error) {
	for {
		line, err := readLine(p.stdout)
		if errors.Is(err, errLongLine) {
			return nil, err
		}
		if err != nil {
			return nil, errExited
		}
		switch words := strings.Fields(line); {
		case len(words) == 0:
		case words[0] == keyword:
			return words[1:], nil
		default:
			other(words)
		}
	}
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

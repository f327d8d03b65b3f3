package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/intermezzo/intermezzo/cmd/internal/remote"
	"github.com/intermezzo/intermezzo/idle/server"
)

const (
	secret = "a secret for tests, of 32 bytes or more"
	// roleVariable has the test's own program be one of the roles.
	roleVariable = "INTERMEZZO_TEST_ROLE"
)

var roles = map[string]func(){"server": main}

func TestMain(m *testing.M) {
	if role := roles[os.Getenv(roleVariable)]; role != nil {
		role()
		return
	}
	os.Exit(m.Run())
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func program(role, key string, args ...string) *exec.Cmd {
	cmd := exec.Command(os.Args[0], args...)
	cmd.Env = append(os.Environ(), roleVariable+"="+role, secretVariable+"="+key)
	return cmd
}

// A process is a server that is listening.
type process struct {
	*exec.Cmd
	url string
	// log is whole once the process has been waited for.
	log    strings.Builder
	logged chan struct{}
}

func startProcess(t testing.TB, role string, args ...string) *process {
	t.Helper()
	p := &process{Cmd: program(role, secret, args...), logged: make(chan struct{})}
	stderr, err := p.StderrPipe()
	must(t, err)
	must(t, p.Start())
	lines := bufio.NewReader(stderr)
	first, _ := lines.ReadString('\n')
	go func() {
		defer close(p.logged)
		_, _ = io.Copy(&p.log, lines)
	}()
	t.Cleanup(p.kill)
	var listening struct{ URL string }
	if json.Unmarshal([]byte(first), &listening) != nil || listening.URL == "" {
		t.Fatal("the server said: ", first)
	}
	p.url = listening.URL
	return p
}

func (p *process) wait() error {
	<-p.logged
	return p.Wait()
}

func (p *process) kill() { _, _ = p.Process.Kill(), p.wait() } // it may have ended

// again starts the same server at the same address.
func (p *process) again(t testing.TB) *process {
	return startProcess(t, "server", append(p.Args[1:], "--listen", strings.Trim(strings.TrimPrefix(p.url, "http://"), "/"))...)
}

func tokenOf(player string) string {
	claims := jwt.MapClaims{"sub": player, "exp": time.Now().Add(time.Hour).Unix()}
	if strings.HasPrefix(player, "studio") {
		claims["role"] = "studio"
	}
	token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(secret))
	return token
}

// A person is a client whose requests must succeed. Their methods may run on any goroutine.
type person struct {
	*remote.Client
	id server.PlayerID
}

func connect(t testing.TB, url, player string, hear func(server.Reply)) person {
	t.Helper()
	if hear == nil {
		hear = func(server.Reply) {}
	}
	client, err := remote.Dial(context.WithoutCancel(t.Context()), remote.Config{URL: url, Token: tokenOf(player), Hear: hear})
	must(t, err)
	t.Cleanup(client.Close)
	return person{client, server.PlayerID(player)}
}

// do panics, which ends the test from any goroutine.
func (p person) do(request remote.Request) server.Reply {
	reply, err := p.Ask(request)
	if err != nil {
		panic(fmt.Sprintf("%s sent %v: %v", p.id, request, err))
	}
	return reply
}

func typed(text string) remote.Request {
	return remote.Request{"op": "input", "input": remote.Request{"control": "type", "text": text}}
}

//go:build slow && unix

package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"os/user"
	"path/filepath"
	"strconv"
	"syscall"
	"testing"
)

// A cluster is a PostgreSQL of the test's own, on loopback.
type cluster struct {
	t             testing.TB
	programs, dir string
	owner         *syscall.Credential
	url           string
	port          int
}

// startPostgres finds its programs in the folder POSTGRES_BIN, or where Debian puts them, or on PATH.
func startPostgres(t testing.TB) *cluster {
	c := &cluster{t: t, programs: os.Getenv("POSTGRES_BIN")}
	debian, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
	onPath, _ := exec.LookPath("initdb")
	if c.programs == "" && len(debian) == 0 && onPath == "" {
		t.Skip("PostgreSQL is not installed")
	}
	if c.programs == "" {
		c.programs = filepath.Dir(append(debian, onPath)[0])
	}
	var err error
	c.dir, err = os.MkdirTemp("", "intermezzo-postgres") //nolint:usetesting // Another user must be able to reach it.
	must(t, err)
	t.Cleanup(func() { must(t, os.RemoveAll(c.dir)) })
	if os.Geteuid() == 0 { // as which it refuses to run
		nobody, err := user.Lookup("nobody")
		must(t, err)
		uid, _ := strconv.Atoi(nobody.Uid)
		gid, _ := strconv.Atoi(nobody.Gid)
		c.owner = &syscall.Credential{Uid: uint32(uid), Gid: uint32(gid)}
		must(t, os.Chown(c.dir, uid, gid))
	}
	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	c.port = free.Addr().(*net.TCPAddr).Port
	must(t, free.Close())
	c.url = fmt.Sprintf("postgres://test@127.0.0.1:%d/postgres?sslmode=disable", c.port)
	c.run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync")
	c.start()
	t.Cleanup(c.crash)
	return c
}

func (c *cluster) run(name string, args ...string) {
	c.t.Helper()
	cmd := exec.Command(filepath.Join(c.programs, name), append(args, "--pgdata", filepath.Join(c.dir, "data"))...)
	cmd.Dir, cmd.SysProcAttr = c.dir, &syscall.SysProcAttr{Credential: c.owner}
	if said, err := cmd.CombinedOutput(); err != nil {
		c.t.Fatalf("%s: %v\n%s", name, err, said)
	}
}

func (c *cluster) start() {
	c.run("pg_ctl", "start", "--wait", "--log", filepath.Join(c.dir, "log"),
		"--options", fmt.Sprintf("-c listen_addresses=127.0.0.1 -c port=%d -c unix_socket_directories=''", c.port))
}

// crash stops it without a checkpoint, so that it must recover from its log.
func (c *cluster) crash() { c.run("pg_ctl", "stop", "--wait", "--mode", "immediate") }

// databases make one of each kind, and return its address.
var databases = []struct {
	name string
	make func(testing.TB) string
}{
	{"SQLite", func(t testing.TB) string { return filepath.Join(t.TempDir(), "test.db") }},
	{"PostgreSQL", func(t testing.TB) string { return startPostgres(t).url }},
}

//go:build slow

package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"
)

// webDriverPaths has the place of each command that the tests use. All are posted.
var webDriverPaths = map[string]string{
	"WebDriver:Navigate": "/url", "WebDriver:Refresh": "/refresh", "WebDriver:ExecuteScript": "/execute/sync", "WebDriver:PerformActions": "/actions",
}

// startProgram runs a program until the test ends.
func startProgram(t *testing.T, program *exec.Cmd) {
	t.Helper()
	must(t, program.Start())
	t.Cleanup(func() {
		_ = program.Process.Signal(os.Interrupt)
		_ = program.Wait() // how it ends says nothing of the page
	})
}

// startWebKit runs Safari's engine as GTK has it, which needs a screen.
func startWebKit(t *testing.T) *driver {
	t.Helper()
	program := findProgram(t, "WebKitWebDriver")
	screen := exec.Command(findProgram(t, "Xvfb"), "-displayfd", "1", "-screen", "0", "1280x960x24")
	output, err := screen.StdoutPipe()
	must(t, err)
	startProgram(t, screen)
	var display int
	_, err = fmt.Fscan(output, &display)
	must(t, err)

	free, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, free.Close())
	host, port, _ := strings.Cut(free.Addr().String(), ":")
	server := exec.Command(program, "--host="+host, "--port="+port)
	server.Env = append(os.Environ(), fmt.Sprintf("DISPLAY=:%d", display), "HOME="+t.TempDir(), "LC_ALL=C.UTF-8")
	startProgram(t, server)

	d, session := &driver{t: t}, "http://"+free.Addr().String()+"/session"
	d.wait("WebKit's driver", func() bool {
		conn, err := net.Dial("tcp", free.Addr().String())
		return err == nil && conn.Close() == nil
	})
	session += "/" + askWebDriver(t, http.MethodPost, session, fields{"capabilities": fields{}})["value"].(map[string]any)["sessionId"].(string)
	t.Cleanup(func() { askWebDriver(t, http.MethodDelete, session, fields{}) })
	d.call = func(command string, parameters fields) fields {
		t.Helper()
		return askWebDriver(t, http.MethodPost, session+webDriverPaths[command], parameters)
	}
	return d
}

func askWebDriver(t *testing.T, method, url string, parameters fields) (result fields) {
	t.Helper()
	body, _ := json.Marshal(parameters)
	request, err := http.NewRequest(method, url, bytes.NewReader(body))
	must(t, err)
	response, err := http.DefaultClient.Do(request)
	must(t, err)
	defer func() { must(t, response.Body.Close()) }()
	must(t, json.NewDecoder(response.Body).Decode(&result))
	if response.StatusCode != http.StatusOK {
		t.Fatalf("%s %s: %v", url, body, result)
	}
	return result
}

func TestWebKit(t *testing.T) {
	t.Parallel()
	startWebKit(t).playAndReview(func() {})
}

//go:build slow

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// Marionette takes a free port. The rest keeps the browser from calling its makers.
const firefoxSettings = `
user_pref("marionette.port", 0);
user_pref("intl.accept_languages", "en");
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("datareporting.policy.dataSubmissionEnabled", false);
`

// A firefox is driven through Marionette, which is WebDriver's commands as JSON over a socket.
type firefox struct {
	driver
	conn    net.Conn
	replies *bufio.Reader
}

func startFirefox(t *testing.T) *firefox {
	t.Helper()
	program := findProgram(t, os.Getenv("FIREFOX"), "firefox", "firefox-esr")
	profile := t.TempDir()
	must(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o600))
	browser := exec.Command(program, "--headless", "--marionette", "--no-remote", "--profile", profile)
	must(t, browser.Start())
	f := &firefox{}
	f.driver = driver{t, f.exchange}
	t.Cleanup(func() {
		if f.conn != nil {
			f.write("Marionette:Quit", fields{})
		}
		defer time.AfterFunc(20*time.Second, func() { _ = browser.Process.Kill() }).Stop()
		_ = browser.Wait() // how it ends says nothing of the page
	})
	f.wait("Marionette", func() bool {
		port, err := os.ReadFile(filepath.Join(profile, "MarionetteActivePort"))
		if err == nil {
			f.conn, err = net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port)))
		}
		return err == nil
	})
	must(t, f.conn.SetDeadline(time.Now().Add(5*time.Minute)))
	f.replies = bufio.NewReader(f.conn)
	f.read() // its greeting
	f.call("WebDriver:NewSession", fields{})
	return f
}

func (f *firefox) write(command string, parameters fields) {
	request, _ := json.Marshal([]any{0, 1, command, parameters})
	fmt.Fprintf(f.conn, "%d:%s", len(request), request)
}

func (f *firefox) read() []byte {
	f.t.Helper()
	var size int
	_, err := fmt.Fscanf(f.replies, "%d:", &size)
	must(f.t, err)
	reply := make([]byte, size)
	_, err = io.ReadFull(f.replies, reply)
	must(f.t, err)
	return reply
}

func (f *firefox) exchange(command string, parameters fields) (result fields) {
	f.t.Helper()
	f.write(command, parameters)
	var failure fields
	must(f.t, json.Unmarshal(f.read(), &[]any{new(int), new(int), &failure, &result}))
	if failure != nil {
		f.t.Fatalf("%s %v: %v", command, parameters, failure["message"])
	}
	return result
}

func TestFirefox(t *testing.T) {
	t.Parallel()
	f := startFirefox(t)
	f.playAndReview(func() { checkClockInBackground(f) })
}

// checkClockInBackground puts another tab in front while the player's clock runs.
func checkClockInBackground(f *firefox) {
	f.t.Helper()
	// The time at which the flag will fall stays the same, if the clock is right.
	const flagFall = `game.send({op: "view"}).then(({view}) => Date.now() + view.play.bottom.clock.left)`
	before := f.value(flagFall).(float64)
	f.value(`document.addEventListener("visibilitychange", () => (game.dataset.states += " " + document.visibilityState))`)
	page := f.call("WebDriver:GetWindowHandle", fields{})["value"]
	other := f.call("WebDriver:NewWindow", fields{"type": "tab", "focus": true})["handle"]
	f.call("WebDriver:SwitchToWindow", fields{"handle": other})
	time.Sleep(4 * time.Second)
	f.call("WebDriver:SwitchToWindow", fields{"handle": page})
	f.await("#bottom-seat")
	f.wait("the tab to have been hidden", func() bool { return f.value(`/hidden visible/.test(game.dataset.states)`) == true })
	if drift := f.value(flagFall).(float64) - before; math.Abs(drift) > 1000 {
		f.t.Errorf("the clock is off by %v ms", drift)
	}
}

package savefile_test

import (
	"bufio"
	"errors"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/idle"
	"github.com/intermezzo/intermezzo/idle/savefile"
)

const asPlayer = "as-player"

// TestMain lets the test binary be a game that wins until it is killed.
func TestMain(m *testing.M) {
	if len(os.Args) == 4 && os.Args[1] == asPlayer {
		log.Fatal(winForever(os.Args[2], os.Args[3] == "ledger"))
	}
	m.Run()
}

func mateInOne() challenge.Definition {
	position, _ := board.ParseFEN(board.Chess, "7k/8/6K1/8/8/8/8/5Q2 w")
	return chessgame.Variant{Info: chessgame.New().Info(), Tiers: chessgame.Tiers(), Starts: []chessgame.Start{{Position: position}}}.Define()
}

// A ledger is an economy that keeps a file for each payout, so it pays an ID once.
type ledger string

func (l ledger) Pay(payout idle.Payout) error {
	return os.WriteFile(filepath.Join(string(l), "paid-"+string(payout.ID)), nil, 0o600)
}

func openGame(folder string, ownEconomy bool) (*idle.Host, *savefile.Store, error) {
	store, err := savefile.Open(filepath.Join(folder, "save.json"))
	if err != nil {
		return nil, nil, err
	}
	config := idle.Config{Games: []challenge.Definition{mateInOne()}, Store: store}
	if ownEconomy {
		config.Rewarder = ledger(folder)
	}
	host, err := idle.New(config)
	return host, store, err
}

func win(host *idle.Host) error {
	if host.Resume(chessgame.ID) != nil {
		ticket, _ := host.Ticket(chessgame.ID)
		if err := errors.Join(host.Start(ticket), host.Flush()); err != nil {
			return err
		}
	}
	return host.Try(challenge.Type("Qf8"))
}

func wins(host *idle.Host) int { return host.Profile().Games[chessgame.ID].Won }

// winForever prints the number of wins each time that Flush has vouched for it.
func winForever(folder string, ownEconomy bool) error {
	host, _, err := openGame(folder, ownEconomy)
	for err == nil {
		fmt.Println(wins(host))
		err = errors.Join(win(host), host.Flush())
	}
	return err
}

func killWhilePlaying(t *testing.T, folder, economy string, after time.Duration) (vouched int) {
	player := exec.Command(os.Args[0], asPlayer, folder, economy)
	player.Stderr = t.Output()
	out, err := player.StdoutPipe()
	must(t, errors.Join(err, player.Start()))
	lines := bufio.NewScanner(out)
	for first := true; lines.Scan(); first = false {
		if _, err := fmt.Sscan(lines.Text(), &vouched); err == nil && first {
			time.AfterFunc(after, func() { _ = player.Process.Kill() })
		}
	}
	if _ = player.Wait(); player.ProcessState.Exited() && os.PathSeparator == '/' {
		t.Fatalf("the game ended by itself: %v", player.ProcessState)
	}
	return vouched
}

func TestKillingTheGameLosesAndDoublesNothing(t *testing.T) {
	kills := 200
	if testing.Short() {
		kills = 20
	}
	for _, economy := range []string{"profile", "ledger"} {
		t.Run(economy, func(t *testing.T) {
			t.Parallel()
			folder, random, won := t.TempDir(), rand.New(rand.NewPCG(1, 2)), 0
			for kill := range kills {
				vouched := killWhilePlaying(t, folder, economy, time.Duration(random.Int64N(int64(8*time.Millisecond))))
				host, store, err := openGame(folder, economy == "ledger")
				must(t, err)
				must(t, errors.Join(host.Flush(), store.Close()))

				payouts, _ := filepath.Glob(filepath.Join(folder, "paid-*"))
				paid, warnings := len(payouts)+int(host.Rank()), host.Advance(0)
				if won = wins(host); won < vouched || won > vouched+1 || paid != won || len(warnings) > 0 {
					t.Fatalf("kill %d: %d wins were vouched for, %d saved and %d paid; events %v", kill, vouched, won, paid, warnings)
				}
			}
			if won == 0 {
				t.Error("every kill came before the first win")
			}
		})
	}
}

func TestAFullDisk(t *testing.T) {
	if _, err := os.Stat("/dev/full"); err != nil {
		t.Skip("there is no /dev/full")
	}
	checkFailedSave(t, syscall.ENOSPC, func(folder string) func() error {
		must(t, os.Symlink("/dev/full", filepath.Join(folder, "save.json.new")))
		return func() error { return nil } // Save clears the temporary file away
	})
}

// checkFailedSave checks that a save in a spoiled folder is explained and loses nothing.
func checkFailedSave(t *testing.T, cause error, spoil func(folder string) (mend func() error)) {
	t.Helper()
	folder := t.TempDir()
	host, store, err := openGame(folder, true)
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	must(t, win(host))
	before, _ := store.Load()

	mend := spoil(folder)
	if err := host.Flush(); !errors.Is(err, cause) || !strings.Contains(err.Error(), folder) {
		t.Errorf("got %v, want %v with the path", err, cause)
	}
	if after, _ := store.Load(); !slices.Equal(before, after) {
		t.Errorf("the save became %s", after)
	}
	must(t, errors.Join(mend(), host.Flush()))
	if payouts, _ := filepath.Glob(filepath.Join(folder, "paid-*")); len(payouts) != 1 {
		t.Errorf("payouts: %v", payouts)
	}
}

package handles_test

import (
	"math"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/intermezzo/intermezzo/cmd/internal/handles"
	"github.com/intermezzo/intermezzo/cmd/internal/protocol"
	"github.com/intermezzo/intermezzo/idle/wire"
)

func brings(table *handles.Table, handle handles.Handle, request, want string) bool {
	return strings.Contains(string(table.Exchange(handle, []byte(request))), want)
}

func TestClosedAndInventedHandlesAreRefused(t *testing.T) {
	var table handles.Table
	closed := table.Add(protocol.New(nil))
	table.Close(closed)
	live := table.Add(protocol.New(nil))
	for _, handle := range []handles.Handle{0, closed, live + 1, math.MaxUint64} {
		table.Close(handle)
		if !brings(&table, handle, `{"op":"open"}`, `"code":"bad-handle"`) {
			t.Errorf("handle %d is accepted", handle)
		}
	}
	if !brings(&table, live, `{"op":"open"}`, `"status"`) {
		t.Error("the live handle does not open")
	}
}

func TestAPanicIsARefusalAndFreesTheHandle(t *testing.T) {
	var table handles.Table
	handle := table.Add(protocol.New(nil))
	if refusal := table.Use(handle, func(*handles.Player) { panic("oops") }); refusal == nil || refusal.Code != wire.Internal {
		t.Errorf("got %v", refusal)
	}
	if !brings(&table, handle, `{"op":"open"}`, `"status"`) {
		t.Error("the handle does not open")
	}
}

func TestThreadsShareAHandleWhileOthersComeAndGo(t *testing.T) {
	const threads, rounds = 8, 25
	var table handles.Table
	shared := table.Add(protocol.New(nil))
	table.Exchange(shared, []byte(`{"op":"open","maxPending":1000,"noDiscovery":true}`))
	var group sync.WaitGroup
	for range threads {
		group.Go(func() {
			for range rounds {
				own := table.Add(protocol.New(nil))
				if !brings(&table, shared, `{"op":"summon"}`, `"discovered"`) || !brings(&table, own, `{"op":"view"}`, `"not-open"`) {
					t.Error("a request got another's reply")
				}
				table.Close(own)
			}
		})
	}
	group.Wait()
	if !brings(&table, shared, `{"op":"view"}`, `"pending":200`) {
		t.Error("some requests were lost")
	}
}

func TestABusyHandleHoldsUpNoOtherAndMayBeClosed(t *testing.T) {
	var table handles.Table
	busy, other := table.Add(protocol.New(nil)), table.Add(protocol.New(nil))
	var served atomic.Bool
	refusal := table.Use(busy, func(*handles.Player) {
		var group sync.WaitGroup
		group.Go(func() { served.Store(brings(&table, other, `{"op":"open"}`, `"status"`)) })
		group.Go(func() { table.Close(busy) })
		group.Wait()
	})
	if refusal != nil || !served.Load() || !brings(&table, busy, `{"op":"open"}`, `"bad-handle"`) {
		t.Errorf("refusal: %v, the other was served: %v", refusal, served.Load())
	}
}

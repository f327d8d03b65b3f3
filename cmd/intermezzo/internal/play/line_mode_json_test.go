package play

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/intermezzo/intermezzo/challenge"
)

func TestCountingFactsAreNumbers(t *testing.T) {
	scene := challenge.Scene{Facts: map[challenge.Fact]string{"solved": "0", "attempted": "2"}}
	line, err := json.Marshal(newReplyLine(reply{view: challenge.View{Play: &challenge.PlayView{Scene: scene}}}, nil))
	if want := `"solved":0,"attempted":2,"legal":[],"events":[]`; err != nil || !strings.Contains(string(line), want) {
		t.Errorf("got %s, %v; want %s in it", line, err, want)
	}
}

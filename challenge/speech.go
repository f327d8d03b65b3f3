package challenge

// An Occasion is a moment at which a character may speak.
type Occasion string

// The occasions, from the character's side.
const (
	OnGreeting      Occasion = "greeting"
	OnCapture       Occasion = "capture"  // it takes a piece
	OnCaptured      Occasion = "captured" // it loses one
	OnCheck         Occasion = "check"    // it gives check
	OnOwnBlunder    Occasion = "own-blunder"
	OnPlayerBlunder Occasion = "player-blunder"
	OnWin           Occasion = "win" // it wins, or the player gives up
	OnLoss          Occasion = "loss"
	OnDraw          Occasion = "draw"
)

var occasions = []Occasion{OnGreeting, OnCapture, OnCaptured, OnCheck, OnOwnBlunder, OnPlayerBlunder, OnWin, OnLoss, OnDraw}

// A Remark is a line that a character has said. A record keeps them, so that none comes again after loading.
type Remark struct {
	Occasion Occasion `json:"occasion"`
	Line     int      `json:"line"`    // index into the tier's lines for the occasion
	Actions  int      `json:"actions"` // how many the record had then
	// Tier is who spoke, if that was an opponent within a [Series].
	Tier TierID `json:"tier,omitempty"`
}

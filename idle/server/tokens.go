package server

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/golang-jwt/jwt/v5"

	"github.com/intermezzo/intermezzo/challenge"
)

const (
	shortestSecret = 32
	guestStay      = 365 * 24 * time.Hour // since their last visit
	longestID      = 128
	longestName    = 40
)

// A PlayerID is the subject of a player's token. No other player learns it.
type PlayerID string

// isID reports whether both databases can use a text as a key.
func isID[Text ~string](text Text) bool {
	return text != "" && len(text) <= longestID && utf8.ValidString(string(text)) && !strings.ContainsRune(string(text), 0)
}

type role string

const (
	studioRole role = "studio"
	guestRole  role = "guest"
)

// A caller is who has sent a request, as their token says.
type caller struct {
	jwt.RegisteredClaims
	Role role   `json:"role,omitempty"`
	Name string `json:"name,omitempty"`
}

func (c caller) id() PlayerID { return PlayerID(c.Subject) }

func (c caller) isStudio() bool { return c.Role == studioRole }

func shownName(name string) string {
	letters := []rune(challenge.Printable(strings.TrimSpace(name)))
	return string(letters[:min(len(letters), longestName)])
}

// tokens checks them, and signs those of guests.
type tokens struct {
	key    []byte
	guests bool
}

// newTokens keeps a key in the database if there is no secret, so that guests outlast a restart.
func newTokens(ctx context.Context, config Config, db *database) (tokens, error) {
	if len(config.Secret) > 0 {
		return tokens{config.Secret, config.Guests}, nil
	}
	var key string
	err := db.commit(ctx, write(`INSERT INTO intermezzo_keys VALUES ('guests', $1) ON CONFLICT DO NOTHING`, rand.Text()+rand.Text()))
	if err == nil {
		err = db.scan(ctx, `SELECT secret FROM intermezzo_keys WHERE purpose = 'guests'`, nil, &key)
	}
	return tokens{[]byte(key), true}, err
}

var errExpired = refusal(Unauthorized, "the token has expired")

// check never repeats any part of a token in its error.
func (t tokens) check(token string) (who caller, err error) {
	_, err = jwt.ParseWithClaims(token, &who, func(*jwt.Token) (any, error) { return t.key, nil },
		jwt.WithValidMethods([]string{jwt.SigningMethodHS256.Name}), jwt.WithExpirationRequired())
	switch {
	case token == "":
		return caller{}, refusal(Unauthorized, "this server needs a token")
	case errors.Is(err, jwt.ErrTokenExpired):
		return caller{}, errExpired
	case err != nil:
		return caller{}, refusal(Unauthorized, `the token is not a valid JWT with "exp", signed by HS256 with this server's secret`)
	case !isID(who.Subject):
		return caller{}, refusal(Unauthorized, `the token's "sub" must name the player in 1 to %d bytes`, longestID)
	case who.Role == guestRole && !t.guests:
		return caller{}, refusal(Unauthorized, "this server takes no guests")
	}
	return who, nil
}

// forGuest signs a token for a guest who has been here before, or without an ID for a new one.
func (t tokens) forGuest(id PlayerID) (caller, string) {
	if id == "" {
		id = PlayerID("guest-" + rand.Text())
	}
	who := caller{Role: guestRole, RegisteredClaims: jwt.RegisteredClaims{Subject: string(id), ExpiresAt: jwt.NewNumericDate(time.Now().Add(guestStay))}}
	token, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, who).SignedString(t.key) // any bytes are a key
	return who, token
}

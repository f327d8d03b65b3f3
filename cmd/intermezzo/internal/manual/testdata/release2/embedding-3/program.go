package mygame

import (
	"time"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

func Open(config idle.Config) (*idle.Host, error) {
	config.History = 5 // of each kind, in place of 50; or idle.NoHistory
	host, err := idle.New(config)
	if err != nil {
		return nil, err
	}
	return host, host.SetDate(challenge.DateOf(time.Now())) // for the history and the PGN
}

package wire

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// CarryOut answers one request on a host that the caller holds and saves itself, as package server does.
// The reply has the answer alone, and none of what has changed.
func (c Config) CarryOut(host *idle.Host, games []challenge.Definition, request []byte) (Reply, error) {
	s, reply := &Server{config: c, host: host, games: games}, Reply{Protocol: Protocol}
	op, err := c.decodeRequest(request)
	if err == nil {
		err = s.admit(op)
	}
	if err == nil {
		err = op.carryOut(s, &reply)
	}
	return reply, err
}

// StatusOf returns a host's status.
func StatusOf(host *idle.Host) Status {
	return Status{Playing: host.Playing(), Pending: host.Pending(), Notice: host.PendingNotice(), Rank: host.Rank(), XP: host.Profile().XP}
}

// Describe gives an error its code, and words it in the host's language. The host may be nil.
func Describe(err error, host *idle.Host) *Error { return (&Server{host: host}).describe(err) }

package wire

import (
	"iter"
	"maps"
	"reflect"
	"slices"
)

// An Op names what a request asks for.
type Op string

// header is what every request has.
type header struct {
	Op Op `json:"op"`
}

// An operation is a request, read. If it returns an error, it has changed nothing, except that an
// input still counts as a key: it sets the view's notice, and may move the cursor.
type operation interface {
	carryOut(*Server, *Reply) error
}

var operations = map[Op]func() operation{
	"open":     func() operation { return new(openRequest) },
	"language": func() operation { return new(languageRequest) },

	"advance": func() operation { return new(advanceRequest) },
	"input":   func() operation { return new(inputRequest) },
	"start":   func() operation { return new(startRequest) },
	"paid":    func() operation { return new(paidRequest) },
	"busy":    func() operation { return new(busyRequest) },
	"rank":    func() operation { return new(rankRequest) },
	"date":    func() operation { return new(dateRequest) },
	"summon":  func() operation { return new(summonRequest) },
	"lock":    func() operation { return new(lockRequest) },
	"unlock":  func() operation { return new(unlockRequest) },
	"grant":   func() operation { return new(grantRequest) },
	"offer":   func() operation { return new(offerRequest) },
	"suspend": func() operation { return new(suspendRequest) },
	"resume":  func() operation { return new(resumeRequest) },
	"past":    func() operation { return new(pastRequest) },
	"review":  func() operation { return new(reviewRequest) },

	"view":    func() operation { return new(viewRequest) },
	"save":    func() operation { return new(saveRequest) },
	"actions": func() operation { return new(actionsRequest) },
	"games":   func() operation { return new(gamesRequest) },
	"profile": func() operation { return new(profileRequest) },
	"history": func() operation { return new(historyRequest) },
	"record":  func() operation { return new(recordRequest) },
	"export":  func() operation { return new(exportRequest) },
	"ticket":  func() operation { return new(ticketRequest) },
	"verify":  func() operation { return new(verifyRequest) },
	"say":     func() operation { return new(sayRequest) },
}

// Requests yields each op with the struct that its request is read into, for a program that
// describes the protocol.
func Requests() iter.Seq2[Op, reflect.Type] {
	return func(yield func(Op, reflect.Type) bool) {
		for _, op := range slices.Sorted(maps.Keys(operations)) {
			if !yield(op, reflect.TypeOf(operations[op]()).Elem()) {
				return
			}
		}
	}
}

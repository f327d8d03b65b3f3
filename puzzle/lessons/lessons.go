// Package lessons teaches chess to a player who knows none, as a minigame.
//
// Each tier is a lesson of a few small boards, from how the rook moves to stalemate. A mistake is
// shown and taken back, so a lesson cannot be lost. It pays only the first time.
package lessons

import (
	"fmt"
	"slices"

	"github.com/intermezzo/intermezzo/challenge"
)

// ID names the game.
const ID challenge.GameID = "lessons"

// version must change with any board, or with how one is judged.
const version = "1"

const xpForALesson = 1000

var story = challenge.Story{
	Discovery:   "A teacher sets out a small board and offers to show you chess.",
	Description: "Learn chess from the very start, a minute at a time. Mistakes cost nothing.",
	Win:         challenge.Ending{Title: "LESSON LEARNED!", Log: "You finish a chess lesson. The teacher beams."},
	Forfeit:     challenge.Ending{Log: "You leave the lesson for another day."},
}

// New returns the course.
func New() challenge.Definition { return definition{} }

type definition struct{}

func (definition) Info() challenge.Info {
	info := challenge.Info{
		ID: ID, Version: version, Name: "Lessons", Title: "Learn Chess", Icon: "♙", Accent: challenge.Warm, Weight: 10,
		Story: story, Course: true, Unassisted: true, Unlosable: true, NoAchievements: true,
	}
	for _, l := range course {
		info.Tiers = append(info.Tiers, challenge.Tier{ID: l.id, Label: l.label, FirstWin: challenge.Reward{challenge.XP: xpForALesson}})
	}
	return info
}

// Deal leaves nothing to chance: a lesson is the same for everyone.
func (d definition) Deal(ticket challenge.Ticket) (challenge.Setup, error) {
	if len(ticket.Options) > 0 {
		return challenge.Setup{}, fmt.Errorf("%w: a lesson has no options", challenge.ErrBadOption)
	}
	tier, err := d.Info().Tier(ticket.Tier)
	return challenge.Setup{Tier: tier.ID}, err
}

func (definition) Start(setup challenge.Setup) (challenge.Game, error) {
	i := slices.IndexFunc(course, func(l lesson) bool { return l.id == setup.Tier })
	if i < 0 {
		return nil, fmt.Errorf("%w: there is no lesson %.40q", challenge.ErrBadSetup, setup.Tier)
	}
	s := &sitting{lesson: &course[i]}
	return s, s.begin(0)
}

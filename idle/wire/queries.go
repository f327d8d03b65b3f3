package wire

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// viewRequest has the reply repeat the view and the status.
type viewRequest struct{ header }

func (*viewRequest) carryOut(s *Server, _ *Reply) error {
	s.told.stale, s.told.view, s.told.status = true, nil, nil
	return nil
}

// saveRequest has the reply repeat the save, with a running clock as it stands: for a caller that quits, or has lost a reply.
type saveRequest struct{ header }

func (*saveRequest) carryOut(s *Server, _ *Reply) error {
	s.host.Checkpoint()
	s.told.stale, s.told.save = true, nil
	return nil
}

type actionsRequest struct{ header }

func (*actionsRequest) carryOut(s *Server, reply *Reply) error {
	reply.Actions = append([]challenge.Action{}, s.host.Actions()...)
	return nil
}

// A gameInfo is one of the host's games, for a caller that has a menu of its own.
type gameInfo struct {
	challenge.Info
	// Rewards holds the text of each tier's reward for a win, and Losses that of its stake if it has one.
	// A game that would be practice, as the daily puzzle is the second time, promises neither.
	Rewards map[challenge.TierID]string `json:"rewards"`
	Losses  map[challenge.TierID]string `json:"losses,omitempty"`
	// Terms holds, for each tier, the menu's lines on what the other results bring.
	Terms map[challenge.TierID][]string `json:"terms"`
	// Beaten holds the tiers that the player has won outside practice. Locked holds those that are shut, each
	// with a sentence on what opens it.
	Beaten map[challenge.TierID]bool   `json:"beaten,omitempty"`
	Locked map[challenge.TierID]string `json:"locked,omitempty"`
	// TierOptions takes the place of the options for each tier that has fixed some of them.
	TierOptions map[challenge.TierID][]challenge.Option `json:"tierOptions,omitempty"`
	// Rating is the player's, as it is shown, if they have one.
	Rating string `json:"rating,omitempty"`
	// Unfinished is the ticket of the game that is under way, if any. Begun says that a new one would forfeit it.
	Unfinished *challenge.Ticket `json:"unfinished,omitempty"`
	Begun      bool              `json:"begun,omitempty"`
	// PriceOfLeaving says what that forfeit would cost.
	PriceOfLeaving string `json:"priceOfLeaving,omitempty"`
	Exportable     bool   `json:"exportable,omitempty"`
}

type gamesRequest struct{ header }

func (*gamesRequest) carryOut(s *Server, reply *Reply) error {
	profile, translator := s.host.Profile(), s.host.Translator()
	for i, offer := range s.host.Games() {
		info := offer.Info
		game := gameInfo{
			Info: info, Beaten: offer.Beaten, Locked: offer.Locked, Rating: profile.Games[info.ID].Message().In(translator),
			Rewards: map[challenge.TierID]string{}, Losses: map[challenge.TierID]string{}, Terms: map[challenge.TierID][]string{},
			TierOptions: map[challenge.TierID][]challenge.Option{},
		}
		for _, tier := range info.Tiers {
			game.Terms[tier.ID] = offer.TermsOf(tier, translator, true)
			game.Rewards[tier.ID] = tier.Win.Message().In(translator)
			if loss := tier.Loss.Message().In(translator); loss != "" {
				game.Losses[tier.ID] = loss
			}
			for i := 0; i < len(info.Options) && len(tier.Fixed) > 0; i++ {
				game.TierOptions[tier.ID] = append(game.TierOptions[tier.ID], info.Options[i].For(tier))
			}
		}
		if record, ok := s.host.Unfinished(info.ID); ok {
			session, err := challenge.Resume(s.games[i], record)
			game.Unfinished, game.Begun = &record.Ticket, err == nil && session.Progress().Begun
			if game.Begun {
				game.PriceOfLeaving = session.PriceOfLeaving().In(translator)
			}
		}
		_, game.Exportable = challenge.As[challenge.Exporter](s.games[i])
		reply.Games = append(reply.Games, game)
	}
	return nil
}

type profileRequest struct{ header }

func (*profileRequest) carryOut(s *Server, reply *Reply) error {
	reply.Profile = new(s.host.Profile())
	return nil
}

// A pastGame is one line of the history, with its texts in the host's language.
type pastGame struct {
	Ticket     challenge.Ticket          `json:"ticket"`
	TierLabel  string                    `json:"tierLabel"`
	Result     challenge.Result          `json:"result"`
	Winner     challenge.Side            `json:"winner,omitempty"`
	Reason     challenge.Reason          `json:"reason"`
	ReasonText string                    `json:"reasonText"`
	Reward     challenge.Reward          `json:"reward,omitempty"`
	RewardText string                    `json:"rewardText,omitempty"`
	RatingText string                    `json:"ratingText,omitempty"` // how it moved the rating
	Practice   bool                      `json:"practice,omitempty"`
	Facts      map[challenge.Fact]string `json:"facts,omitempty"`
}

// historyRequest lists the finished games, the latest first: all, or those of one kind.
type historyRequest struct {
	header
	Game challenge.GameID `json:"game,omitempty"`
}

func (r *historyRequest) carryOut(s *Server, reply *Reply) error {
	if _, err := s.definition(r.Game); err != nil && r.Game != "" {
		return err
	}
	reply.History = []pastGame{}
	for _, record := range slices.Backward(s.host.History()) {
		if r.Game == "" || strings.EqualFold(string(r.Game), string(record.Ticket.Game)) {
			reply.History = append(reply.History, s.summarize(record))
		}
	}
	return nil
}

// summarize says what it can of a record, even if its game is not listed or no longer has that tier.
func (s *Server) summarize(record challenge.Record) pastGame {
	translator := s.host.Translator()
	past := pastGame{
		Ticket: record.Ticket, TierLabel: string(record.Ticket.Tier), Result: record.Result, Winner: record.Winner,
		Reason: record.Reason, ReasonText: record.Reason.Message().In(translator), RatingText: record.Receipt.RatingLine().In(translator),
	}
	def, _ := s.definition(record.Ticket.Game)
	if session, err := challenge.Resume(def, record); err == nil {
		session.SetTranslator(translator)
		play := session.View().Play
		past.TierLabel, past.Practice, past.Facts = play.TierLabel, play.Practice, play.Facts
		past.Reward, past.RewardText = session.Reward(), session.Reward().Message().In(translator)
	}
	return past
}

func (s *Server) definition(id challenge.GameID) (challenge.Definition, error) {
	for _, def := range s.games {
		if strings.EqualFold(string(def.Info().ID), string(id)) {
			return def, nil
		}
	}
	return nil, fmt.Errorf("%w %.40q", idle.ErrUnknownGame, id)
}

// find returns a past game, or for the empty ID the one on screen.
func (s *Server) find(id challenge.TicketID) (challenge.Record, challenge.Definition, error) {
	record, found := s.host.Record()
	if id == "" && !found {
		return record, nil, fmt.Errorf("%w: no game is on screen, so give the id of a past one", challenge.ErrNotNow)
	}
	if id != "" && record.Ticket.ID != id {
		history := s.host.History()
		i := slices.IndexFunc(history, func(past challenge.Record) bool { return past.Ticket.ID == id })
		if i < 0 {
			return record, nil, fmt.Errorf("%w: there is no past game %.40q", challenge.ErrBadInput, id)
		}
		record = history[i]
	}
	def, err := s.definition(record.Ticket.Game)
	return record, def, err
}

type recordRequest struct {
	header
	ID challenge.TicketID `json:"id,omitempty"`
}

func (r *recordRequest) carryOut(s *Server, reply *Reply) error {
	record, _, err := s.find(r.ID)
	if err == nil {
		reply.Record = &record
	}
	return err
}

type exportRequest struct {
	header
	ID challenge.TicketID `json:"id,omitempty"`
}

func (r *exportRequest) carryOut(s *Server, reply *Reply) error {
	record, def, err := s.find(r.ID)
	if err != nil {
		return err
	}
	exporter, ok := challenge.As[challenge.Exporter](def)
	if !ok {
		return fmt.Errorf("%w: %s has no format to export to", challenge.ErrNotNow, record.Ticket.Game)
	}
	file, err := exporter.Export(record)
	if err == nil {
		reply.File = &file
	}
	return err
}

// A verdict is what a verified record is worth.
type verdict struct {
	Outcome  challenge.Outcome `json:"outcome"`
	Reward   challenge.Reward  `json:"reward,omitempty"`
	Practice bool              `json:"practice,omitempty"`
	// FirstWin is to be paid besides, if the player has not beaten the tier before.
	FirstWin challenge.Reward `json:"firstWin,omitempty"`
	challenge.Tally
}

// verifyRequest is [challenge.Verify]. It pays nothing.
type verifyRequest struct {
	header
	Ticket challenge.Ticket `json:"ticket"`
	Record json.RawMessage  `json:"record"`
}

func (r *verifyRequest) carryOut(s *Server, reply *Reply) error {
	def, err := s.definition(r.Ticket.Game)
	if err != nil {
		return err
	}
	record, err := challenge.ReadRecord(bytes.NewReader(r.Record))
	if err != nil {
		return err
	}
	found, err := challenge.Verify(context.Background(), def, r.Ticket, record)
	if err == nil {
		reply.Verdict = &verdict{Outcome: found.Outcome, Reward: found.Reward, Practice: found.Practice, FirstWin: found.FirstWin, Tally: found.Tally}
	}
	return err
}

// sayRequest puts the caller's own messages into the host's language, for the labels of a front end.
type sayRequest struct {
	header
	Messages []message `json:"messages"`
}

// message is a [challenge.Message] whose arguments are plain text.
type message struct {
	ID        challenge.MessageID `json:"id"`
	Text      string              `json:"text"`
	Plural    string              `json:"plural,omitempty"`
	Count     int64               `json:"count,omitempty"`
	Arguments map[string]string   `json:"arguments,omitempty"`
}

func (r *sayRequest) carryOut(s *Server, reply *Reply) error {
	reply.Texts = make([]string, len(r.Messages))
	for i, m := range r.Messages {
		if err := challenge.CheckNesting(m.Text + m.Plural); err != nil {
			reply.Texts = nil
			return fmt.Errorf("%w: message %.40q: %w", challenge.ErrBadInput, m.ID, err)
		}
		said := challenge.Message{ID: m.ID, Text: m.Text, Plural: m.Plural, Count: m.Count}
		for name, value := range m.Arguments {
			said.Arguments = append(said.Arguments, challenge.Argument{Name: name, Value: challenge.Plain(value)})
		}
		reply.Texts[i] = said.In(s.host.Translator())
	}
	return nil
}

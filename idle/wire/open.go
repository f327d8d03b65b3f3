package wire

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// An economy says who keeps the rewards.
type economy string

const (
	profileEconomy economy = "profile"
	hostEconomy    economy = "host"
)

// openRequest makes the host. Its settings are those of [idle.Config].
type openRequest struct {
	header
	wording
	Games   []json.RawMessage `json:"games,omitempty"`
	Save    string            `json:"save,omitempty"`
	Economy economy           `json:"economy,omitempty"`
	Seed    challenge.Seed    `json:"seed,omitempty"`
	Date    challenge.Date    `json:"date,omitempty"`

	MeanWait   milliseconds `json:"meanWaitMs,omitempty"`
	MinRank    *idle.Rank   `json:"minRank,omitempty"` // 0 is no gate
	MaxPending int          `json:"maxPending,omitempty"`
	History    *int         `json:"history,omitempty"` // 0 is none

	Arcade          bool `json:"arcade,omitempty"`
	NoDiscovery     bool `json:"noDiscovery,omitempty"`
	AllowHints      bool `json:"allowHints,omitempty"`
	Transient       bool `json:"transient,omitempty"`
	KeepUnfinished  bool `json:"keepUnfinished,omitempty"`
	KeepResult      bool `json:"keepResult,omitempty"`
	OfferReview     bool `json:"offerReview,omitempty"`
	Ratings         bool `json:"ratings,omitempty"`
	ReportEveryGame bool `json:"reportEveryGame,omitempty"`
}

func (r *openRequest) carryOut(s *Server, _ *Reply) (err error) {
	config := idle.Config{
		Seed: r.Seed, MaxPending: r.MaxPending, Arcade: r.Arcade, NoDiscovery: r.NoDiscovery, AllowHints: r.AllowHints,
		Transient: r.Transient, KeepUnfinished: r.KeepUnfinished, KeepResult: r.KeepResult, OfferReview: r.OfferReview, Ratings: r.Ratings, ReportEveryGame: r.ReportEveryGame,
	}
	// JSON can tell zero from absent, which Go's configuration cannot.
	if r.MinRank != nil {
		config.MinRank = cmp.Or(*r.MinRank, idle.NoRankGate)
	}
	if r.History != nil {
		config.History = cmp.Or(*r.History, idle.NoHistory)
	}
	var callers *ledger
	switch r.Economy {
	case hostEconomy:
		callers = &ledger{isPaid: map[challenge.TicketID]bool{}}
		config.Rewarder = callers
	case profileEconomy, "":
	default:
		return fmt.Errorf("%w: the economy is %.40q, not %q or %q", idle.ErrBadConfig, r.Economy, profileEconomy, hostEconomy)
	}
	if config.MeanWait, err = r.MeanWait.duration(); err != nil {
		return err
	}
	if config.Translator, err = r.translator(s.config); err != nil {
		return err
	}
	if config.Games, err = s.config.define(r.Games); err != nil {
		return err
	}
	s.store.Data, config.Store = []byte(r.Save), &s.store
	host, err := idle.New(config)
	if err == nil {
		err = host.SetDate(r.Date)
	}
	if err != nil {
		return err
	}
	s.host, s.games, s.ledger = host, config.Games, callers
	s.told = told{stale: true, view: noView, save: s.store.Data}
	return nil
}

// wording chooses the language: the caller's own words first, then their catalogue, then one of ours.
type wording struct {
	Language string                         `json:"language,omitempty"`
	Catalog  string                         `json:"catalog,omitempty"` // the text of a PO file
	Words    map[challenge.MessageID]string `json:"words,omitempty"`
}

func (w wording) translator(config Config) (translator challenge.Translator, err error) {
	if config.Language != nil {
		translator = config.Language(w.Language)
	}
	if w.Catalog != "" {
		if config.Catalog == nil {
			return nil, fmt.Errorf("%w: this program reads no catalogues", idle.ErrBadConfig)
		}
		catalog, err := config.Catalog(w.Catalog)
		if err != nil {
			return nil, fmt.Errorf("%w: %w", idle.ErrBadConfig, err)
		}
		translator = challenge.Chain(catalog, translator)
	}
	for id, pattern := range w.Words {
		if err := challenge.CheckNesting(pattern); err != nil {
			return nil, fmt.Errorf("%w: the words for %.40q: %w", idle.ErrBadConfig, id, err)
		}
	}
	if len(w.Words) > 0 {
		translator = challenge.Reword(translator, w.Words)
	}
	return translator, nil
}

type languageRequest struct {
	header
	wording
}

func (r *languageRequest) carryOut(s *Server, _ *Reply) error {
	translator, err := r.translator(s.config)
	if err == nil {
		s.host.SetTranslator(translator)
	}
	return err
}

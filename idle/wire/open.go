package wire

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/idle"
)

// openRequest makes the host. It has the keys of a settings file, and what differs from run to run.
type openRequest struct {
	header
	Settings
	// Save is the last save that a reply held.
	Save string `json:"save,omitempty"`
	// Date is today's date.
	Date challenge.Date `json:"date,omitempty"`
}

func (r *openRequest) carryOut(s *Server, _ *Reply) error {
	var callers *ledger
	if r.Economy == hostEconomy {
		callers = &ledger{isPaid: map[challenge.TicketID]bool{}}
		r.Rewarder = callers
	}
	config, err := r.complete(s.config)
	if err != nil {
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
	// Language is the tag of one of our languages, such as "de". An unknown one is English.
	Language string `json:"language,omitempty"`
	// Catalog is the text of a PO file, which overrides the language.
	Catalog string `json:"catalog,omitempty"`
	// Words are single texts by message ID, which override the language and the catalogue.
	Words map[challenge.MessageID]string `json:"words,omitempty"`
}

// translator builds on the host's own, if there is one, in place of the language.
func (w wording) translator(config Config, translator challenge.Translator) (challenge.Translator, error) {
	if translator == nil && config.Language != nil {
		translator = config.Language(w.Language)
	}
	if w.Catalog != "" {
		if config.Catalog == nil {
			return nil, badConfig("catalog: this program reads no catalogues")
		}
		catalog, err := config.Catalog(w.Catalog)
		if err != nil {
			return nil, badConfig("catalog: %w", err)
		}
		translator = challenge.Chain(catalog, translator)
	}
	for id, pattern := range w.Words {
		if err := challenge.CheckNesting(pattern); err != nil {
			return nil, badConfig("words.%.40s: %w", id, err)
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
	translator, err := r.translator(s.config, nil)
	if err == nil {
		s.host.SetTranslator(translator)
	}
	return err
}

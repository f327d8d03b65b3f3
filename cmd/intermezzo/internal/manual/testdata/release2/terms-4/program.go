package mygame

import (
	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame"
	"github.com/intermezzo/intermezzo/idle"
)

func NewHost() (*idle.Host, error) {
	chess := chessgame.New(chessgame.WithTiers(append(chessgame.Tiers(), chessgame.AdaptiveTier())...))
	return idle.New(idle.Config{Games: []challenge.Definition{chess}, Ratings: true})
}

func Rating(host *idle.Host) string {
	return host.Profile().Games["chess"].Skill.Message().In(host.Translator())
}

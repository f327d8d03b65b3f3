package challenge

import (
	"slices"
	"strings"
)

// linesOnAPage fit on the smallest screen.
const linesOnAPage = 3

func asksHowToPlay(typed string) bool {
	typed = strings.TrimSpace(typed)
	return typed == "?" || strings.EqualFold(typed, "help")
}

var howToPlayLabel = Message{ID: "control.how-to-play", Text: "How to play"}

// guidePages are what the game says of itself.
func (p *Presenter) guidePages() [][]string {
	var lines []string
	if guide, ok := GameAs[Guide](p.table.game.Game); ok {
		for _, line := range guide.HowToPlay() {
			lines = append(lines, Printable(p.say(line)))
		}
	} else if info, _ := p.table.about(); info.Story.Description != "" {
		lines = append(lines, p.say(info.message("story.description", info.Story.Description)))
	}
	if len(lines) == 0 {
		lines = append(lines, p.say(Message{ID: "guide.general", Text: "Choose a square on the board, or one of the buttons."}))
	}
	return slices.Collect(slices.Chunk(lines, linesOnAPage))
}

// handleGuide turns the pages, and reports whether the input was for them. Any other closes them.
func (p *Presenter) handleGuide(in Input) bool {
	page := int(p.guidePage)
	if in.Control == Typed && asksHowToPlay(in.Text) {
		in = Press(HowToPlay)
	}
	switch in.Control {
	case Left, Up:
		page = max(page-1, 1)
	case Right, Down, Confirm, HowToPlay:
		page++
	default:
		page = 0
	}
	if p.guidePage = uint8(page); page > len(p.guidePages()) {
		p.guidePage = 0
	}
	return in.Control != Typed && in.Control != Resign
}

func (p *Presenter) guideQuestion() *Question {
	pages := p.guidePages()
	page, title := min(int(p.guidePage), len(pages)), howToPlayLabel
	if len(pages) > 1 {
		title = Message{ID: "guide.page", Text: "{title} ({page}/{pages})"}.With("title", title).With("page", Number(page)).With("pages", Number(len(pages)))
	}
	return &Question{Text: p.say(title), Lines: pages[page-1]}
}

var (
	closeLabel = Message{ID: "control.close", Text: "Close"}
	moreLabel  = Message{ID: "control.more", Text: "More"}
)

func (p *Presenter) hasMoreToRead() bool { return int(p.guidePage) < len(p.guidePages()) }

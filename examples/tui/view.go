package main

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
)

// boardWidth is what the challenges need for a board of middle size.
const boardWidth = 60

var heading = lipgloss.NewStyle().Bold(true)

func (g *game) leftWidth() int { return min(max(g.width-boardWidth, 20), g.width/3, 60) }

func (g *game) View() tea.View {
	screen := lipgloss.JoinHorizontal(lipgloss.Top, g.leftPanel(), cmp.Or(g.challenges.View(), g.scene()))
	view := tea.View{Content: screen, AltScreen: true, MouseMode: tea.MouseModeCellMotion}
	view.KeyboardEnhancements.ReportAlternateKeys = true // or else Ctrl+C on a Russian layout is another key
	return view
}

func (g *game) leftPanel() string {
	column := lipgloss.NewStyle().Width(g.leftWidth()).PaddingRight(1)
	stats := column.Render(g.stats() + "\n\n" + heading.Render("Combat log"))
	log := strings.Split(column.Render(strings.Join(g.log, "\n")), "\n")
	room := max(g.height-lipgloss.Height(stats), 0)
	return stats + "\n" + strings.Join(log[max(len(log)-room, 0):], "\n")
}

func (g *game) stats() string {
	profile, level := g.host.Profile(), g.hero.level()
	lines := []string{
		heading.Render("Hero"),
		fmt.Sprintf("Level %d", level),
		fmt.Sprintf("XP %d/%d", g.hero.XP, xpFor(level+1)),
		fmt.Sprintf("Prestige %d", profile.Prestige),
		fmt.Sprintf("Gold %d", g.purse()),
		fmt.Sprintf("Kills %d, fish %d", g.hero.Kills, g.hero.Fish),
	}
	for _, id := range slices.Sorted(maps.Keys(profile.Games)) {
		lines = append(lines, fmt.Sprintf("%s: won %d of %d", id, profile.Games[id].Won, profile.Games[id].Played))
	}
	if notice := g.host.PendingNotice(); notice != "" {
		action := "[Tab] to view"
		if g.hero.fishing > 0 {
			action = "after fishing"
		}
		lines = append(lines, "", heading.Reverse(true).Render(notice), action)
	}
	return strings.Join(lines, "\n")
}

func (g *game) scene() string {
	name, health := g.hero.monster()
	title, progress := "Fighting the "+name, bar(health-g.hero.wounds, health)
	if g.hero.fishing > 0 {
		title, progress = "Fishing", bar(fishingTurns-g.hero.fishing, fishingTurns)
	}
	keys := "c Summon a challenge\ne Export the last game\nf Go fishing\np Prestige\nq Quit"
	scene := lipgloss.JoinVertical(lipgloss.Left, heading.Render(title), progress, "", keys)
	return lipgloss.Place(g.width-g.leftWidth(), g.height, lipgloss.Center, lipgloss.Center, scene)
}

func bar(part, whole int) string {
	const width = 24
	filled := part * width / whole
	return "[" + strings.Repeat("#", filled) + strings.Repeat(".", width-filled) + "]"
}

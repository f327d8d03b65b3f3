package uci

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/engine"
	"github.com/intermezzo/intermezzo/chessgame/human"
)

const (
	fullStrength              = "full"
	defaultElo   human.Rating = 1500
)

type settings struct {
	tier     string
	seed     uint64
	hashMB   int
	multiPV  int
	variant  board.Variant // what is played, by the next two
	named    board.Variant
	chess960 bool

	limitStrength bool
	elo           human.Rating
	likeliest     bool
}

var defaultSettings = settings{tier: fullStrength, hashMB: engine.DefaultHashMB, multiPV: 1, elo: defaultElo}

// variantNames lists each variant by our name for it, and by the one that GUIs look for.
func variantNames() (names []string) {
	for _, variant := range board.Variants() {
		names = append(names, variant.String(), variant.UCIName())
	}
	return slices.Compact(names)
}

func (c *conversation) tierNames() []string {
	names := []string{fullStrength}
	for _, variant := range board.Variants() {
		for _, tier := range c.server.Variants[variant].Tiers {
			if !slices.Contains(names, tier.Name) {
				names = append(names, tier.Name)
			}
		}
	}
	return names
}

func (c *conversation) listOptions() {
	c.out.printf("option name Tier type combo default %s var %s", fullStrength, strings.Join(c.tierNames(), " var "))
	c.out.printf("option name Seed type spin default 0 min 0 max %d", math.MaxInt32)
	c.out.printf("option name Hash type spin default %d min 1 max %d", engine.DefaultHashMB, engine.MaxHashMB)
	c.out.printf("option name MultiPV type spin default 1 min 1 max %d", board.MaxMoves)
	c.out.printf("option name Ponder type check default false")
	c.out.printf("option name UCI_LimitStrength type check default false")
	c.out.printf("option name UCI_Elo type spin default %d min %d max %d", defaultElo, human.MinRating, human.MaxRating)
	c.out.printf("option name Likeliest type check default false")
	c.out.printf("option name UCI_Chess960 type check default false")
	c.out.printf("option name UCI_Variant type combo default %v var %s", defaultSettings.variant, strings.Join(variantNames(), " var "))
}

func (c *conversation) setOption(args []string) error {
	named, valueWords := cutWords(args, "value")
	_, nameWords := cutWords(named, "name")
	name, value := strings.Join(nameWords, " "), strings.Join(valueWords, " ")

	next := c.settings
	var err error
	switch strings.ToLower(name) {
	case "tier":
		next.tier, err = oneOf(c.tierNames(), value)
	case "seed":
		next.seed, err = between(0, uint64(math.MaxUint64), value)
	case "hash":
		next.hashMB, err = between(1, engine.MaxHashMB, value)
	case "multipv":
		next.multiPV, err = between(1, board.MaxMoves, value)
	case "ponder": // it only tells a GUI that "go ponder" is understood
	case "uci_variant":
		next.named, err = board.ParseVariant(value)
	case "uci_chess960":
		next.chess960, err = checked(value)
	case "uci_limitstrength":
		next.limitStrength, err = checked(value)
	case "uci_elo":
		next.elo, err = between[human.Rating](human.MinRating, human.MaxRating, value)
	case "likeliest":
		next.likeliest, err = checked(value)
	default:
		return fmt.Errorf("no option %.40q", name)
	}
	if err != nil {
		return fmt.Errorf("option %s: %w", name, err)
	}
	if next.variant = next.named; next.chess960 && next.named == board.Chess {
		next.variant = board.Chess960
	}
	if next.variant != c.settings.variant {
		c.game, c.searcher = board.NewGame(next.variant.Start()), nil
	}
	if next.hashMB != c.settings.hashMB {
		c.searcher = nil
	}
	c.settings = next
	return nil
}

func oneOf(names []string, value string) (string, error) {
	for _, name := range names {
		if strings.EqualFold(name, value) {
			return name, nil
		}
	}
	return "", fmt.Errorf("%.40q is not one of %s", value, strings.Join(names, ", "))
}

func checked(value string) (bool, error) {
	word, err := oneOf([]string{"true", "false"}, value)
	return word == "true", err
}

func between[N ~int | uint64](least, most N, value string) (N, error) {
	n, err := strconv.ParseUint(value, 10, 64)
	if err != nil || n < uint64(least) || n > uint64(most) {
		return 0, fmt.Errorf("%.40q is not a number from %d to %d", value, least, most)
	}
	return N(n), nil
}

package engines

import (
	"errors"
	"fmt"
	"io"
	"math"
	"runtime"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/chessgame/board"
	"github.com/intermezzo/intermezzo/chessgame/pgn"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/engines/match"
)

// maxOpeningPlies keeps the list of all openings within memory.
const maxOpeningPlies = 4

type matchFlags struct {
	start                 cli.BoardFlags
	games, plies, workers int
	openings, pgn         string
	seed                  challenge.Seed
	json                  bool
}

// MatchCommand is "intermezzo match".
func MatchCommand() *cobra.Command {
	var flags matchFlags
	cmd := &cobra.Command{
		Use:   "match FIRST SECOND",
		Short: "Play tiers, ratings and UCI engines against each other",
		Long: `Play a match, and print the first player's score and Elo difference with its
95% interval. Each opening is played with both colours.

A player is a name, then any settings as ,KEY=VALUE:
  a rating       100 to 2200, which plays as people of that rating do; takes
                 attack and trades (-100 to 100), opening (a line of moves)
                 and model (a file from "intermezzo train")
  a tier         novice, apprentice, journeyman or master. In chess that is the
                 tier's rating, with the same settings. In microchess, or given
                 depth, nodes, sloppiness (0 to 1000) or carelessness (0 to
                 100), it is a search that errs on purpose
  full           our engine at full strength; takes depth and nodes (100000)
  a UCI program  takes depth, nodes, movetime (1000 ms), timeout (5000 ms)
                 and any option of its own`,
		Example: `  intermezzo match apprentice novice --games 400
  intermezzo match '1400,attack=100,opening=e4 e5 f4' 1400 --pgn games.pgn
  intermezzo match master stockfish,depth=6,UCI_LimitStrength=true,UCI_Elo=1550 --openings book.epd
  intermezzo match full,nodes=5000 master --variant microchess --plies 2`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 2 {
				return cli.Usagef("match needs two players, such as: master novice")
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error { return runMatch(cmd, args, flags) },
	}
	flags.start.AddTo(cmd)
	cmd.Flags().IntVar(&flags.games, "games", 100, "how many games; with --plies, every opening twice unless set")
	cmd.Flags().StringVar(&flags.openings, "openings", "", "start from the positions in `FILE`, as EPD or FEN")
	cmd.Flags().IntVar(&flags.plies, "plies", 0, "start from every opening of so many plies")
	cmd.Flags().IntVar(&flags.workers, "workers", runtime.GOMAXPROCS(0), "how many games to play at once")
	cmd.Flags().StringVar(&flags.pgn, "pgn", "", "write the games to `FILE`; with -, the score goes to standard error")
	cmd.MarkFlagsMutuallyExclusive("openings", "plies")
	cmd.MarkFlagsMutuallyExclusive("openings", "fen")
	cli.AddSeedFlag(cmd, &flags.seed, "vary the tiers' play by this `NUMBER`")
	cli.AddJSONFlag(cmd, &flags.json)
	return cmd
}

func runMatch(cmd *cobra.Command, players []string, flags matchFlags) error {
	m, err := flags.match(cmd, players)
	if err != nil {
		return err
	}
	for _, entrant := range m.Entrants {
		if entrant.File != "" && flags.pgn != cli.StandardStream && cli.SameFile(entrant.File, flags.pgn) {
			return cli.Usagef("--pgn: %s belongs to the player %q, and would be overwritten", flags.pgn, entrant.Name)
		}
	}
	games, err := cli.NewPGNOutput(cmd, flags.pgn, flags.openings)
	if err != nil {
		return err
	}
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	bar := cli.NewProgress(cmd, int64(m.Games), "Playing")
	score, err := m.Play(ctx, func(game match.Game) error {
		_ = bar.Add(1)
		return games.Add(matchPGN(m, game))
	})
	_ = bar.Finish()
	if ctx.Err() != nil {
		err = fmt.Errorf("interrupted after %d of %d games", score.Games(), m.Games)
	}
	if err = games.Finish(err); score.Games() == 0 {
		return err
	}
	if flags.pgn == cli.StandardStream {
		cmd.SetOut(cmd.ErrOrStderr())
	}
	return errors.Join(err, printScore(cmd, m, score, flags.json))
}

func matchPGN(m match.Match, played match.Game) pgn.Game {
	game := cli.PlayedToday(pgn.FromBoard(played.Game))
	game.SetTag("Event", "Intermezzo match")
	game.SetTag("Round", strconv.Itoa(played.Round+1))
	game.SetTag(cli.Capitalized(played.First.String()), m.Entrants[0].Name)
	game.SetTag(cli.Capitalized(played.First.Other().String()), m.Entrants[1].Name)
	return game
}

func (f matchFlags) match(cmd *cobra.Command, players []string) (match.Match, error) {
	m := match.Match{Games: f.games, Seed: f.seed, Workers: f.workers}
	switch {
	case f.games < 1 || f.workers < 1:
		return m, cli.Usagef("--games and --workers must be at least 1")
	case f.plies < 0 || f.plies > maxOpeningPlies:
		return m, cli.Usagef("--plies must be from 0 to %d", maxOpeningPlies)
	}
	start, err := f.start.Position(cmd)
	if err != nil {
		return m, err
	}
	opponent := opponents()[start.Variant().Base()]
	if start.Variant().Staged() {
		opponent.Evaluator, opponent.Ratings = nil, nil // both know only their own board
	}
	for i, player := range players {
		if m.Entrants[i], err = match.ParseEntrant(player, start.Variant(), opponent); err != nil {
			return m, cli.Usagef("player %q: %w", player, err)
		}
	}
	if m.Openings, err = f.readOpenings(cmd, start); err != nil {
		return m, err
	}
	if f.plies > 0 && !cmd.Flags().Changed("games") {
		m.Games = 2 * len(m.Openings)
	}
	return m, nil
}

func (f matchFlags) readOpenings(cmd *cobra.Command, start board.Position) ([]*board.Game, error) {
	if f.openings == "" {
		openings := match.AllOpenings(start, f.plies)
		if len(openings) == 0 || openings[0].Status() != board.Ongoing {
			return nil, errors.New("the game is over before the players can move")
		}
		return openings, nil
	}
	return cli.ReadFile(cmd, f.openings, func(file io.Reader) ([]*board.Game, error) {
		return match.ReadOpenings(file, start.Variant())
	})
}

func printScore(cmd *cobra.Command, m match.Match, score match.Score, asJSON bool) error {
	elo, low, high := score.Elo()
	first, second := m.Entrants[0].Name, m.Entrants[1].Name
	if !asJSON {
		return cli.PrintText(cmd, fmt.Sprintf("%s against %s\n%d games: +%d =%d -%d, %.1f%%\nElo %+.0f (95%%: %+.0f to %+.0f)",
			challenge.Printable(first), challenge.Printable(second),
			score.Games(), score.Wins, score.Draws, score.Losses, 100*score.Share(), elo, low, high))
	}
	finite := func(elo float64) *float64 {
		if math.IsInf(elo, 0) {
			return nil
		}
		return new(math.Round(elo*10) / 10)
	}
	return cli.WriteJSON(cmd.OutOrStdout(), struct {
		First   string   `json:"first"`
		Second  string   `json:"second"`
		Games   int      `json:"games"`
		Wins    int      `json:"wins"`
		Draws   int      `json:"draws"`
		Losses  int      `json:"losses"`
		Score   float64  `json:"score"`
		Elo     *float64 `json:"elo"`
		EloLow  *float64 `json:"eloLow"`
		EloHigh *float64 `json:"eloHigh"`
	}{first, second, score.Games(), score.Wins, score.Draws, score.Losses, score.Share(), finite(elo), finite(low), finite(high)})
}

package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/jsonread"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
)

type verifyFlags struct {
	ticket, pack string
	json         bool
}

// VerifyCommand is "intermezzo verify".
func VerifyCommand() *cobra.Command {
	var flags verifyFlags
	cmd := &cobra.Command{
		Use:   "verify FILE",
		Short: "Replay a record and check the result that it claims",
		Long: `Replay a record from "play --record", dealing the game and working out the
opponent's moves again. It exits 1 if the record was altered, and also, with
another message, if it cannot be checked: another version, or an outside engine.

Without --ticket, the record is held to the ticket inside it.`,
		Example: `  intermezzo verify game.json
  intermezzo verify --ticket issued.json --json game.json`,
		Args: cli.OneArgument("a record's FILE"),
		RunE: func(cmd *cobra.Command, args []string) error { return verify(cmd, args[0], flags) },
	}
	cmd.Flags().StringVar(&flags.ticket, "ticket", "", "the `FILE` with the ticket that was issued, as JSON")
	cmd.Flags().StringVar(&flags.pack, "pack", "", "the `FILE` that a puzzle run was played from")
	cli.AddJSONFlag(cmd, &flags.json)
	games.AddSettingsFlag(cmd)
	return cmd
}

func verify(cmd *cobra.Command, name string, flags verifyFlags) error {
	record, err := cli.ReadFile(cmd, name, readRecord)
	if errors.Is(err, challenge.ErrNewerFormat) {
		return fmt.Errorf("%w: %w", challenge.ErrUnverifiable, err)
	}
	ticket := record.Ticket
	if err == nil && flags.ticket != "" {
		ticket, err = cli.ReadFile(cmd, flags.ticket, readTicket)
	}
	if err != nil {
		return err
	}
	id := cmp.Or(ticket.Game, record.Ticket.Game)
	if !slices.Contains(games.Names(cmd), string(id)) {
		return fmt.Errorf("%w: this command has no game %.40q; if a settings file has, add --settings", challenge.ErrUnverifiable, id)
	}
	choices := games.Choices{}
	if flags.pack != "" {
		choices[games.PackFlag] = flags.pack
	}
	def, err := games.Find(cmd, string(id), choices)
	if err != nil {
		return err
	}
	verdict, err := challenge.Verify(cmd.Context(), def, ticket, record)
	if err != nil {
		return err
	}

	if ticket.Terms = nil; flags.ticket == "" && record.Ticket.Terms != nil {
		if _, err := challenge.Verify(cmd.Context(), def, ticket, record); err != nil {
			cli.Warn(cmd, "Its terms are not those of today's settings, and only its own word says that they were promised. Give --ticket to check them.")
		}
	}

	result, reason := cmp.Or(verdict.Outcome.Result, "ongoing"), verdict.Outcome.Reason
	if flags.json {
		return cli.WriteJSON(cmd.OutOrStdout(), struct {
			Game     challenge.GameID `json:"game"`
			Tier     challenge.TierID `json:"tier"`
			Result   challenge.Result `json:"result"`
			Reason   challenge.Reason `json:"reason"`
			Winner   challenge.Side   `json:"winner,omitempty"`
			Practice bool             `json:"practice"`
			Reward   challenge.Reward `json:"reward,omitempty"`
			FirstWin challenge.Reward `json:"firstWin,omitempty"`
			challenge.Tally
		}{id, record.Ticket.Tier, result, reason, verdict.Outcome.Winner, verdict.Practice, verdict.Reward, verdict.FirstWin, verdict.Tally})
	}
	against, practice := fmt.Sprintf("at %s", record.Ticket.Tier), verdict.Practice
	if record.Setup.Players != nil {
		against, practice = "between two players", false // that goes without saying
		if winner := verdict.Outcome.Winner; winner != "" {
			result += challenge.Result(" for " + winner)
		}
	}
	text := fmt.Sprintf("Verified: %s %s, %s", id, against, result)
	if reason != "" {
		text += fmt.Sprintf(" (%s)", reason)
	}
	if practice {
		text += ", practice"
	}
	text += ". " + cmp.Or(verdict.Reward.String(), "No reward") + "."
	if len(verdict.FirstWin) > 0 {
		text += fmt.Sprintf(" For a first win, %s more.", verdict.FirstWin)
	}
	if granted := verdict.Granted; granted != (challenge.Help{}) {
		text += fmt.Sprintf(" Granted hints: %d, undos: %d.", granted.Hints, granted.Undos)
	}
	return cli.PrintText(cmd, text)
}

func readRecord(r io.Reader) (challenge.Record, error) {
	return challenge.ReadRecord(textfile.NewReader(r))
}

func readTicket(r io.Reader) (ticket challenge.Ticket, err error) {
	data, err := io.ReadAll(io.LimitReader(textfile.NewReader(r), challenge.MaxRecordBytes))
	if err != nil {
		return ticket, err
	}
	if err := jsonread.Strict(data, &ticket); err != nil { // or any JSON would pass for a blank ticket
		return ticket, fmt.Errorf("not a ticket: %w", err)
	}
	return ticket, nil
}

// Package serve is "intermezzo serve": the protocol, in lines.
package serve

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/chessgame/textfile"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/idle/builtin"
	"github.com/intermezzo/intermezzo/idle/wire"
)

// Command is "intermezzo serve".
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Host the games for a program in any language",
		Long: `Answer each line of standard input, a JSON request, with one line of JSON, until
the input ends. The first request is {"op":"open"}; docs/protocol.md has the rest.
The caller keeps the save, so your profile is not touched. With --settings, the
file's keys apply where "open" leaves them out.`,
		Example:           `  printf '%s\n' '{"op":"open"}' '{"op":"start","game":"chess"}' | intermezzo serve`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			offer := builtin.Offer(builtin.Overrides{})
			offer.Language = languages.Translator
			if cli.SettingsFile(cmd) != "" {
				settings, err := games.Load(cmd)
				if err != nil {
					return err
				}
				offer.Defaults = settings.Text
			}
			return serve(wire.New(offer), cmd.InOrStdin(), cmd.OutOrStdout())
		},
	}
	games.AddSettingsFlag(cmd)
	return cmd
}

func serve(server *wire.Server, requests io.Reader, replies io.Writer) error {
	for line, err := range textfile.Lines(requests, wire.MaxRequestBytes) {
		var reply []byte
		switch {
		case err == nil:
			reply = server.Exchange([]byte(line))
		case errors.Is(err, textfile.ErrLongLine):
			reply = wire.Refuse(wire.TooLarge, fmt.Sprintf("the request is larger than %d MiB", wire.MaxRequestBytes>>20))
		default:
			return fmt.Errorf("reading a request: %w", err)
		}
		if _, err := replies.Write(append(reply, '\n')); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
	}
	return nil
}

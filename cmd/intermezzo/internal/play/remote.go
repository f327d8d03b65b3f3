package play

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/intermezzo/intermezzo/challenge"
	"github.com/intermezzo/intermezzo/challenge/locale/languages"
	"github.com/intermezzo/intermezzo/challenge/teaui"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/games"
	"github.com/intermezzo/intermezzo/cmd/internal/remote"
	"github.com/intermezzo/intermezzo/idle/server"
	"github.com/intermezzo/intermezzo/idle/wire"
)

const tokenVariable = "INTERMEZZO_TOKEN"

// serverFlags are for playing on a server.
type serverFlags struct {
	url, join, watch, name string
	invite                 bool
}

var (
	flagsOfServer = []string{"server", "invite", "join", "watch", "name"}
	// flagsAnywhere are those that a server leaves to the player.
	flagsAnywhere = []string{"tier", "new", "plain", "ascii", "json", "lang", "clock", "color", "variant", "coach", "setup"}
)

func (f *serverFlags) addTo(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVar(&f.url, "server", "", "play on the server at this `URL`, as a guest or with "+tokenVariable)
	flags.BoolVar(&f.invite, "invite", false, "on the server, make a link for a friend to play you")
	flags.StringVar(&f.join, "join", "", "on the server, take a seat by this `LINK` or code")
	flags.StringVar(&f.watch, "watch", "", "on the server, watch the game of this `LINK` or code")
	flags.StringVar(&f.name, "name", "", "on the server, a guest's `NAME`")
	cmd.MarkFlagsMutuallyExclusive("invite", "join", "watch")
}

// wanted reports whether any of them is given.
func (*serverFlags) wanted(cmd *cobra.Command) bool {
	return slices.ContainsFunc(flagsOfServer, cmd.Flags().Changed)
}

// complete takes the server from a link, and refuses what makes no sense there.
func (f *serverFlags) complete(cmd *cobra.Command, args []string) (err error) {
	for _, link := range []*string{&f.join, &f.watch} {
		if page, code, isLink := strings.Cut(*link, "#join="); isLink {
			f.url, *link = cmp.Or(f.url, page), code
		}
	}
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if !slices.Contains(flagsOfServer, flag.Name) && !slices.Contains(flagsAnywhere, flag.Name) {
			err = cli.Usagef("--%s is not the player's to choose on a server", flag.Name)
		}
	})
	switch {
	case f.url == "":
		return cli.Usagef("say which server, with --server URL")
	case len(args) > 1, len(args) == 1 && f.join+f.watch != "":
		return cli.Usagef("name one game at most, and none with --join or --watch")
	}
	return err
}

func playOnServer(cmd *cobra.Command, args []string, flags playFlags) error {
	if err := flags.server.complete(cmd, args); err != nil {
		return err
	}
	ctx, stop := cli.UntilInterrupted(cmd)
	defer stop()
	host, err := connect(ctx, cmd, flags.server)
	if err != nil {
		return err
	}
	defer host.client.Close()
	if err := begin(cmd, host, args, flags); err != nil {
		return err
	}
	style := teaui.Options{ASCII: flags.ascii, Translator: cli.Language(cmd)}
	if cli.CanFillScreen(cmd) && !flags.plain && !flags.json {
		err = fillScreenFromServer(ctx, cmd, host, style)
	} else {
		err = playLinesOnServer(ctx, cmd, host, style, flags.json)
	}
	if ctx.Err() != nil {
		return nil
	}
	return err
}

// connect keeps a guest's token beside the profile, one for each server, and sends it to no other.
func connect(ctx context.Context, cmd *cobra.Command, flags serverFlags) (*remoteHost, error) {
	page := strings.TrimSuffix(strings.TrimSuffix(flags.url, "/play"), "/") + "/"
	if rest, isSocket := strings.CutPrefix(page, "ws"); isSocket {
		page = "http" + rest
	}
	host := newRemoteHost(cmd, page)
	config := remote.Config{URL: page, Token: os.Getenv(tokenVariable), Name: flags.name, Language: "en", Hear: host.hear, Lost: host.lose}
	for _, language := range languages.All() {
		if languages.Translator(language.Tag) == cli.Language(cmd) {
			config.Language = language.Tag
		}
	}
	var err error
	if config.Token != "" {
		host.client, err = remote.Dial(ctx, config)
		return host, err
	}
	profile, err := cli.ProfilePath("")
	if err != nil {
		return nil, err
	}
	file := filepath.Join(filepath.Dir(profile), "guests", fmt.Sprintf("%.8x", sha256.Sum256([]byte(page))))
	kept, _ := os.ReadFile(file) // without one, the player is a new guest
	config.Token = string(kept)
	if host.client, err = remote.Dial(ctx, config); isUnauthorized(err) && config.Token != "" {
		config.Token = ""
		host.client, err = remote.Dial(ctx, config)
	}
	if isUnauthorized(err) {
		return nil, fmt.Errorf("%w: set %s", err, tokenVariable)
	}
	if err != nil {
		return nil, err
	}
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o700), os.WriteFile(file, []byte(host.now().guestToken), 0o600)); err != nil {
		host.client.Close()
		return nil, err
	}
	return host, nil
}

func isUnauthorized(err error) bool {
	refusal, ok := errors.AsType[*wire.Error](err)
	return ok && refusal.Code == server.Unauthorized
}

// begin puts what the command line asks for on the screen. Without a game, that is whatever was there last, or the menu.
func begin(cmd *cobra.Command, host *remoteHost, args []string, flags playFlags) (err error) {
	options := challenge.Options{}
	for _, flag := range games.Flags {
		if given := cmd.Flag(flag.Name); given.Changed {
			options[flag.Option] = given.Value.String()
		}
	}
	ask := func(request remote.Request) error {
		_, err := host.client.Ask(request)
		return err
	}
	switch f := flags.server; {
	case f.invite:
		return ask(remote.Request{"op": "invite", "game": cmp.Or(strings.Join(args, ""), "chess"), "options": options})
	case f.join != "":
		return ask(remote.Request{"op": "join", "code": f.join})
	case f.watch != "":
		return ask(remote.Request{"op": "watch", "code": f.watch})
	case len(args) == 0 && (len(options) > 0 || flags.tier != "" || flags.newGame):
		return cli.Usagef("name the game to start")
	case len(args) == 0:
		if _, shown := host.View(); !shown {
			_ = ask(remote.Request{"op": "input", "input": challenge.Press(challenge.ToggleMenu)}) // refused if nothing is pending
		}
		return nil
	case !flags.newGame && ask(remote.Request{"op": "resume", "game": args[0]}) == nil:
		if len(options) > 0 || flags.tier != "" {
			cli.Warn(cmd, cli.Say(cmd, challenge.Message{ID: "remote.resumed", Text: "Your unfinished game goes on. {flag} resigns it, and starts another."}.
				With("flag", challenge.Plain("--new"))))
		}
		return nil
	}
	return ask(remote.Request{"op": "start", "game": args[0], "tier": flags.tier, "options": options})
}

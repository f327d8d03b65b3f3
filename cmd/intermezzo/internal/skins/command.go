// Package skins holds the command skin, which writes a skin to paint over and shows one on every screen.
package skins

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge/pixelui"
	"github.com/intermezzo/intermezzo/challenge/skin"
	"github.com/intermezzo/intermezzo/cmd/intermezzo/internal/cli"
	"github.com/intermezzo/intermezzo/examples/neon"
	"github.com/intermezzo/intermezzo/examples/tavern"
)

// Command is "intermezzo skin".
func Command() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "skin",
		Short: "Write a skin to paint over, or show one on every screen",
		Example: `  intermezzo skin new myskin
  intermezzo skin sheet myskin --output sheet.png`,
		Args: cli.NoUnknownCommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newCommand(), sheetCommand())
	return cmd
}

func newCommand() *cobra.Command {
	from := "tavern"
	cmd := &cobra.Command{
		Use:   "new FOLDER",
		Short: "Write a whole skin into a new folder, to paint over",
		Example: `  intermezzo skin new myskin
  intermezzo skin new myskin --from neon`,
		Args: cli.OneArgument("a FOLDER"),
		RunE: func(cmd *cobra.Command, args []string) error {
			if entries, _ := os.ReadDir(args[0]); len(entries) > 0 {
				return fmt.Errorf("%s is not empty", args[0])
			}
			files, err := fs.Sub(map[string]fs.FS{"tavern": tavern.Files, "neon": neon.Files}[from], "skin")
			if err == nil {
				err = os.CopyFS(args[0], files)
			}
			if err != nil {
				return err
			}
			return cli.PrintText(cmd, fmt.Sprintf("Wrote %[1]s. To see it, run: intermezzo skin sheet %[1]q", args[0]))
		},
	}
	cli.AddChoiceFlag(cmd, &from, "from", "start from the pixel art or the smooth skin of this `NAME`", []string{"tavern", "neon"})
	return cmd
}

func sheetCommand() *cobra.Command {
	var output, size string
	cmd := &cobra.Command{
		Use:   "sheet SKIN",
		Short: "Check a skin, and draw every screen in it as one PNG",
		Example: `  intermezzo skin sheet myskin
  intermezzo skin sheet myskin.zip --size 390x844 --lang ru --output phone.png`,
		Args: cli.OneArgument("a SKIN, which is a folder or a zip"),
		RunE: func(cmd *cobra.Command, args []string) error {
			screen, err := parseSize(size)
			if err != nil {
				return err
			}
			s, err := skin.Open(args[0])
			if err != nil {
				return err
			}
			return cli.WriteOutput(cmd, output, func(w io.Writer) error {
				views, err := everyScreen(s, cli.Language(cmd))
				if err != nil {
					return err
				}
				return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, sheet(views, pixelui.Skinned(s), screen))
			})
		},
	}
	cmd.Flags().StringVarP(&output, "output", "o", "sheet.png", "write the picture to this `FILE`")
	cmd.Flags().StringVar(&size, "size", "640x360", "draw each screen at this `WIDTHxHEIGHT`")
	cli.AddLanguageFlag(cmd)
	return cmd
}

func parseSize(text string) (image.Point, error) {
	const shortest, longest = 100, 2560
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, badWidth := strconv.Atoi(across)
	height, badHeight := strconv.Atoi(down)
	if errors.Join(badWidth, badHeight) != nil || min(width, height) < shortest || max(width, height) > longest {
		return image.Point{}, cli.Usagef("--size must be like 640x360, with sides from %d to %d", shortest, longest)
	}
	return image.Pt(width, height), nil
}

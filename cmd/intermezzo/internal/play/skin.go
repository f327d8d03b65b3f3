package play

import (
	"image/color"

	"github.com/spf13/cobra"

	"github.com/intermezzo/intermezzo/challenge/skin"
)

func addSkinFlag(cmd *cobra.Command) {
	cmd.Flags().String("skin", "", "take the colours of the skin in this folder or zip `FILE`")
}

func skinColours(cmd *cobra.Command) (map[string]color.NRGBA, error) {
	flag := cmd.Flag("skin")
	if flag == nil || !flag.Changed {
		return nil, nil
	}
	s, err := skin.Open(flag.Value.String())
	if err != nil {
		return nil, err
	}
	return s.Palette(), nil
}

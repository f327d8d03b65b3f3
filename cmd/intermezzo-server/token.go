package main

import (
	"fmt"
	"os"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/spf13/cobra"
)

// tokenCommand signs a token as a studio's back end would, for trying things out.
func tokenCommand() *cobra.Command {
	var studio bool
	var name string
	var lasts time.Duration
	cmd := &cobra.Command{
		Use: "token PLAYER", Short: "Print a token, signed with " + secretVariable, Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			secret := os.Getenv(secretVariable)
			if secret == "" {
				return fmt.Errorf("%s is not set", secretVariable)
			}
			claims := jwt.MapClaims{"sub": args[0], "exp": time.Now().Add(lasts).Unix()}
			if name != "" {
				claims["name"] = name
			}
			if studio {
				claims["role"] = "studio"
			}
			token, err := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte(secret))
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), token)
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&studio, "studio", false, "allow what only the studio may do")
	cmd.Flags().StringVar(&name, "name", "", "the player's `NAME` in duels")
	cmd.Flags().DurationVar(&lasts, "for", 24*time.Hour, "how long the token lasts")
	return cmd
}

package cli

import (
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
)

// UnknownTotal turns a progress bar into a spinner with a count.
const UnknownTotal = -1

// NewProgress returns a bar on standard error that shows only on a terminal, and leaves no trace
// after Finish. Drawing it is best effort, so callers drop its errors.
func NewProgress(cmd *cobra.Command, total int64, label string, options ...progressbar.Option) *progressbar.ProgressBar {
	return progressbar.NewOptions64(total, append([]progressbar.Option{
		progressbar.OptionSetWriter(cmd.ErrOrStderr()),
		progressbar.OptionSetVisibility(IsTerminal(cmd.ErrOrStderr())),
		progressbar.OptionSetDescription(label),
		progressbar.OptionSetWidth(24),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(100 * time.Millisecond),
		progressbar.OptionClearOnFinish(),
	}, options...)...)
}

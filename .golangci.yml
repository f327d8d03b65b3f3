version: "2"
run:
  tests: true
  build-tags: [slow]
linters:
  default: standard
  enable:
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - revive
    - unconvert
    - unparam
    - usetesting
  settings:
    errcheck:
      # Printing has nowhere to report its failure; results are checked when their writer is flushed.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0

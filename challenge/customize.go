package challenge

// Customize returns def with its Info changed by edit: other story lines, weight or rewards.
// The result has an Unwrap method that returns def; see [As].
func Customize(def Definition, edit func(*Info)) Definition {
	if def == nil || edit == nil {
		return def
	}
	info := def.Info().Clone()
	edit(&info)
	return &customized{def, info.Clone()}
}

type customized struct {
	Definition
	info Info
}

func (c *customized) Info() Info { return c.info.Clone() }

func (c *customized) Unwrap() Definition { return c.Definition }

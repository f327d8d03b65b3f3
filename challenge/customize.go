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

// As finds an optional interface, or a concrete type, in def or in what def wraps.
// A wrapper of your own takes part by having the method Unwrap() Definition.
func As[T any](def Definition) (found T, ok bool) {
	for def != nil {
		if found, ok = def.(T); ok {
			return found, true
		}
		wrapper, wraps := def.(interface{ Unwrap() Definition })
		if !wraps {
			break
		}
		def = wrapper.Unwrap()
	}
	return found, false
}

package uci

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/intermezzo/intermezzo/chessgame/board"
)

// An optionType is one of the protocol's kinds of option. Any other takes its value as text.
type optionType string

const (
	checkOption  optionType = "check"
	spinOption   optionType = "spin"
	comboOption  optionType = "combo"
	buttonOption optionType = "button"
)

// An option is a setting as the program declares it.
type option struct {
	name        string
	kind        optionType
	least, most int64    // of a spin
	choices     []string // of a combo
}

// parseOption reads the words that follow "option".
func parseOption(words []string) option {
	_, words = cutWords(words, "name")
	name, words := cutWords(words, "type")
	o := option{name: strings.Join(name, " "), least: math.MinInt64, most: math.MaxInt64}
	if len(words) > 0 {
		o.kind = optionType(strings.ToLower(words[0]))
	}
	if n, ok := numberAfter(words, "min"); ok {
		o.least = n
	}
	if n, ok := numberAfter(words, "max"); ok {
		o.most = n
	}
	for _, words = cutWords(words, "var"); len(words) > 0; {
		var choice []string
		choice, words = cutWords(words, "var")
		choice, _ = cutWords(choice, "default")
		o.choices = append(o.choices, strings.Join(choice, " "))
	}
	return o
}

// spell returns a value as the program expects it. It refuses one that the option does not take,
// because the program would ignore that without a word.
func (o option) spell(value string) (string, error) {
	refuse := func(takes string) (string, error) {
		return "", fmt.Errorf("its option %s takes %s, not %q", o.name, takes, value)
	}
	switch o.kind {
	case spinOption:
		n, err := strconv.ParseInt(value, 10, 64)
		if err != nil || n < o.least || n > o.most {
			return refuse(fmt.Sprintf("%d to %d", o.least, o.most))
		}
		return strconv.FormatInt(n, 10), nil
	case checkOption, buttonOption:
		if o.kind == buttonOption && value == "" {
			return "true", nil
		}
		on, err := strconv.ParseBool(strings.ToLower(value))
		if err != nil {
			return refuse("true or false")
		}
		return strconv.FormatBool(on), nil
	case comboOption:
		choice, err := oneOf(o.choices, value)
		if err != nil {
			return refuse("one of " + strings.Join(o.choices, ", "))
		}
		return choice, nil
	}
	if strings.ContainsAny(value, "\r\n") {
		return "", fmt.Errorf("the value of %s has a line break", o.name)
	}
	return value, nil
}

// set sends a setting, unless the program already has that value.
func (c *Client) set(setting Setting) error {
	key := strings.ToLower(setting.Name)
	o, known := c.options[key]
	if !known {
		return fmt.Errorf("it has no option %q", setting.Name)
	}
	value, err := o.spell(setting.Value)
	if err != nil && o.kind == comboOption && len(c.current) > 0 {
		// An earlier setting may have added choices, as Fairy-Stockfish's VariantPath does.
		if err = c.identify(); err == nil {
			value, err = c.options[key].spell(setting.Value)
		}
	}
	switch current, told := c.current[key]; {
	case err != nil:
		return err
	case o.kind == buttonOption && value == "true":
		return c.sendAndWait("setoption name " + o.name)
	case o.kind == buttonOption, told && current == value:
		return nil
	}
	c.current[key] = value
	return c.sendAndWait("setoption name " + o.name + " value " + value)
}

// setVariant tells the program which variant to play, unless the configuration already does.
func (c *Client) setVariant(variant board.Variant) error {
	if variant.Goal() != (board.Goal{}) || variant.Walls() != 0 {
		return errors.New("UCI cannot tell it of walls, a goal or a missing king")
	}
	if err := c.setChess960(variant.FreeCastling()); err != nil {
		return err
	}
	if variant == board.Chess960 {
		variant = board.Chess
	}
	const name = "UCI_Variant"
	switch {
	case slices.ContainsFunc(c.config.Settings, func(s Setting) bool { return strings.EqualFold(s.Name, name) }):
		return nil
	case variant.Staged():
		return fmt.Errorf("it does not offer a board of %d×%d; if it has a name for it, set %s", variant.Files(), variant.Ranks(), name)
	case slices.Contains(c.options[strings.ToLower(name)].choices, variant.UCIName()):
		return c.set(Setting{name, variant.UCIName()})
	case !variant.Orthodox():
		return fmt.Errorf("it does not offer %v; if it has another name for it, set %s", variant, name)
	}
	return nil
}

// setChess960 turns that option on where castling needs it, and off again afterwards.
func (c *Client) setChess960(on bool) error {
	const name = "UCI_Chess960"
	configured := slices.ContainsFunc(c.config.Settings, func(s Setting) bool { return strings.EqualFold(s.Name, name) })
	if _, told := c.current[strings.ToLower(name)]; on || told && !configured {
		return c.set(Setting{name, strconv.FormatBool(on)})
	}
	return nil
}

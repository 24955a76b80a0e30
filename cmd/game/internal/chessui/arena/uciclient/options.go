package uciclient

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
)

// An option is what a UCI engine declares of one of its settings.
type option struct {
	name, kind, value string
	low, high         string   // of a spin
	choices           []string // of a combo
}

// parseOption reads a line such as "option name Hash type spin default 16 min 1 max 64".
func parseOption(line string) (o option, ok bool) {
	rest, ok := strings.CutPrefix(strings.Join(strings.Fields(line), " "), "option name ")
	o.name, rest, _ = strings.Cut(rest, " type ")
	field := &o.kind
	for word := range strings.FieldsSeq(rest) {
		switch word {
		case "default":
			field = &o.value
		case "min":
			field = &o.low
		case "max":
			field = &o.high
		case "var":
			o.choices = append(o.choices, "")
			field = &o.choices[len(o.choices)-1]
		default:
			*field = strings.TrimSpace(*field + " " + word)
		}
	}
	return o, ok
}

// accept returns a value as the engine spells it or, if the engine would ignore
// it, what it takes instead.
func (o option) accept(value string) (spelt string, wanted text.Message, ok bool) {
	choices := o.choices
	switch o.kind {
	case "spin":
		n, err := strconv.ParseInt(value, 10, 64)
		low, lowErr := strconv.ParseInt(o.low, 10, 64)
		high, highErr := strconv.ParseInt(o.high, 10, 64)
		ok = err == nil && (lowErr != nil || n >= low) && (highErr != nil || n <= high)
		return strconv.FormatInt(n, 10), text.NumberRange.With(text.Excerpt(o.low), text.Excerpt(o.high)), ok
	case "check":
		choices = []string{"true", "false"}
	}
	if len(choices) == 0 {
		return value, wanted, true
	}
	if i := slices.IndexFunc(choices, func(choice string) bool { return strings.EqualFold(choice, value) }); i >= 0 {
		return choices[i], wanted, true
	}
	return "", text.Alternatives(choices), false
}

// ErrNoSuchOption means that a setting is not NAME=VALUE with a name that the engine declares.
var ErrNoSuchOption = errors.New("no such option")

// SetOption sets NAME=VALUE. For a value that the engine would ignore, the error is
// a [text.Message] that says what it takes.
func (e *Engine) SetOption(setting string) error {
	command, err := e.optionCommand(setting)
	if err == nil {
		e.send(command)
	}
	return err
}

// Option returns the value that an option has now, or "" if there is no such option.
func (e *Engine) Option(name string) string { return e.options[strings.ToLower(name)].value }

func (e *Engine) optionCommand(setting string) (string, error) {
	key, value, hasValue := SplitSetting(setting)
	o, known := e.options[key]
	switch {
	case known && o.kind == "button":
		return "setoption name " + o.name, nil
	case !known || !hasValue || strings.ContainsAny(value, "\r\n"):
		return "", ErrNoSuchOption
	}
	value, wanted, ok := o.accept(value)
	if !ok {
		return "", wanted
	}
	o.value = value
	e.options[key] = o
	return "setoption name " + o.name + " value " + value, nil
}

// SplitSetting reads NAME=VALUE, and gives the name in lower case.
func SplitSetting(setting string) (key, value string, hasValue bool) {
	key, value, hasValue = strings.Cut(setting, "=")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), hasValue
}

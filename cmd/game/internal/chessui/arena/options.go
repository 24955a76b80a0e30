package arena

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/text"
)

// An option is what a UCI engine declares of one of its settings.
type option struct {
	name, kind, initial string
	low, high           string   // of a spin
	choices             []string // of a combo
}

// parseOption reads a line such as "option name Hash type spin default 16 min 1 max 64".
func parseOption(line string) (o option, ok bool) {
	rest, ok := strings.CutPrefix(strings.Join(strings.Fields(line), " "), "option name ")
	o.name, rest, _ = strings.Cut(rest, " type ")
	field := &o.kind
	for word := range strings.FieldsSeq(rest) {
		switch word {
		case "default":
			field = &o.initial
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

// options holds an engine's declarations, by their names in lower case.
type options map[string]option

// command returns the line that sets NAME=VALUE. It notes the value as the option's own.
func (all options) command(engine, setting string) (string, error) {
	key, value, valued := splitSetting(setting)
	o, known := all[key]
	switch {
	case known && o.kind == "button":
		return "setoption name " + o.name, nil
	case !known || !valued || strings.ContainsAny(value, "\r\n"):
		return "", &StartError{Engine: engine, Problem: BadOption, Option: setting}
	}
	value, wanted, ok := o.accept(value)
	if !ok {
		return "", &StartError{Engine: engine, Problem: BadValue, Option: setting, Err: wanted}
	}
	o.initial = value
	all[key] = o
	return "setoption name " + o.name + " value " + value, nil
}

// splitSetting reads NAME=VALUE, and gives the name in lower case.
func splitSetting(setting string) (key, value string, valued bool) {
	key, value, valued = strings.Cut(setting, "=")
	return strings.ToLower(strings.TrimSpace(key)), strings.TrimSpace(value), valued
}

// setting returns the last value that an entrant gives to an option named in lower case.
func (e Entrant) setting(name string) (value string, given bool) {
	for _, setting := range slices.Backward(e.Options) {
		if key, value, _ := splitSetting(setting); key == name {
			return value, true
		}
	}
	return "", false
}

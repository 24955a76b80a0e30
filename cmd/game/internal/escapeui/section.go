package escapeui

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/text"
)

// Key is a key of the file, which may be written in either language.
type Key struct{ French, English string }

func (k Key) matches(written string) bool {
	folded := text.Fold(written)
	return folded == strings.ToLower(k.French) || folded == k.English
}

// SecretKey holds the answer of a lock that is opened by a code.
var SecretKey = Key{"secret", "secret"}

// Section is the part of the file that describes one lock, or the whole game.
type Section struct {
	path string
	config.Section
}

// entry returns a key's entry. An empty value counts as none.
func (s Section) entry(key Key) (config.Entry, bool) {
	i := slices.IndexFunc(s.Entries, func(e config.Entry) bool { return key.matches(e.Key) })
	if i < 0 || s.Entries[i].Value == "" && s.Entries[i].Sentence == "" {
		return config.Entry{}, false
	}
	return s.Entries[i], true
}

// Value returns a key's value, or "" if the section lacks it.
func (s Section) Value(key Key) string {
	entry, _ := s.entry(key)
	return entry.Value
}

// sentence is Value for a key that holds prose.
func (s Section) sentence(key Key) string {
	entry, _ := s.entry(key)
	return entry.Sentence
}

// Require returns a key's value, or an error that gives a line to add.
func (s Section) Require(key Key, example string) (string, error) {
	if value := s.Value(key); value != "" {
		return value, nil
	}
	return "", s.errorAt(s.Line, missingKey.With(s.Name, key.French, example))
}

// Number returns a key's whole number, which must be in a range, or a default.
func (s Section) Number(key Key, low, high, byDefault int) (int, error) {
	value := s.Value(key)
	if value == "" {
		return byDefault, nil
	}
	n, err := strconv.Atoi(text.Normalize(value))
	if err != nil || n < low || n > high {
		return byDefault, s.Refuse(key, text.NotExpected.With(text.Excerpt(value), text.NumberRange.With(low, high)))
	}
	return n, nil
}

// Refuse returns an error that names a key and its line. The cause says what to write.
func (s Section) Refuse(key Key, cause error) error {
	entry, found := s.entry(key)
	if !found {
		entry = config.Entry{Line: s.Line, Key: key.French}
	}
	return s.errorAt(entry.Line, text.Labelled.With(entry.Key, text.Cause(cause)))
}

func (s Section) errorAt(line int, cause text.Message) text.Message {
	return text.Labelled.With(text.FileLine.With(s.path, line), cause)
}

// checkKeys refuses a key that is unknown or repeated. Here a mere warning would not
// do: a mistyped password would leave the game open.
func (s Section) checkKeys(known []Key, misplaced map[Key]text.Message) (errs []error) {
	var names []string
	for _, key := range known {
		names = append(names, key.French)
	}
	lines := map[Key]int{}
	for _, entry := range s.Entries {
		var cause text.Message
		i := slices.IndexFunc(known, func(key Key) bool { return key.matches(entry.Key) })
		switch setting, _ := config.Find(config.Key(entry.Key)); {
		case setting.Key == config.DeveloperKey: // has no effect here
			continue
		case i < 0:
			cause = unknownKey(entry.Key, names, misplaced)
		case entry.Err != nil:
			cause = text.Labelled.With(entry.Key, entry.Err)
		case lines[known[i]] > 0:
			cause = repeatedKey.With(entry.Key, lines[known[i]])
		default:
			lines[known[i]] = entry.Line
			continue
		}
		errs = append(errs, s.errorAt(entry.Line, cause))
	}
	return errs
}

func unknownKey(written string, names []string, misplaced map[Key]text.Message) text.Message {
	for key, cause := range misplaced {
		if key.matches(written) {
			return cause.With(written)
		}
	}
	cause := text.UnknownKey.With(text.Excerpt(written))
	if nearest, edits := text.Nearest(written, names); edits <= max(1, len(nearest)/3) {
		return text.DidYouMean.With(cause, nearest)
	}
	return knownKeys.With(cause, text.List(names))
}

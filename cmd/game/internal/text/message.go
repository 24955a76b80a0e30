// Package text holds the type of everything a player reads, a message in French
// and in English, and the rules for showing and comparing typed text. Each
// package declares its own messages.
//
// In a message, {0} stands for its first argument, and {0|essai|essais} for the
// form that agrees with that argument, a number.
package text

import (
	"fmt"
	"strconv"
	"strings"
)

// Language is a language of the catalog.
type Language int

// The languages.
const (
	French Language = iota
	English
)

// Message is a text that is not yet in any one language. It is also an error,
// for errors that are told to the player as they are.
type Message struct {
	FR, EN string
	args   []any
}

// With fills the message's placeholders. An argument may be a Message; any other
// is printed, and made [Printable] so that it cannot drive the terminal.
func (m Message) With(args ...any) Message {
	m.args = args
	return m
}

// Literal returns a message that is the same in every language, such as a code.
func Literal(value any) Message { return neutral("{0}").With(value) }

func neutral(pattern string) Message { return Message{FR: pattern, EN: pattern} }

// Between surrounds the message with trusted text, such as colour sequences.
func (m Message) Between(before, after string) Message {
	return neutral(before + "{0}" + after).With(m)
}

// Join returns the parts with a trusted separator between them.
func Join(separator string, parts ...Message) Message {
	placeholders, args := make([]string, len(parts)), make([]any, len(parts))
	for i, part := range parts {
		placeholders[i], args[i] = "{"+strconv.Itoa(i)+"}", part
	}
	return neutral(strings.Join(placeholders, separator)).With(args...)
}

// List returns "a, b and c".
func List[T any](items []T) Message { return enumerate(items, and) }

// Alternatives returns "a, b or c".
func Alternatives[T any](items []T) Message { return enumerate(items, or) }

func enumerate[T any](items []T, lastLink Message) Message {
	parts := make([]Message, len(items))
	for i, item := range items {
		parts[i] = Literal(item)
	}
	if last := len(parts) - 1; last > 0 {
		return lastLink.With(Join(", ", parts[:last]...), parts[last])
	}
	return Join("", parts...)
}

// IsZero reports whether m is the zero Message, which says nothing.
func (m Message) IsZero() bool { return m.FR == "" }

// Redacted returns the English text for the log. Of its arguments only counts and
// messages are shown: any other may be a secret.
func (m Message) Redacted() string { return m.redact().In(English) }

func (m Message) redact() Message {
	args := make([]any, len(m.args))
	for i, arg := range m.args {
		switch arg := arg.(type) {
		case Message:
			args[i] = arg.redact()
		case int:
			args[i] = arg
		default:
			args[i] = "[hidden]"
		}
	}
	return m.With(args...)
}

func (m Message) Error() string { return m.In(English) }

// In returns the message in a language.
func (m Message) In(language Language) string {
	rest := m.FR
	if language == English {
		rest = m.EN
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var placeholder string
		placeholder, rest, _ = strings.Cut(after, "}")
		out.WriteString(m.fill(placeholder, language))
	}
}

func (m Message) fill(placeholder string, language Language) string {
	index, forms, agrees := strings.Cut(placeholder, "|")
	i, err := strconv.Atoi(index)
	if err != nil || i >= len(m.args) {
		return "{" + placeholder + "}"
	}
	if nested, ok := m.args[i].(Message); ok {
		return nested.In(language)
	}
	value := fmt.Sprint(m.args[i])
	if !agrees {
		return Printable(value)
	}
	singular, plural, _ := strings.Cut(forms, "|")
	if value == "1" || value == "0" && language == French {
		return singular
	}
	return plural
}

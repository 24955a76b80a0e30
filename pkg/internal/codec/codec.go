// Package codec helps the libraries' value types to print and to refuse bad JSON.
package codec

import (
	"encoding/json"
	"fmt"
	"strings"
)

// Enum names the values of an integer type, from 0 up.
type Enum[T ~int | ~uint8] struct {
	Kind  string // such as "level"
	Names []string
}

// Name returns a value's name, or a form such as "level(7)" if it has none.
func (e Enum[T]) Name(value T) string {
	if e.Check(value) != nil {
		return fmt.Sprintf("%s(%d)", e.Kind, int(value))
	}
	return e.Names[value]
}

// Check returns an error that lists the values, unless value is one of them.
func (e Enum[T]) Check(value T) error { return e.check(int(value)) }

func (e Enum[T]) check(number int) error {
	if number >= 0 && number < len(e.Names) {
		return nil
	}
	allowed := make([]string, len(e.Names))
	for i, name := range e.Names {
		allowed[i] = fmt.Sprintf("%d (%s)", i, name)
	}
	return fmt.Errorf("%s %d is not one of %s", e.Kind, number, strings.Join(allowed, ", "))
}

// UnmarshalNumber reads a value from a JSON number.
func (e Enum[T]) UnmarshalNumber(data []byte, into *T) error {
	number := int(*into)
	if err := json.Unmarshal(data, &number); err != nil {
		return fmt.Errorf("%s is not a number from 0 to %d: %w", e.Kind, len(e.Names)-1, err)
	}
	if err := e.check(number); err != nil {
		return err
	}
	*into = T(number)
	return nil
}

// MarshalName returns a value's name, or an error if it has none.
func (e Enum[T]) MarshalName(value T) ([]byte, error) {
	if err := e.Check(value); err != nil {
		return nil, err
	}
	return []byte(e.Names[value]), nil
}

// UnmarshalName reads a value from its name, in any case.
func (e Enum[T]) UnmarshalName(text []byte, into *T) error {
	for i, name := range e.Names {
		if strings.EqualFold(name, string(text)) {
			*into = T(i)
			return nil
		}
	}
	return fmt.Errorf("%s %q is not one of %s", e.Kind, text, strings.Join(e.Names, ", "))
}

// UnmarshalChecked reads JSON over a copy of a value, and keeps the copy only if
// check accepts it. T must not have an UnmarshalJSON method that calls back here.
func UnmarshalChecked[T any](data []byte, into *T, check func(T) error) error {
	if IsNull(data) {
		return nil
	}
	value := *into
	if err := json.Unmarshal(data, &value); err != nil {
		return err
	}
	if err := check(value); err != nil {
		return err
	}
	*into = value
	return nil
}

// IsNull reports whether data is JSON's null, which by convention changes nothing.
func IsNull(data []byte) bool { return string(data) == "null" }

package tuning

import (
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"example.com/game/pkg/chess/robot/internal/search"
)

// A Factor is a field of [search.Parameters], and two values to compare.
type Factor struct {
	Name   string
	Values [2]int
}

// maxValue keeps a parameter within the range of scores and history.
const maxValue = 16000

// ParseFactor reads a factor written Name=first,second.
func ParseFactor(text string) (Factor, error) {
	name, values, _ := strings.Cut(text, "=")
	first, second, _ := strings.Cut(values, ",")
	f := Factor{Name: name}
	for i, value := range []string{first, second} {
		var err error
		if f.Values[i], err = strconv.Atoi(value); err != nil {
			return Factor{}, fmt.Errorf("tuning: write %q as a name and two whole numbers, such as Razoring=200,300", text)
		}
	}
	return f, f.check()
}

// String returns the factor as [ParseFactor] reads it.
func (f Factor) String() string { return fmt.Sprintf("%s=%d,%d", f.Name, f.Values[0], f.Values[1]) }

func (f Factor) check() error {
	if !f.field(new(search.Parameters)).IsValid() {
		return fmt.Errorf("tuning: the search has no parameter %q; it has %+v", f.Name, search.Tuned())
	}
	if min(f.Values[0], f.Values[1]) < 0 || max(f.Values[0], f.Values[1]) > maxValue {
		return fmt.Errorf("tuning: %v: values go from 0 to %d", f, maxValue)
	}
	return nil
}

// set gives p the first value (0) or the second (1).
func (f Factor) set(p *search.Parameters, which int) { f.field(p).SetInt(int64(f.Values[which])) }

func (f Factor) field(p *search.Parameters) reflect.Value {
	return reflect.ValueOf(p).Elem().FieldByName(f.Name)
}

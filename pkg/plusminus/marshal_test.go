package plusminus_test

import (
	"encoding/json"
	"testing"

	"example.com/game/pkg/plusminus"
)

func TestJSONIsReadUpToItsLimitsAndNoFurther(t *testing.T) {
	for _, test := range []struct {
		into           any
		valid, invalid string
	}{
		{new(plusminus.Code), `"01234567890123456789"`, `"012345678901234567890"`},
		{new(plusminus.Rules), `{"Digits":20}`, `{"Digits":21}`},
		{new(plusminus.Rules), `{"Digits":0}`, `{"Digits":-1}`},
		{new(plusminus.Range), `{"Low":0,"High":0}`, `{"Low":-1,"High":0}`},
		{new(plusminus.Range), `{"Low":9,"High":9}`, `{"Low":9,"High":10}`},
		{new(plusminus.Range), `{"Low":4,"High":4}`, `{"Low":4,"High":3}`},
		{new(plusminus.Step), `{"position":1,"attempts":[1]}`, `{"position":0,"attempts":[1]}`},
		{new(plusminus.Step), `{"position":20,"attempts":[1]}`, `{"position":21,"attempts":[1]}`},
		{new(plusminus.Comment), `{"worst_case":2,"better_worst_case":2}`, `{"worst_case":2,"better_worst_case":3}`},
		{new(plusminus.Comment), `{"worst_case":2,"better_worst_case":0}`, `{"worst_case":2,"better_worst_case":-1}`},
	} {
		if err := json.Unmarshal([]byte(test.valid), test.into); err != nil {
			t.Errorf("%T refuses %s: %v", test.into, test.valid, err)
		}
		if json.Unmarshal([]byte(test.invalid), test.into) == nil {
			t.Errorf("%T accepts %s", test.into, test.invalid)
		}
	}
}

package plusminus_test

import (
	"fmt"
	"testing"

	"example.com/game/pkg/plusminus"
)

func ExampleChallenge() {
	secret, _ := plusminus.Rules{Digits: 4}.ParseCode("0821")
	code, _ := plusminus.Challenge{Secret: secret, Attempts: 6}.MarshalText()
	fmt.Println(string(code))

	var received plusminus.Challenge
	err := received.UnmarshalText(code)
	fmt.Println(received.Rules(), received.Attempts, received.Secret, err)
	// Output:
	// 078V-8VAS-A3F7
	// 4 digits 6 0821 <nil>
}

// Players keep these codes: never change a line of this table.
func TestChallengeCodesAreStable(t *testing.T) {
	for _, test := range []struct {
		code, secret string
		attempts     int
	}{
		{"1ET5-6WG9-5PXV", "0", 1},
		{"9Q73-GA54-2G8H", "0000", 10},
		{"3NDB-01JE-MZHC", "0001", 10},
		{"0VMX-3C1P-E1ZP-C2TX-ZT1W", "98765432109876543210", 99},
	} {
		secret, _ := plusminus.Rules{Digits: len(test.secret)}.ParseCode(test.secret)
		want := plusminus.Challenge{Secret: secret, Attempts: test.attempts}
		if code, err := want.MarshalText(); string(code) != test.code {
			t.Errorf("%v gives %s, %v; want %s", want, code, err, test.code)
		}
		var got plusminus.Challenge
		if err := got.UnmarshalText([]byte(test.code)); got != want {
			t.Errorf("%s gives %v, %v; want %v", test.code, got, err, want)
		}
	}
}

func TestAnUnplayableChallengeHasNoCode(t *testing.T) {
	secret, _ := plusminus.Rules{Digits: 1}.ParseCode("7")
	for _, challenge := range []plusminus.Challenge{{Attempts: 5}, {Secret: secret}, {Secret: secret, Attempts: 100}} {
		if code, err := challenge.MarshalText(); err == nil {
			t.Errorf("%v gives %s", challenge, code)
		}
	}
}

func FuzzChallenge(f *testing.F) {
	f.Add("9Q73-GA54-2G8H")
	f.Fuzz(func(t *testing.T, typed string) {
		var read, again plusminus.Challenge
		if read.UnmarshalText([]byte(typed)) != nil {
			return
		}
		code, err := read.MarshalText()
		if err != nil || again.UnmarshalText(code) != nil || again != read {
			t.Fatalf("%q gives %v, then %s, %v", typed, read, code, err)
		}
	})
}

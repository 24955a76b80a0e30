package challenge_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/challenge"
)

func Example() {
	digits := mastermind.Digits(10)
	secret, _ := digits.ParseCode("0821", 4)
	code, _ := challenge.Challenge{Variant: mastermind.BullsAndCows(), Alphabet: digits, Attempts: 8, Secret: secret}.MarshalText()
	fmt.Println(string(code))

	var received challenge.Challenge
	err := received.UnmarshalText(code)
	fmt.Println(received.Alphabet.Format(received.Secret), received.Attempts, err)
	// Output:
	// 3YQX-3DCK-FNMC
	// 0821 8 <nil>
}

func newChallenge(t *testing.T, symbols string, colors int, secret string) challenge.Challenge {
	t.Helper()
	alphabet, err := mastermind.ParseAlphabet(symbols, colors)
	if err != nil {
		t.Fatal(err)
	}
	pegs, err := alphabet.ParseSymbols(secret)
	if err != nil {
		t.Fatal(err)
	}
	code, _ := mastermind.NewCode(pegs...)
	rules := mastermind.Rules{Pegs: len(pegs), Colors: alphabet.Len()}
	return challenge.Challenge{Variant: mastermind.Variant{Rules: rules}, Alphabet: alphabet, Attempts: 10, Secret: code}
}

// Players keep these codes: never change a line of this table.
func TestCodesAreStable(t *testing.T) {
	for _, test := range []struct {
		code, symbols string
		colors        int
		secret        string
		change        func(*challenge.Challenge)
	}{
		{"W184-ACZG-ZZ3A", "couleurs", 6, "JRORO", func(*challenge.Challenge) {}},
		{"V2QM-B97Z-BN7E", "couleurs", 10, "WFMCPO", func(c *challenge.Challenge) { c.Variant.NoRepeats, c.Attempts = true, 99 }},
		{"Q7V4-T1VS-7T8Q", "couleurs", 5, "BRJR", func(c *challenge.Challenge) { c.Hints, c.Strict = mastermind.EasyHints, true }},
		{"M7VX-Z2PF-BD3K", "chiffres", 10, "00", func(c *challenge.Challenge) { c.Hints, c.Devil = mastermind.ClassicHints, true }},
		{"XDZW-0MFW-NV0C-2DVW-A0NP-T9F9-8TJW-WGQW-Y2SR-3SHA", "lune mer été ciel", 0, "été lune lune", func(*challenge.Challenge) {}},
	} {
		want := newChallenge(t, test.symbols, test.colors, test.secret)
		test.change(&want)
		if code, err := want.MarshalText(); string(code) != test.code {
			t.Errorf("got %s, %v; want %s", code, err, test.code)
		}
		var got challenge.Challenge
		if err := got.UnmarshalText([]byte(test.code)); got != want {
			t.Errorf("%s gives %v, %v", test.code, got.Secret, err)
		}
	}
}

func TestEverySizeHasAShortCodeThatComesBack(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for pegs := mastermind.MinPegs; pegs <= mastermind.MaxPegs; pegs++ {
		for colors := mastermind.MinColors; colors <= mastermind.MaxSymbols; colors++ {
			rules := mastermind.Rules{Pegs: pegs, Colors: colors}
			want := challenge.Challenge{Variant: mastermind.Variant{Rules: rules}, Alphabet: mastermind.Digits(colors), Attempts: 12, Secret: mastermind.Variant{Rules: rules}.Random(random)}
			code, err := want.MarshalText()
			var got challenge.Challenge
			if err != nil || got.UnmarshalText(code) != nil || got != want || len(code) != len("XXXX-XXXX-XXXX") {
				t.Errorf("%v: %s, %v", rules, code, err)
			}
		}
	}
}

func TestTheLongestWordsComeBack(t *testing.T) {
	var words []string
	for _, letter := range "𝔞𝔟𝔠𝔡𝔢𝔣𝔤𝔥𝔦𝔧" { // four bytes each
		words = append(words, strings.Repeat(string(letter), mastermind.MaxWordLength))
	}
	want := newChallenge(t, strings.Join(words, " "), 0, words[0]+" "+words[9])
	code, _ := want.MarshalText()
	var got challenge.Challenge
	if err := got.UnmarshalText(code); got != want {
		t.Error(len(code), err)
	}
}

func TestAnUnplayableChallengeHasNoCode(t *testing.T) {
	for name, spoil := range map[string]func(*challenge.Challenge){
		"no attempt":    func(c *challenge.Challenge) { c.Attempts = 0 },
		"100 attempts":  func(c *challenge.Challenge) { c.Attempts = 100 },
		"hints":         func(c *challenge.Challenge) { c.Hints = 3 },
		"alphabet":      func(c *challenge.Challenge) { c.Alphabet = mastermind.Colors(5) },
		"repeat":        func(c *challenge.Challenge) { c.Variant.NoRepeats = true },
		"invalid rules": func(c *challenge.Challenge) { c.Variant.DistinctGuesses = true },
	} {
		c := newChallenge(t, "couleurs", 6, "RRVB")
		spoil(&c)
		if code, err := c.MarshalText(); err == nil {
			t.Errorf("%s: got %s", name, code)
		}
	}
}

func FuzzUnmarshalText(f *testing.F) {
	f.Add("W184-ACZG-ZZ3A")
	f.Add("XDZW-0MFW-NV0C-2DVW-A0NP-T9F9-8TJW-WGQW-Y2SR-3SHA")
	f.Fuzz(func(t *testing.T, typed string) {
		var read, again challenge.Challenge
		if read.UnmarshalText([]byte(typed)) != nil {
			return
		}
		code, err := read.MarshalText()
		if err != nil || again.UnmarshalText(code) != nil || again != read {
			t.Fatalf("%q comes back as %s, %v", typed, code, err)
		}
	})
}

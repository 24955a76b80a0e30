package mastermind

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"example.com/game/pkg/guessing"
)

func TestAlphabetsReadCodes(t *testing.T) {
	const sky, board = "lune soleil étoile comète cœur", "rouge vert bleu bleu-clair blanc écru"
	for _, test := range []struct {
		alphabet, typed, want string
		err                   error
	}{
		{"couleurs", "fwrn", "FWRM", nil},
		{"couleurs", "9018", "FWRM", nil},
		{"colours", "pink, Blanc, rouge, brown", "FWRM", nil},
		{"chiffres", "0821", "0821", nil},
		{"digits", "0 8-2,9", "0829", nil},
		{"chiffres", "08R1", "", &guessing.SymbolError{Symbol: "R", Position: 3}},
		{"chiffres", "082", "", &guessing.LengthError{Got: 3, Want: 4}},
		{sky, "LUNE etoile coeur Comète", "lune étoile cœur comète", nil},
		{sky, "lu-é-coe-com", "lune étoile cœur comète", nil},
		{sky, "leoc", "lune étoile cœur comète", nil},
		{sky, "1354", "lune étoile cœur comète", nil},
		{sky, "lu so co lu", "", &AmbiguousError{"co", 3, []Color{3, 4}}},
		{sky, "lune mars lune lune", "", &guessing.SymbolError{Symbol: "mars", Position: 2}},
		{sky, "1236", "", &guessing.SymbolError{Symbol: "1236", Position: 1}},
		{board, "rou bla éc bleu-c", "rouge blanc écru bleu-clair", nil},
		{board, "ra el", "rouge blanc écru bleu-clair", nil},
		{board, "rouge-vert-bleu-blanc", "rouge vert bleu blanc", nil},
		{"4 3 2 1", "1123", "1 1 2 3", nil},
		{"1914 1918 1939 2000", "2 193 1914 b", "2000 1939 1914 1918", nil},
	} {
		alphabet, err := ParseAlphabet(test.alphabet, 10)
		if err != nil {
			t.Fatal(err)
		}
		if got, err := alphabet.ParseCode(test.typed, 4); alphabet.Format(got) != test.want || !cmp.Equal(err, test.err) {
			t.Errorf("%s: %q gave %q, %v", test.alphabet, test.typed, alphabet.Format(got), err)
		}
	}
}

func TestLabels(t *testing.T) {
	for words, want := range map[string]string{
		"rouge vert bleu jaune blanc noir": "RVBJLN", "blanc Bleu violet vert": "LBPV", "ab ba b a écru": "CDBAE", "🌙 7 _ lune": "A7BL",
	} {
		alphabet, err := ParseAlphabet(words, 0)
		if got := strings.Join(alphabet.labels[:], ""); got != want || err != nil {
			t.Errorf("%s: got %s, %v; want %s", words, got, err, want)
		}
	}
}

func TestWordsThatAreRefused(t *testing.T) {
	long := strings.Repeat("x", 21)
	for words, want := range map[string]error{
		"lune":                  &guessing.RangeError{Name: "symbols", Value: 1, Min: 2, Max: 10},
		"a b c d e f g h i j k": &guessing.RangeError{Name: "symbols", Value: 11, Min: 2, Max: 10},
		"été ETE":               &WordError{"ETE", true},
		"a " + long:             &WordError{long, false},
		"a \x1b[0m":             &WordError{"\x1b[0m", false},
	} {
		if _, err := ParseAlphabet(words, 0); !cmp.Equal(err, want) {
			t.Errorf("%q gave %v, want %v", words, err, want)
		}
	}
}

func TestBullsAndCowsRefusesRepeatsAfterASave(t *testing.T) {
	round, err := guessing.NewRound(BullsAndCows(), 7, code(t, "RVFW"))
	if err != nil {
		t.Fatal(err)
	}
	saved, _ := json.Marshal(round)
	var restored Round
	if err := json.Unmarshal(saved, &restored); err != nil {
		t.Fatal(err)
	}
	if _, err := restored.Guess(code(t, "RWWB")); !cmp.Equal(err, error(&RepeatError{White})) {
		t.Errorf("a repeat gave %v", err)
	}
	if got, err := restored.Guess(code(t, "RWFB")); got != (Feedback{2, 1}) || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
	if plain, _ := json.Marshal(Variant{Rules: Rules{4, 6, false}}); string(plain) != `{"Pegs":4,"Colors":6,"NoRepeats":false}` {
		t.Errorf("no restriction is saved as %s", plain)
	}
	if json.Unmarshal([]byte(`{"Pegs":4,"Colors":6,"DistinctGuesses":true}`), new(Variant)) == nil {
		t.Error("a variant with secrets that cannot be guessed is read")
	}
}

// An alphabet must come back from its text, and read all that it shows.
func FuzzAlphabet(f *testing.F) {
	f.Add("rouge vert bleu jaune blanc noir", "RVL")
	f.Add("ß ss İ ı - 2 a-b", "ß - a-")
	f.Add("chiffres", "007")
	f.Add("couleurs", "blanc 9-r")
	f.Fuzz(func(t *testing.T, symbols, typed string) {
		const pegs = 3
		alphabet, err := ParseAlphabet(symbols, MaxSymbols)
		if err != nil {
			return
		}
		if again, err := ParseAlphabet(alphabet.String(), alphabet.Len()); again != alphabet {
			t.Fatalf("%v comes back as %v, %v", alphabet, again, err)
		}
		for color := range Color(alphabet.Len()) {
			want, _ := NewCode(slices.Repeat([]Color{color}, pegs)...)
			for _, shown := range []string{alphabet.Format(want), strings.Repeat(alphabet.Label(color)+" ", pegs)} {
				if got, err := alphabet.ParseCode(shown, pegs); got != want {
					t.Fatalf("%v reads %q as %v, %v", alphabet, shown, got, err)
				}
			}
		}
		if got, err := alphabet.ParseCode(typed, pegs); err == nil && (Rules{Pegs: pegs, Colors: alphabet.Len()}).Check(got) != nil {
			t.Fatalf("%v reads %q as %v", alphabet, typed, got)
		}
	})
}

package clue_test

import (
	"flag"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/mastermindui/clue"
	"example.com/game/cmd/game/internal/mastermindui/pegs"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
	"example.com/game/pkg/mastermind/deduce"
)

var games = flag.Int("games", 6, "how many games of each size to put in words")

func wording(t *testing.T, rules mastermind.Rules, alphabet mastermind.Alphabet) clue.Wording {
	c := console.New(t.Context(), nil, io.Discard, io.Discard, console.Options{})
	return clue.Wording{View: pegs.View{Console: c, Variant: mastermind.Variant{Rules: rules}, Alphabet: alphabet}}
}

func TestSymbolsTakeTheirArticles(t *testing.T) {
	words, _ := mastermind.Words("lune", "soleil", "comète", "terre", "étoile", "mars", "ciel", "nuit", "aube")
	facts := []deduce.Fact{
		{Kind: deduce.At, Color: 8, N: 1}, {Kind: deduce.AtLeast, Color: 0, N: 2}, {Kind: deduce.Absent, Color: 4}, {Kind: deduce.AtMost, Color: 1, N: 1},
	}
	for alphabet, want := range map[mastermind.Alphabet][2]string{
		mastermind.Colors(9): {
			"il y a un fuchsia en 1re place et au moins deux rouges, mais pas d'orange, ni de deuxième vert",
			"the secret has a fuchsia in 1st place and at least two reds, but no orange and no second green",
		},
		mastermind.Digits(9): {
			"il y a un 8 en 1re place et au moins deux 0, mais pas de 4, ni de deuxième 1",
			"the secret has an 8 in 1st place and at least two 0s, but no 4 and no second 1",
		},
		words: {
			"il y a un pion aube en 1re place et au moins deux pions lune, mais pas de pion étoile, ni de deuxième pion soleil",
			"the secret has one aube peg in 1st place and at least two lune pegs, but no étoile peg and no second soleil peg",
		},
	} {
		said := wording(t, mastermind.Rules{Pegs: 4, Colors: 9}, alphabet).Facts(facts...)
		if got := [2]string{said.In(text.French), said.In(text.English)}; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAReasonUsesTheLinesOwnPegs(t *testing.T) {
	rules := mastermind.Rules{Pegs: 4, Colors: 6}
	guess, _ := rules.ParseCode("JPRJ")
	d, _ := deduce.Clue(rules, []mastermind.Turn{{Guess: guess, Answer: mastermind.Feedback{Exact: 1}}}, nil)
	const want = "La ligne 1, JPRJ, n'a aucun pion mal placé. Un jaune en 2e ou 3e place en ferait un."
	if got := wording(t, rules, mastermind.Colors(6)).Explain(d).Paragraph().In(text.French); !strings.HasPrefix(got, want) {
		t.Errorf("got %q", got)
	}
}

// A list that is empty, or a count below zero, shows as one of these.
var malformed = regexp.MustCompile(`[{}]|  | [,.]|\(\)|: *$|-\d|\b0 (pion|des|de plus|parmi)|que un|de un`)

func TestEveryDeductionIsWellFormed(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []mastermind.Rules{{Pegs: 3, Colors: 4}, {Pegs: 4, Colors: 6}, {Pegs: 5, Colors: 6}, {Pegs: 6, Colors: 3}, {Pegs: 4, Colors: 7, NoRepeats: true}} {
		w := wording(t, rules, mastermind.Colors(rules.Colors))
		for range *games {
			var counted []mastermind.Turn
			var marked []mastermind.MarkedTurn
			secret := mastermind.Variant{Rules: rules}.Random(random)
			for range 2 + random.IntN(4) {
				guess := mastermind.Variant{Rules: mastermind.Rules{Pegs: rules.Pegs, Colors: rules.Colors}}.Random(random)
				counted = append(counted, mastermind.Turn{Guess: guess, Answer: mastermind.Score(secret, guess)})
				marked = append(marked, mastermind.MarkedTurn{Guess: guess, Answer: mastermind.PlacedMarks(secret, guess)})
			}
			chain, _ := deduce.Explain(rules, counted)
			more, _ := deduce.Explain(rules, marked)
			for _, d := range append(chain, more...) {
				e := w.Explain(d)
				for _, language := range []text.Language{text.French, text.English} {
					if said := e.Paragraph().In(language); e.Technique.IsZero() || malformed.MatchString(said) {
						t.Fatalf("%v, %v: %q", counted, d, said)
					}
				}
			}
		}
	}
}

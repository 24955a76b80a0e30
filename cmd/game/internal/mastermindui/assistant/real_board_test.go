package assistant

import (
	"strings"
	"testing"

	"example.com/game/pkg/mastermind"
)

var settingsBoard = realBoard{5, mastermind.Colors(6)}

func TestParseRealBoard(t *testing.T) {
	for typed, want := range map[string]string{
		"4 rouge vert bleu jaune blanc noir": "4 rouge vert bleu jaune blanc noir/RVBJLN",
		"4, blanc; Bleu, violet, vert":       "4 blanc Bleu violet vert/LBPV",
		"black blue brown white":             "5 black blue brown white/BLRW",
		"2 ab ba b a écru":                   "2 ab ba b a écru/CDBAE",
		"3":                                  "3 6/RVBJOP",
		"6 4":                                "6 4/RVBJ",
		"4 10":                               "4 10/RVBJOPCMFW",
		"4 chiffres":                         "4 10 chiffres/0123456789",
		"4 6 digits":                         "4 6 chiffres/012345",
	} {
		board, err := parseRealBoard(typed, settingsBoard)
		got := board.String() + "/"
		for color := range mastermind.Color(board.alphabet.Len()) {
			got += board.alphabet.Label(color)
		}
		if got != want || err != nil {
			t.Errorf("%q: got %s, %v; want %s", typed, got, err, want)
		}
	}
	for _, typed := range []string{
		"1 rouge vert", "7 rouge vert", "4 1", "4 11", "4 rouge", "4 6 rouge", "4 a b c d e f g h i j k", "4 rouge ROUGE", "4 rouge " + strings.Repeat("x", 21),
	} {
		if board, err := parseRealBoard(typed, settingsBoard); err == nil {
			t.Errorf("%q is read as %v", typed, board)
		}
	}
}

// A board that is accepted must come back from its save.
func FuzzRealBoard(f *testing.F) {
	f.Add("4 rouge vert bleu jaune blanc noir")
	f.Add("2 ß ss İ i")
	f.Add("4 6 chiffres")
	f.Fuzz(func(t *testing.T, typed string) {
		board, err := parseRealBoard(typed, settingsBoard)
		if err != nil {
			return
		}
		if again, err := parseRealBoard(board.String(), settingsBoard); err != nil || again != board {
			t.Fatalf("%v comes back as %v, %v", board, again, err)
		}
	})
}

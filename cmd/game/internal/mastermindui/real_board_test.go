package mastermindui

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/mastermind"
)

var settingsBoard = realBoard{rules: mastermind.Rules{Pegs: 5, Colors: 6, NoRepeats: true}}

func TestParseRealBoard(t *testing.T) {
	for typed, want := range map[string]string{
		"4 rouge vert bleu jaune blanc noir": "4 rouge vert bleu jaune blanc noir/RVBJLN",
		"4, blanc; Bleu, violet, vert":       "4 blanc Bleu violet vert/LBPV",
		"black blue brown white":             "5 black blue brown white/BLRW",
		"2 ab ba b a écru":                   "2 ab ba b a écru/CDBAE",
		"3":                                  "3 6/",
		"6 4":                                "6 4/",
	} {
		board, err := parseRealBoard(typed, settingsBoard)
		if got := board.String() + "/" + strings.Join(board.letters, ""); got != want || err != nil || board.rules.Validate() != nil {
			t.Errorf("%q: got %s, %v; want %s", typed, got, err, want)
		}
	}
	for _, typed := range []string{
		"1 rouge vert", "7 rouge vert", "4 1", "4 9", "4 rouge", "4 a b c d e f g h i", "4 rouge ROUGE", "4 rouge vert2", "4 rouge -",
		"4 rouge " + strings.Repeat("x", 21),
	} {
		if board, err := parseRealBoard(typed, settingsBoard); err == nil {
			t.Errorf("%q is read as %v", typed, board)
		}
	}
}

func TestRealBoardReadsItsOwnColors(t *testing.T) {
	board, _ := parseRealBoard("4 rouge vert bleu bleu-clair blanc écru", settingsBoard)
	for typed, want := range map[string]string{
		"rouge BLANC ecru bleu-clair": "ROPJ", "rou bla éc bleu-c": "ROPJ", "RAEL": "ROPJ", "ra el": "ROPJ", "1564": "ROPJ",
		"rouge-vert-bleu-blanc": "RVBO",
		"rouge vert bleu":       "", "rouge vert bleu noir": "", "rouge vert bleu ble": "", "1567": "", "": "",
	} {
		if code, err := board.readCode(typed); code.String() != want || (err == nil) != (want != "") {
			t.Errorf("%q: got %v, %v; want %q", typed, code, err, want)
		}
	}
}

// A board that is accepted must come back from its save, and read what it shows.
func FuzzRealBoard(f *testing.F) {
	f.Add("4 rouge vert bleu jaune blanc noir", "RVLN")
	f.Add("2 ß ss İ i", "ß")
	f.Fuzz(func(t *testing.T, typed, row string) {
		board, err := parseRealBoard(typed, settingsBoard)
		if err != nil || board.names == nil {
			return
		}
		if again, err := parseRealBoard(board.String(), settingsBoard); err != nil || !reflect.DeepEqual(again, board) {
			t.Fatalf("%v comes back as %v, %v", board, again, err)
		}
		for color := range mastermind.Color(board.rules.Colors) {
			for _, symbol := range []string{board.names[color], board.letters[color]} {
				want, _ := mastermind.NewCode(slices.Repeat([]mastermind.Color{color}, board.rules.Pegs)...)
				if got, err := board.readCode(strings.Repeat(symbol+" ", board.rules.Pegs)); got != want {
					t.Fatalf("%v reads %q as %v, %v", board, symbol, got, err)
				}
			}
		}
		if code, err := board.readCode(row); err == nil && board.rules.Check(code) != nil {
			t.Fatalf("%v reads %q as %v", board, row, code)
		}
	})
}

package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/internal/testenv"
)

const positions = `Endings
# by theme
7k/8/8/8/8/8/R7/K7 w - - bm Rh2+; id "a; b"; c0 "Déjà vu."; hmvc 97; fmvn 80;

7k/8/8/8/8/8/R7 w - -
  7k/8/8/8/8/8/Q7/K7 b - - 3 9
7k/8/8/8/8/8/1R6/K7 w`

func TestEachLineOfEPDIsAGame(t *testing.T) {
	const want = `7k/8/8/8/8/8/R7/K7 w - - 97 80|a; b|Rh2+|Déjà vu.
game 2, line 5: bad starting position
7k/8/8/8/8/8/Q7/K7 b - - 3 9|||
7k/8/8/8/8/8/1R6/K7 w - - 0 1|||
`
	for name, file := range map[string]string{
		"plain": positions, "BOM": "\ufeff" + positions + "\n\n", "CR": strings.ReplaceAll(positions, "\n", "\r"),
		"Windows": encode(t, charmap.Windows1252, strings.ReplaceAll(positions, "\n", "\r\n")),
		"UTF-16":  encode(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), positions),
	} {
		var got strings.Builder
		r := pgn.NewReader(strings.NewReader(file))
		for g, err := range r.All() {
			if e, bad := errors.AsType[*pgn.Error](err); bad {
				fmt.Fprintf(&got, "game %d, line %d: %v\n", e.Game, e.Line, e.Problem)
			} else {
				fmt.Fprintf(&got, "%v|%s|%s|%s\n", g.End, g.Tag("Event"), g.Tag("bm"), g.Comment)
			}
		}
		if got.String() != want || !r.ReadsEPD() {
			t.Errorf("%s:\n%s", name, &got)
		}
	}
}

func TestAFENAboveTagsIsAHeading(t *testing.T) {
	if games := readAll(t, []byte("7k/8/8/8/8/8/R7/K7 w - - 0 1\n\n[Event \"a\"]\n1. e4 *")); len(games) != 1 || len(games[0].Moves) != 1 {
		t.Error(games)
	}
}

func TestAListOfPositionsTakesNoGame(t *testing.T) {
	err := pgn.Append(io.Discard, strings.NewReader(positions), new(pgn.Game))
	if e, ok := errors.AsType[*pgn.Error](err); !ok || e.Problem != pgn.PositionList {
		t.Error(err)
	}
}

func TestPerftSuitesAreListsOfPositions(t *testing.T) {
	for _, name := range []string{"perft.epd", "perft960.epd"} {
		data := readFile(t, testenv.Data(t, name))
		if got, want := len(readAll(t, data)), strings.Count(string(data), ";D1 "); got < want || want == 0 {
			t.Errorf("%s: %d games for %d positions", name, got, want)
		}
	}
}

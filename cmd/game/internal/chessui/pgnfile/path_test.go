package pgnfile

import "testing"

func TestOnlyAPositiveNumberChoosesAGame(t *testing.T) {
	for _, test := range []struct {
		typed, path string
		number      int
	}{{"club.pgn 2", "club.pgn", 2}, {"club.pgn 0", "club.pgn 0", 1}, {"club.pgn -1", "club.pgn -1", 1}} {
		if path, number := fileAndNumber(test.typed); path != test.path || number != test.number {
			t.Errorf("%q is game %d of %q, want game %d of %q", test.typed, number, path, test.number, test.path)
		}
	}
}

func TestAMistypedPositionIsToldFromAMissingFile(t *testing.T) {
	for typed, want := range map[string]bool{
		"rnbqkbnr/pppppppp/8/8 w":                        true,
		"4k3/8/8/8/8/8/8/4X3 w":                          true,
		"lichess.org/analysis/4k3/8/8/8/8/8/8/4X3_w":     true,
		"www.lichess.org/analysis/4k3/8/8/8/8/8/8/4X3_w": true,
		"games/club":             false,
		"club":                   false,
		"a/b/c/d/e/f/g/club.pgn": false,
	} {
		if got := looksLikePosition(typed); got != want {
			t.Errorf("%q looks like a position: %v, want %v", typed, got, want)
		}
	}
}

package opening

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/internal/testenv"
)

func readFiles(t *testing.T, folder string) (files [][]byte) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(testenv.Data(t, folder), "*"))
	if err != nil || len(paths) == 0 {
		t.Fatal("no files: ", err)
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		files = append(files, data)
	}
	return files
}

func record(t *testing.T, text string) *pgn.Game {
	t.Helper()
	g, err := pgn.NewReader(strings.NewReader(text)).Read()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// reference returns the openings of lichess-org/chess-openings, by position.
func reference(t *testing.T) map[uint64]Opening {
	t.Helper()
	var rows [][]string
	var games strings.Builder
	for _, file := range readFiles(t, "openings") {
		for _, row := range slices.Collect(strings.Lines(string(file)))[1:] {
			rows = append(rows, strings.Split(row, "\t"))
			games.WriteString(rows[len(rows)-1][2] + " *\n")
		}
	}
	openings, r := map[uint64]Opening{}, pgn.NewReader(strings.NewReader(games.String()))
	for _, row := range rows {
		g, err := r.Read()
		if err != nil {
			t.Fatal(err)
		}
		openings[key(&g.End)] = Opening{ECO: row[0], English: row[1]}
	}
	return openings
}

func TestEachLineIsInTheReference(t *testing.T) {
	theirs := reference(t)
	_, lines, err := parseTable(kingsPawn + queensPawn + flank)
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range lines {
		if want := theirs[key(&l.end)]; l.ECO != want.ECO || l.Family().English != want.Family().English {
			t.Errorf("%v (%v): the reference says %q", l.Opening, l.end, want)
		}
	}
}

func TestRealGamesAreNamed(t *testing.T) {
	theirs := reference(t)
	var games, named, agreed int
	for _, file := range readFiles(t, "pgn") {
		for g, err := range pgn.NewReader(bytes.NewReader(file)).All() {
			if err != nil {
				t.Fatal(err)
			}
			if len(g.Moves) == 0 {
				continue
			}
			game, _ := g.Replay()
			var want Opening
			for _, p := range game.Positions() {
				if o, found := theirs[key(&p)]; found {
					want = o
				}
			}
			games++
			got, found := OfRecord(g)
			if found {
				named++
			}
			if found && got.Family().English == want.Family().English {
				agreed++
			} else {
				t.Logf("%v, for %v", got, want)
			}
		}
	}
	t.Logf("%d games, %d named, %d in the reference's family", games, named, agreed)
	if games < 100 || named*100 < games*98 || agreed*100 < games*90 {
		t.Error("want 98% named, and 90% in the family")
	}
}

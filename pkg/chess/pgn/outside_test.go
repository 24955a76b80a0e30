package pgn_test

import (
	"bytes"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/internal/testenv"
)

func readFile(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func readAll(tb testing.TB, data []byte) (games []*pgn.Game) {
	tb.Helper()
	for g, err := range pgn.NewReader(bytes.NewReader(data)).All() {
		if err != nil {
			tb.Fatal(err)
		}
		games = append(games, g)
	}
	return games
}

var finalFEN = regexp.MustCompile(`\{ "([^"]+)" \}`)

// checkWithPGNExtract checks that pgn-extract ends each game where we do, and
// returns its complaints.
func checkWithPGNExtract(t *testing.T, file []byte, games []*pgn.Game) string {
	t.Helper()
	var complaints strings.Builder
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "pgn-extract"), "-s", "-F", "-C", "-w1000", "--allownullmoves")
	cmd.Stdin, cmd.Stderr = bytes.NewReader(file), &complaints
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err, complaints.String())
	}
	records := strings.Split(string(out), "[Event ")[1:]
	if len(records) != len(games) {
		t.Fatalf("pgn-extract reads %d games of %d: %s", len(records), len(games), &complaints)
	}
	for i, g := range games {
		if len(g.Moves) == 0 {
			continue // it prints no position for these
		}
		fens := finalFEN.FindAllStringSubmatch(records[i], -1)
		if theirs, err := chess.ParseFEN(fens[len(fens)-1][1]); err != nil || theirs != g.End {
			t.Errorf("game %d ends on %v; pgn-extract says %v, %v", i+1, g.End, theirs, err)
		}
	}
	return complaints.String()
}

func checkExport(t *testing.T, games []*pgn.Game) {
	t.Helper()
	var file []byte
	for _, g := range games {
		file = append(file, export(t, g)...)
	}
	if complaints := checkWithPGNExtract(t, file, games); complaints != "" {
		t.Errorf("pgn-extract complains of our export:\n%s", complaints)
	}
}

func TestRealFilesAgreeWithPGNExtract(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(testenv.Data(t, "pgn"), "*.pgn"))
	if err != nil || len(files) == 0 {
		t.Fatal("no files: ", err)
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			data := readFile(t, file)
			games := readAll(t, data)
			checkWithPGNExtract(t, data, games)
			checkExport(t, games)
		})
	}
}

func TestPGNExtractReadsAnnotatedGames(t *testing.T) {
	t.Parallel()
	checkExport(t, randomGames())
}

func TestPitfalls(t *testing.T) {
	var pitfalls []struct {
		Kind, Fault, Input string
		Expect             struct {
			Games []struct {
				Board string
				Plies int
			}
		}
	}
	if err := json.Unmarshal(readFile(t, testenv.Data(t, "pitfalls.json")), &pitfalls); err != nil {
		t.Fatal(err)
	}
	for _, pitfall := range pitfalls {
		if pitfall.Kind != "pgn" {
			continue
		}
		games := readAll(t, []byte(pitfall.Input))
		if len(games) != len(pitfall.Expect.Games) {
			t.Fatalf("%s\n%d games", pitfall.Fault, len(games))
		}
		for i, want := range pitfall.Expect.Games {
			if g := games[i]; !strings.HasPrefix(g.End.FEN(), want.Board+" ") || len(g.Moves) != want.Plies {
				t.Errorf("%s\n%v after %d plies", pitfall.Fault, g.End, len(g.Moves))
			}
		}
	}
}

func TestMemoryDoesNotGrowWithTheFile(t *testing.T) {
	data := readFile(t, testenv.Data(t, "pgn/chessjs-benchmark.pgn"))
	heldAfter := func(copies int) int64 {
		parts := make([]io.Reader, copies)
		for i := range parts {
			parts[i] = bytes.NewReader(data)
		}
		r := pgn.NewReader(io.MultiReader(parts...))
		for _, err := range r.All() {
			if err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		runtime.KeepAlive(r)
		return int64(stats.HeapAlloc)
	}
	if small, large := heldAfter(3), heldAfter(30); large-small > 256<<10 {
		t.Errorf("%d bytes held after 300 games, %d after 3000", small, large)
	}
}

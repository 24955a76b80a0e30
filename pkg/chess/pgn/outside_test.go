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

	"golang.org/x/text/encoding/charmap"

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

func TestPitfalls(t *testing.T)   { checkInputs(t, "pitfalls.json") }
func TestRealInputs(t *testing.T) { checkInputs(t, "real-inputs.json") }

func checkInputs(t *testing.T, file string) {
	t.Helper()
	var inputs []struct {
		Kind, Fault, Input string
		Expect             struct {
			Games []struct {
				Board string
				Plies int
			}
			Result   string
			Contains []string `json:"export_contains"`
			Encoding string   `json:"input_encoding"`
		}
	}
	if err := json.Unmarshal(readFile(t, testenv.Data(t, file)), &inputs); err != nil {
		t.Fatal(err)
	}
	for _, c := range inputs {
		if c.Kind != "pgn" {
			continue
		}
		if c.Expect.Encoding == "cp1251" {
			c.Input = encode(t, charmap.Windows1251, c.Input)
		}
		games := readAll(t, []byte(c.Input))
		if len(games) != len(c.Expect.Games) {
			t.Fatalf("%s\n%d games", c.Fault, len(games))
		}
		for i, want := range c.Expect.Games {
			if g := games[i]; !strings.HasPrefix(g.End.FEN(), want.Board+" ") || len(g.Moves) != want.Plies {
				t.Errorf("%s\n%v after %d plies", c.Fault, g.End, len(g.Moves))
			}
		}
		for _, want := range append(c.Expect.Contains, c.Expect.Result) {
			if text := export(t, games[0]); !strings.Contains(text, want) {
				t.Errorf("%s\nno %s in\n%s", c.Fault, want, text)
			}
		}
	}
}

// BenchmarkRead replays 100 online games, then lists their tags.
func BenchmarkRead(b *testing.B) {
	data := readFile(b, testenv.Data(b, "pgn/chessjs-benchmark.pgn"))
	for name, read := range map[string]func(*pgn.Reader) (*pgn.Game, error){"moves": (*pgn.Reader).Read, "tags": (*pgn.Reader).ReadTags} {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(data)))
			for b.Loop() {
				r := pgn.NewReader(bytes.NewReader(data))
				for range 100 {
					if _, err := read(r); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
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

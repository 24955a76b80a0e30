package tactics

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/pkg/chess/puzzle"
)

func TestParseRequest(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"my  puzzles.csv", "fork", "2024"} {
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for typed, want := range map[console.Line]string{
		"":                                   "  ",
		"Mat en 2":                           " mat2 ",
		"fork":                               " fourchette ",
		"mat étouffé 1200-1600":              " mat-etouffe 1200-1600",
		"--rating=1600+ --theme pin":         " clouage 1600-4000",
		"1400":                               "  1300-1500",
		"niveau 2-3":                         "  1000-1599",
		"2024":                               "2024  ",
		`"my  puzzles.csv" mateIn2`:          "my  puzzles.csv mat2 ",
		"-1200 zugzwang my  puzzles.csv":     "my  puzzles.csv zugzwang 1-1200",
		"--file my  puzzles.csv --level 5":   "my  puzzles.csv  1900-4000",
		"zugzwang":                           "not a theme",
		"1600-1200":                          "the lower first",
		"other.csv fork":                     "cannot read other.csv",
		"my  puzzles.csv two themes at once": "not a theme",
	} {
		q, err := parseRequest(typed)
		got := fmt.Sprint(q.file, " ", append(q.theme.names, "")[0], " ", &q.ratings)
		if err == nil && got != want || err != nil && (!strings.Contains(err.Error(), want) || strings.HasPrefix(want, " ")) {
			t.Errorf("%q: %q, %v; want %q", typed, got, err, want)
		}
		if again, errAgain := parseRequest(console.Line(q.String())); err == nil && (errAgain != nil || again.String() != q.String()) {
			t.Errorf("%q is saved as %q, and read back as %q, %v", typed, q, again, errAgain)
		}
	}
}

func FuzzParseRequest(f *testing.F) {
	for _, typed := range []string{"fork 1200-1600", "--level 2-4", "--rating=+", "niveau"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if strings.ContainsAny(typed, `/\`) {
			t.Skip("stays in this folder")
		}
		if q, err := parseRequest(console.Line(typed)); err == nil && q.ratings.low > q.ratings.high {
			t.Errorf("%q: %v", typed, q)
		}
	})
}

func TestALargeFileIsReadOnceAndSampled(t *testing.T) {
	var file bytes.Buffer
	packed, err := zstd.NewWriter(&file, zstd.WithEncoderLevel(zstd.SpeedFastest))
	if err != nil {
		t.Fatal(err)
	}
	fmt.Fprint(packed, "PuzzleId,FEN,Moves,Rating,Themes\nbad\nhard,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,2500,mate\n")
	for i := range 2000 {
		fmt.Fprintf(packed, "%d,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 %d,h8g8 a1a8,600,mate\n", i, i+2)
	}
	path := filepath.Join(t.TempDir(), "puzzles.csv.zst")
	if err := errors.Join(packed.Close(), os.WriteFile(path, file.Bytes(), 0o600)); err != nil {
		t.Fatal(err)
	}
	var cache fileCache
	screen, progress := playWith(t, "Ta8 o Ta8 o Ta8", func(s *play.Session) error {
		if err := cache.load(s, request{file: path}); err != nil {
			return err
		}
		first := &cache.records[0]
		if err := cache.load(s, request{file: path}); err != nil || first != &cache.records[0] {
			t.Errorf("read again: %v", err)
		}
		return s.Enter(play.Choice{Entry: Entry(), Argument: console.Line(path)})
	})
	if last := len(cache.records) - 1; last != 500 || cache.records[last].Name != "hard" {
		t.Errorf("kept %d puzzles, up to %v", last+1, cache.records[last])
	}
	if strings.Count(screen, "Problème résolu !") != 3 || len(progress.Seen) != 3 {
		t.Errorf("%v\n%s", progress, screen)
	}
}

func TestASampleIsFair(t *testing.T) {
	random, drawn := rand.New(rand.NewPCG(1, 1)), [4]int{}
	for range 2000 {
		var s sample
		for rating := range drawn {
			s.offer(puzzle.Record{Puzzle: puzzle.Puzzle{Rating: rating}}, 2, random)
		}
		for _, r := range s.records {
			drawn[r.Puzzle.Rating]++
		}
	}
	for _, times := range drawn {
		if times < 900 || times > 1100 {
			t.Errorf("drawn %v times, want about 1000 each", drawn)
		}
	}
}

package study

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

func must(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// fixture is a study on a pipe, with no store.
type fixture struct {
	*study
	keyboard *bytes.Buffer
}

func newFixture(tb testing.TB, screen io.Writer) fixture {
	tb.Helper()
	settings, err := config.FromValues(nil)
	must(tb, err)
	keyboard := new(bytes.Buffer)
	session := &play.Session{
		Context: context.Background(), Config: &config.Config{Settings: settings}, Now: time.Now,
		Console: console.New(context.Background(), keyboard, screen, io.Discard, console.Options{Plain: true}),
		Store:   store.New("", func(text.Message) {}), Menu: play.Menu{Entry()},
	}
	d := fixture{newStudy(session.NewActiveGame(play.Choice{Entry: Entry()})), keyboard}
	must(tb, d.begin(new(pgn.Game), pgnfile.Origin{}))
	return d
}

func (d fixture) enter(tb testing.TB, line string) {
	tb.Helper()
	d.keyboard.WriteString(line + "\n")
	if err := d.Turn(); !errors.Is(err, console.ErrEndOfInput) {
		must(tb, err)
	}
	if events := d.Events(); len(events) > 0 {
		d.Save.Events = events
	}
}

// state is all that a study must find again.
func (s *study) state() string {
	return fmt.Sprint(s.tree, s.node.Path(), s.board(), s.Bottom, len(s.edits))
}

func (d fixture) checkResumes(tb testing.TB) {
	tb.Helper()
	if len(d.Save.Events) == 0 {
		return
	}
	resumed := newStudy(d.ActiveGame)
	for _, e := range d.Save.Events {
		must(tb, resumed.Apply(e))
	}
	if resumed.state() != d.state() {
		tb.Fatalf("the study is\n%s\nbut resumes as\n%s", d.state(), resumed.state())
	}
}

func TestRandomEditsResumeAndUndoExactly(t *testing.T) {
	words := []string{
		"p", "precedent 3", "", "fin", "sortir", "promouvoir", "promouvoir", "couper", "commentaire a {b} c", "annoter !",
		"annuler", "annuler 2", "refaire", "tourner", "infos Site ici", "infos Result 1-0",
	}
	for seed := range uint64(4) {
		random, d := rand.New(rand.NewPCG(seed, 0)), newFixture(t, io.Discard)
		start, _ := chess.Chess960Start(518 - 100*int(seed%2))
		must(t, d.begin(&pgn.Game{Start: start}, pgnfile.Origin{}))
		history := []string{d.tree.String()} // the tree after each edit
		for range 80 {
			line := words[random.IntN(len(words))]
			if moves := d.node.Position().LegalMoves(); random.IntN(2) == 0 && len(moves) > 0 {
				line = moves[random.IntN(len(moves))].String()
			}
			if line == "annuler" && len(d.edits) == 0 {
				continue
			}
			d.enter(t, line)
			d.checkResumes(t)
			if len(d.edits) == len(history) {
				history = append(history, d.tree.String())
			}
			if history = history[:len(d.edits)+1]; d.tree.String() != history[len(d.edits)] {
				t.Fatalf("seed %d: after %q the tree is\n%s\nwant\n%s", seed, line, d.tree, history[len(d.edits)])
			}
		}
		if len(history) < 20 {
			t.Errorf("seed %d: only %d edits", seed, len(history)-1)
		}
	}
}

func TestADamagedSaveIsRefused(t *testing.T) {
	game := store.Event{Kind: gameEvent, Value: "1. e4 *"}
	for _, events := range [][]store.Event{
		{{Kind: gameEvent, Value: "1. e5 *"}},
		{{Kind: cutEdit, Value: "{}"}},
		{game, {Kind: cutEdit, Value: `{"at":[1]}`}},
		{game, {Kind: moveEdit, Value: `{"text":"e7e5"}`}},
		{game, {Kind: cutEdit, Value: `{"here":true}`}},
		{game, {Kind: "paint", Value: "{}"}},
		{game, {Kind: placeEvent, Value: `{"at":[0,0]}`}},
		{game, {Kind: placeEvent, Value: `{"bottom":2}`}},
	} {
		s := new(study)
		if !slices.ContainsFunc(events, func(e store.Event) bool { return s.Apply(e) != nil }) {
			t.Errorf("%v was accepted", events)
		}
	}
}

func TestMoveNumbersCountFromTheStartingPosition(t *testing.T) {
	d := newFixture(t, io.Discard)
	for _, line := range []string{"charger 4k3/8/8/8/8/8/8/R3K3 b - - 0 22", "Rd7", "Ta2", "Rd6", "Ta3"} {
		d.enter(t, line)
	}
	for _, c := range [][2]string{
		{"aller 23", "23. Ta2"}, {"aller 22…", "22... Rd7"}, {"aller 22", "22... Rd7"}, {"23 ...", "23... Rd6"},
		{"aller 24...", "23... Rd6"}, {"aller 9223372036854775807", "23... Rd6"}, {"24.", "24. Ta3"}, {"aller 0", ""},
	} {
		if d.enter(t, c[0]); d.label(d.node) != c[1] {
			t.Errorf("%q leads to %q, want %q", c[0], d.label(d.node), c[1])
		}
	}
}

func TestAPastedFENOpensAndCanBeUndone(t *testing.T) {
	const fen = "6k1/5ppp/8/8/8/8/5PPP/R5K1 b - - 0 1"
	link := "lichess.org/analysis/" + strings.ReplaceAll(fen, " ", "_")
	for _, line := range []string{fen, "fen " + fen, "Position FEN " + fen, "6k1/5ppp/8/8/8/8/5PPP/R5K1 b",
		`[FEN "` + fen + `"]`, "https://" + link, link, "www." + link} {
		d := newFixture(t, io.Discard)
		d.enter(t, "e4")
		before := d.node.Position()
		if d.enter(t, line); d.node.Position().FEN() != fen {
			t.Errorf("%q opens %v", line, d.node.Position())
		}
		if d.enter(t, "annuler"); d.node.Position() != before {
			t.Errorf("undoing %q leads to %v", line, d.node.Position())
		}
	}
}

func FuzzWords(f *testing.F) {
	f.Add("vider", "Re1, re8 D b3 noire", "23...")
	f.Add("e4", "a8", "White Zoé")
	f.Fuzz(func(t *testing.T, first, second, third string) {
		if strings.ContainsAny(first+second+third, "\r\n") {
			t.Skip("one line each")
		}
		d := newFixture(t, io.Discard)
		if slices.Contains([]string{"vider", "e4"}, first) { // any other word could write a file
			d.enter(t, first)
		}
		for _, line := range []string{"poser " + second, "retirer " + first, "aller " + third, "infos " + third, "commentaire " + second} {
			d.enter(t, line)
			d.checkResumes(t)
		}
	})
}

// largeFile writes a file of games of 40 moves, with the tags of a chess site.
func largeFile(tb testing.TB, games int) string {
	tb.Helper()
	random, game := rand.New(rand.NewPCG(1, 2)), chess.NewGame()
	for len(game.Moves()) < 80 && game.State() == chess.Ongoing {
		moves := game.Position().LegalMoves()
		must(tb, game.Play(moves[random.IntN(len(moves))]))
	}
	record := pgn.Record(game)
	for _, name := range []string{"Event", "Site", "Date", "White", "Black", "WhiteElo", "BlackElo", "ECO", "Opening", "TimeControl"} {
		record.SetTag(name, name+" n°#")
	}
	model, err := pgnfile.Text(record)
	must(tb, err)
	var content bytes.Buffer
	for i := range games {
		content.WriteString(strings.ReplaceAll(model, "°#", fmt.Sprint("°", i+1)))
	}
	path := filepath.Join(tb.TempDir(), "large.pgn")
	must(tb, os.WriteFile(path, content.Bytes(), 0o600))
	return path
}

// heapWatcher is a screen that notes the live heap as lines go by.
type heapWatcher struct{ writes, peak uint64 }

func (w *heapWatcher) Write(p []byte) (int, error) {
	if w.writes++; w.writes%32 == 0 {
		w.peak = max(w.peak, liveHeap())
	}
	return len(p), nil
}

func liveHeap() uint64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return stats.HeapAlloc
}

func TestListingHoldsNoGameInMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 8 MB")
	}
	screen := new(heapWatcher)
	d := newFixture(t, screen)
	d.enter(t, "charger "+largeFile(t, 10_000))
	d.enter(t, "")
	before := liveHeap()
	if d.enter(t, "parties"); screen.peak == 0 || screen.peak > before+1<<20 {
		t.Errorf("the heap went from %d to %d bytes", before, screen.peak)
	}
}

// BenchmarkGames lists and searches a file of 100,000 games.
func BenchmarkGames(b *testing.B) {
	d := newFixture(b, io.Discard)
	d.enter(b, "charger "+largeFile(b, 100_000))
	for _, line := range []string{"parties", "parties n°99999"} {
		b.Run(line, func(b *testing.B) {
			for b.Loop() {
				d.enter(b, line)
			}
		})
	}
}

// BenchmarkTyping types a game, which is saved after each move.
func BenchmarkTyping(b *testing.B) {
	for _, moves := range []int{100, 1000} {
		b.Run(fmt.Sprint(moves), func(b *testing.B) {
			for b.Loop() {
				d := newFixture(b, io.Discard)
				d.Store = store.New(filepath.Join(b.TempDir(), "game.db"), func(warning text.Message) { b.Fatal(warning) })
				d.keyboard.WriteString(strings.Repeat("Cf3\nCf6\nCg1\nCg8\n", moves/4))
				if err := d.Edit(d.study); !errors.Is(err, console.ErrEndOfInput) || len(d.edits) != moves {
					b.Fatal(len(d.edits), err)
				}
			}
		})
	}
}

package record

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/game/cmd/game/internal/chessui/arena/match"
	"example.com/game/cmd/game/internal/chessui/arena/stats"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// run is a match with its record.
type run struct {
	match.Match
	tally stats.Tally
	path  string
}

func (r *run) open() (*os.File, error) { return Open(r.path, &r.Match, &r.tally) }

// shortRecord returns a match and the record of its two games, each a fool's mate.
func shortRecord(t *testing.T) (newMatch func() *run, first, second string) {
	path := filepath.Join(t.TempDir(), "match.pgn")
	newMatch = func() *run {
		return &run{Match: match.Match{Engines: [2]match.Engine{{Command: "a"}, {Command: "b"}}}, path: path}
	}
	game, err := chess.Replay(chess.Position{}, []chess.Move{
		{From: chess.F2, To: chess.F3}, {From: chess.E7, To: chess.E5}, {From: chess.G2, To: chess.G4}, {From: chess.D8, To: chess.H4},
	})
	var games [2]strings.Builder
	for round := range games {
		if err != nil || Write(&games[round], &newMatch().Match, stats.Outcome{Round: round, Game: game}) != nil {
			t.Fatal(err)
		}
	}
	return newMatch, games[0].String(), games[1].String()
}

// reopen resumes from a content, appends "next", and returns what the file then holds.
func reopen(t *testing.T, m *run, content string) (string, error) {
	t.Helper()
	if err := os.WriteFile(m.path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	file, refusal := m.open()
	if refusal == nil {
		if _, err := file.WriteString("next"); err != nil || file.Close() != nil {
			t.Fatal(err)
		}
	}
	after, err := os.ReadFile(m.path)
	if err != nil {
		t.Fatal(err)
	}
	return string(after), refusal
}

func TestARecordCutAnywhereResumesFromItsLastWholeGame(t *testing.T) {
	newMatch, first, second := shortRecord(t)
	whole := first + second
	for size := 0; size <= len(whole); size++ {
		want, games := "", 0
		for _, game := range []string{first, second} {
			if size >= len(strings.TrimSpace(want+game)) {
				want, games = want+game, games+1
			}
		}
		m, zeros := newMatch(), ""
		if size%7 == 0 && size > len(want) {
			zeros = "\x00\x00\x00"
		}
		warned := false
		m.Warn = func(text.Message) { warned = true }
		if got, err := reopen(t, m, whole[:size]+zeros); got != want+"next" || m.tally.Games() != games || warned != (size > len(want)) {
			t.Fatalf("cut at %d: %d games, warned %v, %v, in\n%s", size, m.tally.Games(), warned, err, got)
		}
	}
}

func TestAFileThatIsNoRecordIsLeftAlone(t *testing.T) {
	newMatch, first, second := shortRecord(t)
	for _, content := range []string{
		"my notes", "[Event \"?\"]\n\n1. e4 e5", "[Event \"?\"]\n1. e4 *\n", first + "1. d4 d5",
		strings.Replace(first, `"a"`, `"c"`, 1) + second[:30], strings.Replace(first, "e5", "e4", 1) + second,
	} {
		if got, err := reopen(t, newMatch(), content); err == nil || got != content {
			t.Errorf("%q became %q, %v", content, got, err)
		}
	}
}

func TestTwoMatchesCannotShareARecord(t *testing.T) {
	newMatch, _, _ := shortRecord(t)
	for range 2 { // closing frees it
		file, err := newMatch().open()
		if err != nil {
			t.Fatal(err)
		}
		if _, err := newMatch().open(); err == nil || !strings.Contains(text.Cause(err).In(text.English), "already writing") {
			t.Error(err)
		}
		if err := file.Close(); err != nil {
			t.Fatal(err)
		}
	}
}

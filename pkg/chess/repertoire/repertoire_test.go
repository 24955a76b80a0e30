package repertoire_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"
	"time"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/repertoire"
	"example.com/game/pkg/chess/tree"
)

const day = 24 * time.Hour

func firstDay() time.Time { return time.Date(2025, 3, 1, 18, 0, 0, 0, time.UTC) }

func trees(tb testing.TB, file string) (games []*tree.Tree) {
	tb.Helper()
	for record, err := range pgn.NewReader(strings.NewReader(file)).All() {
		if err != nil {
			tb.Fatal(err)
		}
		game, _ := tree.FromPGN(record)
		games = append(games, game)
	}
	return games
}

func read(tb testing.TB, side chess.Color, file string) *repertoire.Repertoire {
	tb.Helper()
	r := repertoire.New(side)
	for _, game := range repertoire.Chapters(trees(tb, file), side) {
		r.Add(game)
	}
	return r
}

// practise gives some answers, and returns the last move before each question. The
// drill must then be over.
func practise(t *testing.T, drill *repertoire.Drill, now time.Time, answers string) string {
	t.Helper()
	var asked []string
	for san := range strings.FieldsSeq(answers) {
		q, more := drill.Next()
		if !more {
			t.Fatalf("no question for %s, after %v", san, asked)
		}
		m, err := q.Game.Position().ParseSAN(san, chess.English)
		if err != nil {
			t.Fatal(err)
		}
		moves := append([]chess.Move{{}}, q.Game.Moves()...)
		asked = append(asked, moves[len(moves)-1].String())
		drill.Answer(m, now)
	}
	if q, more := drill.Next(); more || drill.Left() > 0 {
		t.Fatalf("after %q, %v is still asked", answers, q)
	}
	return strings.Join(asked, " ")
}

func stored(t *testing.T, progress repertoire.Progress) (back repertoire.Progress) {
	t.Helper()
	data, err := json.Marshal(progress)
	if err == nil {
		err = json.Unmarshal(data, &back)
	}
	if err != nil {
		t.Fatal(err)
	}
	return back
}

func TestWhatIsMissedComesBackSooner(t *testing.T) {
	black := read(t, chess.Black, "1. e4 (1. d4 d5) c5 *")
	var progress repertoire.Progress
	calendar := map[int]string{}
	for n := range 60 {
		now := firstDay().Add(time.Duration(n) * day)
		drill := black.Drill(&progress, now)
		for q, more := drill.Next(); more; q, more = drill.Next() {
			answer := map[string]string{"e2e4": "c5", "d2d4": "d5"}[q.Game.Moves()[0].String()]
			if forgets := answer == "d5" && (n == 0 || n == 12) && !q.Again; forgets {
				answer = "h5"
			}
			m, _ := q.Game.Position().ParseSAN(answer, chess.English)
			drill.Answer(m, now)
			calendar[n] += answer + " "
		}
		progress = stored(t, progress)
	}
	want := map[int]string{
		0: "c5 h5 d5 ", 1: "d5 c5 ", 2: "d5 ", 4: "c5 ", 5: "d5 ", 11: "c5 ", 12: "h5 d5 ",
		13: "d5 ", 14: "d5 ", 17: "d5 ", 24: "d5 ", 32: "c5 ", 45: "d5 ", 53: "c5 ",
	}
	if !reflect.DeepEqual(calendar, want) {
		t.Error(calendar)
	}
}

func TestPractisingEarlyAdvancesNothing(t *testing.T) {
	white, now := read(t, chess.White, "1. e4 *"), firstDay()
	var progress repertoire.Progress
	practise(t, white.Drill(&progress, now), now, "e4")
	practise(t, white.Drill(&progress, now), now, "")
	practise(t, white.DrillAll(&progress), now.Add(time.Hour), "e4")
	if status := progress.Status(white, now); status.Later != 1 || !status.Next.Equal(now.Add(day)) {
		t.Error(status, status.Next)
	}
}

func TestTranspositionsAreOnePosition(t *testing.T) {
	black, now := read(t, chess.Black, "1. d4 Nf6 2. c4 e6 * 1. c4 Nf6 2. d4 e6 3. Nc3 Bb4 * 1. Nf3 Nf6 2. Ng1 Ng8 *"), firstDay()
	if asked := practise(t, black.Drill(new(repertoire.Progress), now), now, "Nf6 e6 Bb4 Nf6 Nf6 Ng8"); asked != "d2d4 c2c4 b1c3 c2c4 g1f3 f3g1" {
		t.Error(asked)
	}
}

func TestProgressSurvivesEdits(t *testing.T) {
	now := firstDay()
	var progress repertoire.Progress
	practise(t, read(t, chess.White, "1. e4 e5 (1... c5 2. c3) 2. Nf3 *").Drill(&progress, now), now, "e4 Nf3 c3")
	edited := read(t, chess.White, "1. e4 {Best.} e6 2. d4 * 1. e4 c5 (1... e5 2. Nf3) 2. Nc3 *")
	if asked := practise(t, edited.Drill(&progress, now), now, "d4 Nc3"); asked != "e7e6 c7c5" {
		t.Error(asked)
	}
}

func TestAnyPreparedMoveIsRightButThoseMarkedAsBad(t *testing.T) {
	white := read(t, chess.White, "1. f3? {Weak. [%clk 0:01:00]} (1. g4?! d5 2. h3) (1. e4 -- 2. d4) (1. d4 d5 2. e4?!) e5 2. e4 *")
	if white.Len() != 2 {
		t.Error(white)
	}
	for san, want := range map[string]string{"d4": `true d2d4 [e2e4] ""`, "f3": `false e2e4 [d2d4] "Weak."`, "g4": `false e2e4 [d2d4] ""`} {
		drill := white.DrillAll(new(repertoire.Progress))
		q, _ := drill.Next()
		m, _ := q.Game.Position().ParseSAN(san, chess.English)
		a := drill.Answer(m, firstDay())
		if got := fmt.Sprintf("%v %v %v %q", a.Right, a.Move, a.Others, a.Warning); got != want {
			t.Errorf("%s: %s", san, got)
		}
	}
}

func TestChaptersKeepToTheirSide(t *testing.T) {
	const white, black = `[Orientation "white"] 1. e4 e5 2. Nf3 * `, `[Orientation "black"] 1. d4 d5 * `
	for file, want := range map[string]int{white + black: 1, white + white: 2, white + black + "1. c4 *": 2} {
		if got := len(repertoire.Chapters(trees(t, file), chess.Black)); got != want {
			t.Errorf("%s: %d chapters", file, got)
		}
	}
}

func TestDeparture(t *testing.T) {
	black := read(t, chess.Black, "1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 *")
	for moves, want := range map[string]string{
		"d4 d5 c4": "d7d5, not [g8f6]", "d4 Nf6 Bf4 e6": "c1f4, not [c2c4]", "c4 e6 d4 Nf6 Nc3 Bb4 a3": "a2a3, not []",
		"d4 Nf6": "", `[FEN "7k/8/8/8/8/8/R7/K7 w"] Ra3`: "",
	} {
		got := ""
		if d, left := black.Departure(trees(t, moves)[0].Root().End().Game()); left {
			got = d.String()
		}
		if got != want {
			t.Errorf("%s: %q, want %q", moves, got, want)
		}
	}
}

func TestProgressRefusesABadCount(t *testing.T) {
	if err := json.Unmarshal([]byte(`{"a":[0,5]}`), new(repertoire.Progress)); err == nil {
		t.Error("five successes were accepted")
	}
}

// BenchmarkStart reads 5,000 positions to learn, and asks for the first.
func BenchmarkStart(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	var file strings.Builder
	for range 540 {
		game := chess.NewGame()
		for moves := game.Position().LegalMoves(); len(game.Moves()) < 22 && len(moves) > 0; moves = game.Position().LegalMoves() {
			_ = game.Play(moves[random.IntN(len(moves))])
		}
		file.WriteString(pgn.Record(game).String())
	}
	for b.Loop() {
		white := read(b, chess.White, file.String())
		if _, more := white.Drill(new(repertoire.Progress), firstDay()).Next(); !more || white.Len() < 5000 {
			b.Fatal(white)
		}
	}
}

package puzzle_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/coach"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

const (
	header  = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags\n"
	forkRow = "aB1,4k3/r7/8/3N4/8/8/7P/4K3 b - - 0 1,a7a8 d5c7 e8d7 c7a8,1250,75,90,100,crushing fork short,,\n"
	mateRow = "cD2,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,h8g8 a1a8,600,75,90,100,backRankMate mate mateIn1,,\n"
	table   = header + forkRow + mateRow

	forkRecord = "aB1 r3k3/8/8/3N4/8/8/7P/4K3 w - - 1 2,d5c7 e8d7 c7a8,fork,1250,,a7a8"
	mateRecord = "cD2 6k1/5ppp/8/8/8/8/8/R5K1 w - - 1 2,a1a8,allows-mate back-rank,600,,h8g8"

	forkTag = `[FEN "r3k3/8/8/3N4/8/8/7P/4K3 w - - 0 1"]` + "\n"
	forkEPD = "r3k3/8/8/3N4/8/8/7P/4K3 w - - "
)

func readAll(file io.Reader) (records []puzzle.Record, errs []error) {
	for record, err := range puzzle.Read(file) {
		if err != nil {
			errs = append(errs, err)
		} else {
			records = append(records, record)
		}
	}
	return records, errs
}

func TestCSVAsPeopleSaveIt(t *testing.T) {
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(table) }
	for name, file := range map[string]string{
		"as published":  table,
		"no header":     forkRow + mateRow,
		"semicolons":    "sep=;\r\n" + replace(",", ";", "\n", "\r\n"),
		"old Mac":       replace("\n", "\r"),
		"mark":          "\ufeff" + strings.TrimSpace(table),
		"UTF-16, tabs":  must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replace(",", "\t"))),
		"quoted":        `"` + strings.TrimSuffix(replace(",", `","`, "\n", "\"\n\""), `"`),
		"title, blanks": "Club puzzles,,\n\n" + header + forkRow + ",,,,\n" + header + mateRow + "\n",
		"typed header":  replace("PuzzleId", " Puzzle ID", "FEN", "fen ", "Moves", "MOVES"),
		"numbers":       replace("1250", `"1,250"`, "600", "600.0"),
		"exponents":     replace("1250", "1.25E+03", "600", "６００", "crushing ", "crushing\u00a0"),
		"French":        replace("1250", "1\u202f250", "600", "600,00", ",", ";"),
		"other columns": "Themes,Note,Rating,Moves,FEN,PuzzleId\n" +
			"fork,\"a, b\",1250,a7a8 d5c7 e8d7 c7a8,4k3/r7/8/3N4/8/8/7P/4K3 b - - 0 1,aB1\n" +
			"backRankMate,,600,h8g8 a1a8,7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1,cD2\n",
	} {
		records, errs := readAll(iotest.OneByteReader(strings.NewReader(file)))
		if got, want := fmt.Sprint(records), fmt.Sprint([]string{forkRecord, mateRecord}); got != want || errs != nil {
			t.Errorf("%s: %s, %v", name, got, errs)
		}
	}
}

func TestABadRowIsNamedAndSkipped(t *testing.T) {
	for _, test := range []struct {
		old, new, text string
		want           any
	}{
		{"4k3/r7", "4k3/r9", "", new(*chess.PositionError)},
		{"d5c7", "d5d7", "d5d7", new(*chess.MoveError)},
		{"d5c7", "Nc7", "Nc7", new(*chess.SyntaxError)},
		{" c7a8", "", "", puzzle.ErrNoSolution},
		{"1250", "hard", "hard", puzzle.ErrRating},
		{"1250", "4001", "4001", puzzle.ErrRating},
		{forkRow, "aB1\n", "", puzzle.ErrNoPosition},
		{",4k3", `,"4k3`, "", new(*chess.PositionError)},
	} {
		records, errs := readAll(strings.NewReader(strings.Replace(table, test.old, test.new, 1)))
		bad, _ := errors.AsType[*puzzle.RecordError](errors.Join(errs...))
		if len(records) != 1 || records[0].String() != mateRecord || bad == nil || bad.Line != 2 || bad.Name != "aB1" || bad.Text != test.text {
			t.Errorf("%s: %v, %+v", test.new, records, errs)
			continue
		}
		if sentinel, ok := test.want.(error); ok && !errors.Is(bad, sentinel) || !ok && !errors.As(bad, test.want) {
			t.Errorf("%s: %v", test.new, bad)
		}
	}
}

func TestAFileThatCannotBeRead(t *testing.T) {
	if _, errs := readAll(strings.NewReader("PuzzleId,FEN,Solution\n" + forkRow)); len(errs) != 1 || !errors.Is(errs[0], puzzle.ErrColumns) {
		t.Errorf("no column of moves: %v", errs)
	}
	for _, start := range []string{"", table, table + forkRow[:20], forkTag + "1. Nc7+ *\n\n"} {
		_, errs := readAll(io.MultiReader(strings.NewReader(start), iotest.ErrReader(io.ErrClosedPipe)))
		if len(errs) == 0 || !errors.Is(errs[len(errs)-1], io.ErrClosedPipe) {
			t.Errorf("broken off after %q: %v", start, errs)
		}
	}
}

func TestPGNAndEPD(t *testing.T) {
	const start = "r3k3/8/8/3N4/8/8/7P/4K3 w - - "
	const before = `[FEN "4k3/r7/8/3N4/8/8/7P/4K3 b - - 0 1"]` + "\n"
	for _, test := range []struct{ file, name, want string }{
		{forkTag + "1. Nc7+ Kd7 2. Nxa8 *", "", start + "0 1,d5c7 e8d7 c7a8,,0,,0000"},
		{forkTag + "1. Cc7+ Rd7 2. Cxa8 Rc6 *", "", start + "0 1,d5c7 e8d7 c7a8,,0,d7c6,0000"},
		{forkTag + "[PuzzleId \"x\"]\n[Rating \"900\"]\n[Themes \"fork\"]\n1. Nc7+ *", "x", start + "0 1,d5c7,fork,900,,0000"},
		{before + "1... Ra8 2. Nc7+ Kd7 3. Nxa8 1-0", "", start + "1 2,d5c7 e8d7 c7a8,,0,,a7a8"},
		{before + "1... Ra8?? 2. Nc7+ *", "", start + "1 2,d5c7,,0,,a7a8"},
		{`[FEN "7k/5ppp/8/8/8/8/8/R5K1 b - - 0 1"] 1... Kg8 2. Ra8# *`, "", "6k1/5ppp/8/8/8/8/8/R5K1 w - - 1 2,a1a8,,0,,h8g8"},
		{forkEPD + `bm Nc7+; id "knight 1";`, "knight 1", start + "0 1,d5c7,,0,,0000"},
		{forkEPD + `bm Nc7+; pv Nc7+ Kd7 Nxa8;`, "", start + "0 1,d5c7 e8d7 c7a8,,0,,0000"},
	} {
		records, errs := readAll(strings.NewReader(test.file))
		if len(records) != 1 || errs != nil || records[0].Name != test.name || records[0].Puzzle.String() != test.want {
			t.Errorf("%s: %v, %v", test.file, records, errs)
		}
	}
	records, errs := readAll(strings.NewReader(forkEPD + "am h4;\n" + forkEPD + "bm Nd7;\n" + forkEPD + "bm Nc7+ Nb6;\n"))
	if len(errs) != 2 || !errors.Is(errs[0], puzzle.ErrNoSolution) || !strings.Contains(errs[1].Error(), "game 2") || !slices.Equal(records[0].Alternatives, []chess.Move{uci("d5b6")}) {
		t.Errorf("EPD: %v, %v", records, errs)
	}
	records, errs = readAll(strings.NewReader("1. e4 e5 *\n\n" + forkTag + "1. Nd7 *\n\n" + forkTag + "1. Nc7+ *"))
	if len(records) != 1 || len(errs) != 2 || !errors.Is(errs[0], puzzle.ErrNoPosition) || !errors.As(errs[1], new(*pgn.Error)) {
		t.Errorf("PGN: %v, %v", records, errs)
	}
}

func TestEstimateFillsInOnlyWhatIsMissing(t *testing.T) {
	analyst := must(robot.New(robot.Options{HashMB: 1}))
	records, _ := readAll(strings.NewReader("4k3/1p6/q7/3N4/8/8/6PP/6K1 w - - bm Nc7+;"))
	p := must(records[0].Estimate(t.Context(), analyst)).Puzzle
	if !p.Has(coach.Fork) || len(p.Sequel) < 2 || p.Sequel[1] != uci("c7a6") || p.Rating != puzzle.EstimateRating(p) {
		t.Errorf("from one move: %v", p)
	}
	records, _ = readAll(strings.NewReader(strings.NewReplacer("1250", "", "fork", "pin", "backRankMate mate mateIn1", "").Replace(table)))
	if p := must(records[0].Estimate(t.Context(), analyst)).Puzzle; p.Rating == 0 || !slices.Equal(p.Themes, []coach.Motif{coach.Pin}) {
		t.Errorf("with no rating: %v", p)
	}
	if got := must(records[1].Estimate(t.Context(), analyst)); got.String() != mateRecord {
		t.Errorf("with no themes: %v", got)
	}
	if !records[0].HasLabel("Crushing") || records[0].HasLabel("crush") {
		t.Errorf("labels: %s", records[0].Labels)
	}
}

// Whatever is read can be rated, explained, saved and solved.
func FuzzRead(f *testing.F) {
	for _, file := range []string{table, forkRow, forkTag + "1. Nc7+ Kd7 2. Nxa8 -- *", forkEPD + "bm Nc7+ Nb6; pv Nc7+ Kd7;", "fen;moves\r\"\r"} {
		f.Add(file)
	}
	f.Fuzz(func(t *testing.T, file string) {
		records, _ := readAll(strings.NewReader(file))
		for _, record := range records {
			p := record.Puzzle
			if again, err := puzzle.Parse(p.String()); err != nil || !reflect.DeepEqual(again, p) {
				t.Fatalf("%v reads back as %v, %v", p, again, err)
			}
			if rating := puzzle.EstimateRating(p.Trimmed()); rating < 400 || rating > 3000 || len(puzzle.Explain(p)) < p.Length() {
				t.Errorf("%v: rated %d, explained by %v", p, rating, puzzle.Explain(p))
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	file := header + strings.Repeat(forkRow+mateRow, 5000)
	b.SetBytes(int64(len(file)))
	for b.Loop() {
		for _, err := range puzzle.Read(strings.NewReader(file)) {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}

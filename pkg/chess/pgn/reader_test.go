package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/game/pkg/chess/pgn"
)

func export(tb testing.TB, g *pgn.Game) string {
	tb.Helper()
	var out strings.Builder
	if err := pgn.Write(&out, g); err != nil {
		tb.Fatal(err)
	}
	return out.String()
}

// summary returns the movetext of each game, or its error, with | between them.
func summary(tb testing.TB, r io.Reader) string {
	tb.Helper()
	var games []string
	for g, err := range pgn.NewReader(r).All() {
		if e, ok := errors.AsType[*pgn.Error](err); ok {
			games = append(games, fmt.Sprintf("game %d line %d move %d %q: %v", e.Game, e.Line, e.Move, e.Text, e.Problem))
		} else if err != nil {
			games = append(games, err.Error())
		} else {
			_, movetext, _ := strings.Cut(export(tb, g), "\n\n")
			games = append(games, strings.Join(strings.Fields(movetext), " "))
		}
	}
	return strings.Join(games, " | ")
}

const (
	next      = "\n\n[Event \"next\"]\n\n1. d4 *"
	promoting = `[FEN "8/4P3/8/8/8/k7/8/4K2R w K - 0 40"] `
)

var samples = map[string]string{
	"":                                   "",
	"\ufeff \n{only a comment}\n% x\x1a": "",
	"1.e4 e5 2.Nf3 2...Nc6 3 Bb5 3. ... a6 1-0":        "1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 1-0",
	"e2e4 e7-e5 Ng1-f3 Nbc6 ½–½":                       "1. e4 e5 2. Nf3 Nc6 1/2-1/2",
	"1.\u00a0e4 1…e5 2.♘f3 ♞c6 3.♖g1 0—1":              "1. e4 e5 2. Nf3 Nc6 3. Rg1 0-1",
	"1. e4 e5 2. Cf3 Fc5 3. Re2 *":                     "1. e4 e5 2. Nf3 Bc5 3. Ke2 *",
	"1. e4!? $14 e5?? +- 2. d4 ! ± N (=) *":            "1. e4 $5 $14 1... e5 $4 $18 2. d4 $1 $16 $146 {(=)} *",
	"{a} 1. e4 {b\n c} {[%clk 0:01:00]} ; d\ne5 * {e}": "{a} 1. e4 {b c [%clk 0:01:00] d} 1... e5 {e} *",
	"1. e4 ({or} 1. d4 d5 (1... f5 *) 2. c4)(1. c4)e5": "1. e4 ({or} 1. d4 d5 (1... f5) 2. c4) (1. c4) 1... e5 *",
	"1. e4 {a ; ) ( 1-0\n[Event \"quoted\"]\n} e5":     "1. e4 {a ; ) ( 1-0 [Event \"quoted\"]} 1... e5 *",
	"1. e4 a6 2. e5 d5 3. exd6 e.p. c5 *":              "1. e4 a6 2. e5 d5 3. exd6 c5 *",
	"1. e4 -- 2. d4 Z0\n%3. c4\n*":                     "1. e4 -- 2. d4 -- *",
	promoting + "40. e8Q Kb3 41. 0-0":                  "40. e8=Q Kb3 41. O-O *",
	promoting + "1. e8(N) Kb3 2. o-o":                  "40. e8=N Kb3 41. O-O *",
	"[Result \"0-1\"]\n1. e4" + next:                   "1. e4 0-1 | 1. d4 *",
	"1. e4 e5\n\n1. d4 *1. c4 1-0[Event \"x\"]1. b3":   "1. e4 e5 * | 1. d4 * | 1. c4 1-0 | 1. b3 *",
	"[Event \"empty\"]" + next:                         "* | 1. d4 *",
	"[Event \"a\"]\n\n[Variant \"Standard\"]\n1. b3":   "1. b3 *",
	"1. f3 e5 2. g4 Qh4":                               "1. f3 e5 2. g4 Qh4# 0-1",

	"1. e4 e5\n2. Ke3 {[Event \"x\"]} Nc6 1-0" + next: `game 1 line 2 move 2 "Ke3": bad move | 1. d4 *`,
	"1. e4 * 1. e5 (1. d4 *) e6 * 1. c4":              `1. e4 * | game 2 line 1 move 1 "e5": bad move | 1. c4 *`,
	"1. e4 (1. e5) *":                                 `game 1 line 1 move 1 "e5": bad move`,
	"1. e4 f5 2. Qh5 -- *":                            `game 1 line 1 move 2 "--": bad move`,
	"1. Nf3 Cf6 *":                                    `game 1 line 1 move 1 "Cf6": the piece letters of two languages are mixed`,
	"1. e4\r{lost" + next + " {x}":                    `game 1 line 2 move 1 "": a comment has no closing } | 1. d4 {x} *`,
	"1. e4\r\n(1. d4\r\n1-0" + next:                   `game 1 line 2 move 1 "": a variation has no closing ) | 1. d4 *`,
	"1. e4 ) e5" + next:                               `game 1 line 1 move 1 ")": unexpected text | 1. d4 *`,
	"[Event \"a]\n[Site \"b\"]\n1. e4 *" + next:       `game 1 line 1 move 0 "[Event \"a]": a tag is not of the form [Name "value"] | 1. d4 *`,
	"[Variant \"Atomic\"]\n1. e4 *" + next:            `game 1 line 1 move 0 "": bad starting position | 1. d4 *`,
	"[A \"\"]\n[FEN \"8/8 w\"]\n1. e4 *" + next:       `game 1 line 2 move 0 "": bad starting position | 1. d4 *`,
	"\x1f\x8b\x08\x00[[[":                             `game 1 line 1 move 0 "": the file is compressed or binary`,
}

func TestSamples(t *testing.T) {
	for input, want := range samples {
		for _, r := range []io.Reader{strings.NewReader(input), iotest.OneByteReader(strings.NewReader(input))} {
			if got := summary(t, r); got != want {
				t.Errorf("%q\n got %s\nwant %s", input, got, want)
			}
		}
	}
}

func TestTagValues(t *testing.T) {
	for tag, want := range map[string]string{
		`[Event "a \"b\" \\ c"]`:    `a "b" \ c`,
		`[Event "the "big" one"]`:   `the "big" one`,
		`[ Event  "[x]" ]`:          "[x]",
		`[Event "C:\"]`:             `C:\`,
		`[Event "a\"]"]`:            `a"]`,
		"[event\u00a0“l’été”]":      "l’été",
		"[Event \x93\xe9t\xe9\x94]": "été",
	} {
		g, err := pgn.NewReader(strings.NewReader(tag + "\n*")).Read()
		if err != nil || g.Tag("Event") != want {
			t.Fatalf("%s: %+v, %v", tag, g, err)
		}
		if back, err := pgn.NewReader(strings.NewReader(export(t, g))).Read(); err != nil || back.Tag("Event") != want {
			t.Errorf("%s came back as %+v, %v", tag, back, err)
		}
	}
}

func TestEncodings(t *testing.T) {
	const game = "[White \"Réti\"]\r\n\r\n1.\u00a0Nf3 {cœur} 1–0\r\n"
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		file, err := e.NewEncoder().String(game)
		if err != nil {
			t.Fatal(err)
		}
		games := 0
		for g, err := range pgn.NewReader(strings.NewReader(file + file)).All() {
			if games++; err != nil || g.Tag("White") != "Réti" || g.Moves[0].Comment != "cœur" || g.Result != pgn.WhiteWins {
				t.Errorf("%v: %+v, %v", e, g, err)
			}
		}
		if games != 2 {
			t.Errorf("%v: %d games", e, games)
		}
	}
}

func TestLimits(t *testing.T) {
	t.Parallel()
	for problem, game := range map[pgn.Problem]func(extra int) string{
		pgn.TooDeep: func(extra int) string {
			return "e4" + strings.Repeat("(e4", pgn.MaxDepth+extra) + strings.Repeat(")", pgn.MaxDepth+extra)
		},
		pgn.TooManyMoves: func(extra int) string {
			return strings.Repeat("Nf3 Nf6 Ng1 Ng8 ", pgn.MaxMoves/4) + strings.Repeat("e4", extra)
		},
		pgn.TooManyTags: func(extra int) string { return strings.Repeat("[A \"\"]\n", pgn.MaxTags+extra) + "*" },
		pgn.TagTooLong:  func(extra int) string { return `[A "` + strings.Repeat("x", pgn.MaxTagSize-6+extra) + `"] *` },
		pgn.TooMuchText: func(extra int) string { return "e4 {" + strings.Repeat("x", pgn.MaxText+extra) + "}" },
	} {
		r := pgn.NewReader(strings.NewReader(game(0) + "\n*\n" + game(1) + "\n*" + next))
		var results []string
		for g, err := range r.All() {
			if e, ok := errors.AsType[*pgn.Error](err); ok {
				results = append(results, e.Problem.String())
			} else if len(g.Moves)+len(g.Tags) > 0 {
				results = append(results, "good")
			}
		}
		if got, want := strings.Join(results, ", "), "good, "+problem.String()+", good"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAFailingStreamIsNotAShortGame(t *testing.T) {
	r := io.MultiReader(strings.NewReader("1. e4 * 1. d4 "), iotest.ErrReader(errors.New("disk on fire")))
	if got := summary(t, r); got != "1. e4 * | disk on fire" {
		t.Error(got)
	}
}

// One byte at a time, nothing is in the buffer for the fast path to take.
func FuzzFastPathAgreesWithTheLexer(f *testing.F) {
	for input := range realWorld {
		f.Add(input)
	}
	f.Add("[Event \"a\"]\r\n[Site \"b\"]\r\n[Result \"0-0\"]\n\n1. e4 e5 2.Nf3\nNc6 3.\r\nBb5 a6 \n4. 0-0\n\n1. d4 d5 2. Ke3 ")
	afterResult := regexp.MustCompile(`[{;]|\n[01½+=-][^.]`)
	f.Fuzz(func(t *testing.T, input string) {
		if afterResult.MatchString(input) {
			return // what follows a result goes with the next game if it arrives late
		}
		fast, slow := pgn.NewReader(strings.NewReader(input)), pgn.NewReader(iotest.OneByteReader(strings.NewReader(input)))
		for g, err := range fast.All() {
			want, wantErr := slow.Read()
			if !reflect.DeepEqual([]any{g, err, fast.Span(), fast.Warnings()}, []any{want, wantErr, slow.Span(), slow.Warnings()}) {
				t.Fatalf("%v, %v at %v\nwant %v, %v at %v", g, err, fast.Span(), want, wantErr, slow.Span())
			}
		}
	})
}

func FuzzRead(f *testing.F) {
	for input := range samples {
		f.Add(input)
	}
	for input := range realWorld {
		f.Add(input)
	}
	f.Add(positions)
	f.Fuzz(func(t *testing.T, input string) {
		r, lister := pgn.NewReader(strings.NewReader(input)), pgn.NewReader(strings.NewReader(input))
		for g, err := range r.All() {
			if _, err := lister.ReadTags(); errors.Is(err, io.EOF) || lister.Span() != r.Span() {
				t.Fatalf("Read finds a game at %v, and ReadTags at %v, %v", r.Span(), lister.Span(), err)
			}
			if err != nil {
				continue
			}
			text := export(t, g)
			if back, err := pgn.NewReader(strings.NewReader(text)).Read(); err != nil || back.End != g.End || export(t, back) != text {
				t.Fatalf("%s came back as %+v, %v", text, back, err)
			}
		}
	})
}

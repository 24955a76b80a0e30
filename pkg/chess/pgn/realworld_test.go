package pgn_test

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
)

// digest returns all that a reader finds, with | between games: the movetext or
// the error, the result kept in a tag, and the warnings.
func digest(tb testing.TB, r *pgn.Reader) string {
	tb.Helper()
	var games []string
	for {
		g, err := r.Read()
		var words []string
		if e, ok := errors.AsType[*pgn.Error](err); ok {
			words = append(words, fmt.Sprintf("game %d: %v %q", e.Game, e.Problem, e.Text))
		} else if err == nil {
			_, movetext, _ := strings.Cut(export(tb, g), "\n\n")
			if words = strings.Fields(movetext); g.Tag("OriginalResult") != "" {
				words = append(words, "was", g.Tag("OriginalResult"))
			}
		}
		for _, w := range r.Warnings() {
			words = append(words, "<"+w.String()+">")
		}
		if len(words) > 0 {
			games = append(games, strings.Join(words, " "))
		}
		if errors.Is(err, io.EOF) {
			return strings.Join(games, " | ")
		}
	}
}

const (
	italian   = "1. e4 e5 2. Nf3 Nc6 3. Bc4 Qe7 4. Ke2 Rb8 *"
	kingOrNot = `[FEN "7k/8/8/8/8/8/4K3/R7 w - - 0 1"] 1. Re1 * `
	mayCastle = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5"
	pawnUp    = `[FEN "8/4P3/8/8/8/k7/8/4K3 w - - 0 1"] `
)

var realWorld = map[string]string{
	// Spacing and numbering.
	"1. f3 e5 2. g4 Qh4#0-1 1. e4!1/2-1/2": "1. f3 e5 2. g4 Qh4# 0-1 | 1. e4 $1 1/2-1/2",
	"1) e4 e5\n2) Nf3 (2. d4 d5 3) Nc6 *":  "1. e4 e5 2. Nf3 (2. d4 d5) 2... Nc6 *",

	// Piece letters.
	"1. e4 e5 2. Cf3 Cc6 3. Fc4 De7 4. Re2 Tb8 *":                        italian,
	"1. e4 e5 2. Sf3 Sc6 3. Lc4 De7 4. Ke2 Tb8 *":                        italian,
	"1. e4 e5 2. Cf3 Cc6 3. Ac4 De7 4. Re2 Tb8 *":                        italian,
	"1. e4 e5 2. Pf3 Pc6 3. Lc4 De7 4. Ke2 Tb8 *":                        italian,
	"1. e4 e5 2. Pf3 Pc6 *":                                              `1. e4 e5 2. Nf3 Nc6 * <line 1: ambiguous-letters: "Pf3" read as nl>`,
	"1. e4 e5 2. ♘\ufe0ff3 ♞ c6 3. ♗c4 ♛e7 4. ♔e2 ♜b8 *":                 italian,
	"1. Pe4 Pe5 2. Re2 *":                                                "1. e4 e5 2. Ke2 *",
	"1. Pf3 *":                                                           `1. f3 * <line 1: ambiguous-letters: "Pf3" read as en>`,
	pawnUp + "1. e8=S * " + pawnUp + "1. e8P * " + pawnUp + "1. e8(A) *": "1. e8=N * | 1. e8=N * | 1. e8=B *",
	pawnUp + "1. e8=R Rb3 *":                                             "1. e8=R Kb3 *",
	kingOrNot:                                                            `1. Re1 * <line 1: ambiguous-letters: "Re1" read as en>`,
	"1. Cf3 * " + kingOrNot:                                              `1. Nf3 * | 1. Ke1 * <line 1: ambiguous-letters: "Re1" read as fr>`,
	kingOrNot + "1. e4 e5 2. Ac4 *":                                      `1. Ke1 * <line 1: ambiguous-letters: "Re1" read as es> | 1. e4 e5 2. Bc4 *`,
	"1. Nf3 * 1. e4 e5 2. Re2 *":                                         `1. Nf3 * | 1. e4 e5 2. Ke2 * <line 1: unusual-letters: "Re2" read as fr>`,
	"1. e4 e5 2. Re2 Re7 3. Re4 *":                                       `game 1: bad move "Re4"`,
	"1. Sf3 Cf6 *":                                                       `game 1: the piece letters of two languages are mixed "Cf6"`,
	"1. N f3 *":                                                          `game 1: bad move "N"`,
	"1. е4 d5 2. ed с6 3. dхc *":                                         "1. e4 d5 2. exd5 c6 3. dxc6 *",

	// Glyphs.
	"1. e4!± e5?!∓ 2. Nf3+- Nc6-+ 3. Bb5+/= a6=/+ 4. Ba4N b5= 5. Bb3∞ *": "1. e4 $1 $16 1... e5 $6 $17 2. Nf3 $18 2... Nc6 $19 3. Bb5 $14 3... a6 $15 4. Ba4 $146 4... b5 $10 5. Bb3 $13 *",
	"1. e4 d5 2. Bb5+= c6+= 3. Bxc6++- *":                                "1. e4 d5 2. Bb5+ $10 2... c6 $14 3. Bxc6+ $18 *",
	"1. e4→ e5 → 2. d4‼ (D) ed4: ⇆ *":                                    "1. e4 $40 1... e5 $41 2. d4 $3 $201 2... exd4 $133 *",
	"1. e4 (⌓1. d4) (1. ≤c4 ∆ c5) e5 *":                                  "1. e4 (1. d4 $142) (1. c4 $143 1... c5 $140) 1... e5 *",
	"$10 1. e4 ($14 1. d4) ($142 1. c4) *":                               "{$10} 1. e4 ({$14} 1. d4) (1. c4 $142) *",
	"1.e4 [1.d4 d5] 1...e5 resigns 1-0":                                  "1. e4 (1. d4 d5) 1... e5 {resigns} 1-0",
	mayCastle + " 4. 0-0± O-O-+ *":                                       mayCastle + " 4. O-O $16 4... O-O $19 *",
	pawnUp + "1. e8=Q+- Kb3 *":                                           "1. e8=Q $18 1... Kb3 *",
	"1. e4 <> 2. d4 0000 *":                                              "1. e4 -- 2. d4 -- *",
	"1. e4xyz *":                                                         `game 1: bad move "e4xyz"`,

	"1. e4⌖ e5 ⇈ [#] 2. d4 +=/± $0 *": "1. e4 {⌖} 1... e5 {⇈ [#]} 2. d4 $14 $16 $0 *",

	// Glyphs in letters, and in ChessBase's font.
	"1. e4 forced e5 zz 2. d4ZZ ed [] 3. c3 oo dc =/oo 4. Bc4 BB *": "1. e4 $7 1... e5 $23 2. d4 $22 2... exd4 $7 3. c3 $13 3... dxc3 $45 4. Bc4 $151 *",
	"1. e4\x83 e5\xf7 2. d4™ *":                                     "1. e4 $36 1... e5 $13 2. d4 $7 *",
	mayCastle + " 4. oo oo *":                                       mayCastle + " 4. O-O O-O *",
	"1. e4 oo (1. d4) *":                                            "1. e4 $13 (1. d4) *",
	"1. oo *":                                                       `game 1: bad move "oo"`,

	// Long moves with spaces.
	"1. e2 - e4 d7 – d5 2. e4 x d5! Qd8 : d5 3. Ng1- f3 (3. Nb1 -c3) *": "1. e4 d5 2. exd5 $1 2... Qxd5 3. Nf3 (3. Nc3) *",
	"1. e2 - e5 *": `game 1: bad move "e2-e5"`,

	// Comments stay on their side of a variation.
	"1. e4 {a} (1. d4) {b} (1. c4) {c} {d} e5 (1... c5) {e} *": "1. e4 {a} (1. d4) {b} (1. c4) {c d} 1... e5 (1... c5) {e} *",
	"1. e4 (1. d4) (1. c4) {a} *":                              "1. e4 (1. d4) (1. c4) {a} *",

	// Results.
	"+ - -\n\n- - +\n\n1. e4 1-0ff":                     "1-0 was +-- | 0-1 was --+ | 1. e4 1-0 was 1-0FF",
	"[Result \"0-0\"] " + mayCastle + " 4. 0 - 0 0 - 0": mayCastle + " 4. O-O * was 0-0",
	"1. e4 1-0\n1-0" + next:                             "1. e4 1-0 | 1. d4 *",
	"1. e4 1 - 0 1. d4 0 : 1 1. c4 0.5-0.5 1. b4 0,5 – 0,5 1. a4 ½ - ½ 1. h4 1/2 - 1/2.": "1. e4 1-0 | 1. d4 0-1 | 1. c4 1/2-1/2 | 1. b4 1/2-1/2 | 1. a4 1/2-1/2 | 1. h4 1/2-1/2",
	"1. e4 1-0 (forfeit)\n1. d4 0-1 ff\n":                                                "1. e4 {(forfeit)} 1-0 | 1. d4 {ff} 0-1",
	"[Result \"+/-\"]\n\n+/-" + next:                                                     "1-0 was +/- | 1. d4 *",
	"[Result \"--+\"]\n\n--+" + next:                                                     "0-1 was --+ | 1. d4 *",
	"[Result \"-:+\"]\n\n-:+" + next:                                                     "0-1 was -:+ | 1. d4 *",
	"[Result \"-/-\"]\n\n-/-" + next:                                                     "* was -/- | 1. d4 *",
	"[Result \"1F-0F\"]\n\n1F-0F" + next:                                                 "1-0 was 1F-0F | 1. d4 *",
	"[Result \"1-0 ff\"]\n\n1-0" + next:                                                  "1-0 was 1-0 ff | 1. d4 *",
	"[White \"a\"]\n\n1-0 ff" + next:                                                     "{ff} 1-0 | 1. d4 *",
	"[White \"a\"]\n\n1. e4\n\n0-1 (did not show)" + next:                                "1. e4 {(did not show)} 0-1 | 1. d4 *",
	"[Result \"½-0\"]\n\n1. e4 ½-0":                                                      "1. e4 * was ½-0",
	"[Result \"0-0\"] " + mayCastle + " 0-0 {absent}":                                    mayCastle + " {absent} * was 0-0",
	"[Result \"0-0\"] " + mayCastle + " 4. 0-0 0-0":                                      mayCastle + " 4. O-O * was 0-0",
	"[Result \"0-0\"] " + mayCastle + " 4. 0-0":                                          mayCastle + " 4. O-O * was 0-0",
	"[Result \"*\"] " + mayCastle + " 0-0":                                               mayCastle + " 4. O-O *",
	"[Result \"1-0\"] 1. e4 +/-":                                                         "1. e4 $16 1-0",
	"[Result \"1-0\"] 1. e4 0-1":                                                         `1. e4 0-1 was 1-0 <line 1: result-conflict: "1-0" read as 0-1>`,
	"[Result \"1-0\"] 1. f3 e5 2. g4 Qh4 1-0":                                            `1. f3 e5 2. g4 Qh4# 0-1 was 1-0 <line 1: result-conflict: "1-0" read as 0-1>`,
	"1. e4 (1. d4 1-0) *":                                                                "1. e4 (1. d4 {1-0}) *",

	// What surrounds games.
	"[pgn]1. e4 e5[/pgn]\nThen:\n[pgn]1. d4 d5[/pgn]":                                            `1. e4 e5 * | 1. d4 d5 * <line 2: skipped-text: "Then:">`,
	"[pgn height=500][Event \"a\"]1. e4 *[/pgn]\n[PGN]1. d4 *[/PGN]":                             "1. e4 * | 1. d4 *",
	"<p>[Event &quot;a&quot;]<br>[Site \"b\"]<br /><br />1.&nbsp;e4<BR>e5 &frac12;-&frac12;</p>": "1. e4 e5 1/2-1/2",
	"```pgn\n1. e4 e5\n```\n":                    "1. e4 e5 *",
	"> [Event \"a\"]\n>\n> 1. e4\n> e5 *":        "1. e4 e5 *",
	"Open (A)\n=====\n\n1. Round" + next:         `1. d4 * <line 1: skipped-text: "Open (A)">`,
	"*****\n(1) A - B 1-0\n2024" + next:          `1. d4 * <line 1: skipped-text: "*****">`,
	"Sicilian 1. e4 c5" + next:                   `1. d4 * <line 1: skipped-text: "Sicilian 1. e4 c5">`,
	"Game 1: 1. e4 c5 *":                         `1. e4 c5 * <line 1: skipped-text: "Game 1:">`,
	"1. e4 e5\n\nRound 2" + next + "\n\nThe end": `1. e4 e5 * | 1. d4 * <line 3: skipped-text: "Round 2"> | <line 9: skipped-text: "The end">`,
	"[Event \"a\"]\n\nRuy Lopez\n\n1. e4 *":      `1. e4 * <line 3: skipped-text: "Ruy Lopez">`,
	"1. e4 e5\n\nA good start.\n\n2. Nf3 *":      `game 1: unexpected text "A good start."`,
	"1. c4 *\n\n1. Zz9 *\n\n1. Oopsie e5 *":      `1. c4 * | game 2: bad move "Zz9" | game 3: bad move "Oopsie"`,
	"hello world":                                `game 1: bad move "hello"`,
	"% note\n1. e4 *":                            `1. e4 * <line 1: skipped-text: "% note">`,

	// Comments and tags.
	"1. e4 {a {b} c {d} e} e5 *":                            `1. e4 {a (b) c (d) e} 1... e5 * <line 1: braces-in-comment: "a {b} c {d} e">`,
	"1. e4 {a { b} e5 {c {d} e} *":                          `1. e4 {a ( b} 1... e5 {c (d) e} * <line 1: braces-in-comment: "a { b">`,
	`1. e4 {\{a\} b \} c} e5 {C:\} *`:                       `1. e4 {(a) b ) c} 1... e5 {C:\} * <line 1: braces-in-comment: "{a} b } c">`,
	"; a\n{b}" + next + "\n{c}\n\n{d}" + next + "\n\n{e}\n": "{a b} 1. d4 {c} * | {d} 1. d4 {e} *",
	"{alone}":                          `<line 1: skipped-text: "alone">`,
	"[A \"a\"]\n[A \"b\"]\n*":          `* <line 2: repeated-tag: "A">`,
	`[Variant "Normal Chess"] 1. e4 *`: "1. e4 *",
	`[Variant "Fischerandom"][FEN "6k1/8/8/8/8/8/8/1RK4R w Q - 0 1"] 1. O-O-O *`: "1. O-O-O *",
}

func TestRealWorld(t *testing.T) {
	for input, want := range realWorld {
		if got := digest(t, pgn.NewReader(strings.NewReader(input))); got != want {
			t.Errorf("%q\n got %s\nwant %s", input, got, want)
		}
	}
}

func TestSetLettersSettlesOnlyWhatIsOpen(t *testing.T) {
	r := pgn.NewReader(strings.NewReader("1. Nf3 Nf6 2. Rg1 * " + kingOrNot))
	r.SetLetters(pgn.French)
	if got := digest(t, r); got != "1. Nf3 Nf6 2. Rg1 * | 1. Ke1 *" {
		t.Error(got)
	}
}

func encode(tb testing.TB, e encoding.Encoding, text string) string {
	tb.Helper()
	data, err := e.NewEncoder().String(text)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestCodePages(t *testing.T) {
	for _, c := range []struct {
		file             encoding.Encoding
		told, text, want string
	}{
		{charmap.Windows1252, "auto", "{déjà vu, à Zürich : l’« été »} *", "{déjà vu, à Zürich : l’« été »} *"},
		{charmap.Windows1251, "auto", "{ход} *\n\n{и} *", `{ход} * <line 1: guessed-encoding: "ход" read as windows-1251> | {и} *`},
		{charmap.Windows1250, "auto", "{Mały} *", `{Ma³y} * <line 1: guessed-encoding: "Ma³y" read as windows-1252>`},
		{charmap.Windows1250, "cp1250", "{Mały} *", "{Mały} *"},
		{charmap.KOI8R, "KOI8-R", "{ход} *", "{ход} *"},
		{charmap.Windows1252, "utf8", "{é} *", "{\ufffd} * <line 1: guessed-encoding: \"\ufffd\" read as utf-8>"},
	} {
		r := pgn.NewReader(strings.NewReader(encode(t, c.file, c.text)))
		told, err := pgn.ParseEncoding(c.told)
		if r.SetEncoding(told); err != nil {
			t.Fatal(err)
		}
		if got := digest(t, r); got != c.want {
			t.Errorf("%s as %s\n got %s\nwant %s", c.text, c.told, got, c.want)
		}
	}
}

func TestExportKeepsRepeatedTags(t *testing.T) {
	games := readAll(t, []byte("[Event \"a\"]\n[Event \"b\"]\n[Note \"c\"]\n[Note \"d\"]\n[Note \"d\"]\n*"))
	text := export(t, games[0])
	if len(games) != 1 || !strings.HasPrefix(text, "[Event \"a\"]\n[Event \"b\"]\n") || !strings.HasSuffix(text, "\"*\"]\n[Note \"c\"]\n[Note \"d\"]\n\n*\n\n") {
		t.Error(len(games), text)
	}
}

func TestChess960BothWays(t *testing.T) {
	for _, n := range []int{0, 517, 959} {
		start, _ := chess.Chess960Start(n)
		text := export(t, &pgn.Game{Start: start, Tags: []pgn.Tag{{Name: "Variant", Value: "Standard"}}})
		if g := readAll(t, []byte(text))[0]; g.Start != start || g.Tag("Variant") != "Chess960" || strings.Contains(text, "Standard") {
			t.Error(text)
		}
	}
}

func TestWhatIsWrittenAtALimitCanBeRead(t *testing.T) {
	if testing.Short() {
		t.Skip("reads 4 MiB")
	}
	var tags strings.Builder
	for i := range pgn.MaxTags {
		fmt.Fprintf(&tags, "[A%d \"\"]\n", i)
	}
	for name, game := range map[string]string{
		"tags":    tags.String(),
		"quotes":  `[A "` + strings.Repeat(`"`, pgn.MaxTagSize-6) + `"]`,
		"accents": `[A "` + strings.Repeat("\xe9", pgn.MaxTagSize/2-3) + `"]`,
		"text":    "e4 {" + strings.Repeat(`[Event "x"] `, pgn.MaxText/12) + "abcd}",
	} {
		text := export(t, readAll(t, []byte(game))[0])
		if back := readAll(t, []byte(text)); len(back) != 1 || export(t, back[0]) != text {
			t.Error(name, "came back changed")
		}
	}
	_, err := pgn.NewReader(strings.NewReader(`[A "` + strings.Repeat("\xe9", pgn.MaxTagSize/2) + `"]`)).Read()
	if e, ok := errors.AsType[*pgn.Error](err); !ok || e.Problem != pgn.TagTooLong {
		t.Errorf("a tag that cannot be written is read: %v", err)
	}
}

package console

import (
	"context"
	"errors"
	"io"
	"os"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode"

	"example.com/game/cmd/game/internal/text"
)

func Example() {
	c := New(context.Background(), strings.NewReader("Défenseur\r\n"), os.Stdout, os.Stderr, Options{})
	line, _ := c.Ask(text.Literal("?"))
	c.Say(text.Literal(line.Folded()))
	_ = c.Flush()
	// Output:
	// ?
	// defenseur
}

func piped(ctx context.Context, in io.Reader) *Console {
	return New(ctx, in, io.Discard, io.Discard, Options{})
}

func TestLinesFromAPipe(t *testing.T) {
	longest := strings.Repeat("é", maxLineBytes/2)
	c := piped(t.Context(), strings.NewReader("\ufeff a \r\n\n"+longest+"\r\n"+longest+"x\n\x00\xff\x1b[A\nlast"))
	for _, want := range []Line{"a", "", Line(longest), "refused", "���[A", "last"} {
		got, err := c.Ask(text.Literal("Votre choix : "))
		if _, refused := errors.AsType[text.Message](err); refused {
			got, err = "refused", nil
		}
		if got != want || err != nil {
			t.Errorf("got %.20q, %v, want %.20q", got, err, want)
		}
	}
	for range 2 {
		if _, err := c.Ask(text.Literal("Votre choix : ")); !errors.Is(err, ErrEndOfInput) {
			t.Errorf("at the end: %v", err)
		}
	}
}

type endlessLine struct{}

func (endlessLine) Read(p []byte) (int, error) {
	clear(p)
	return len(p), nil
}

func TestAHugeLineIsNotHeldInMemory(t *testing.T) {
	c := piped(t.Context(), io.MultiReader(io.LimitReader(endlessLine{}, 100<<20), strings.NewReader("\nnext\n")))
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := c.Ask(text.Literal("Votre choix : "))
	runtime.ReadMemStats(&after)
	if allocated := after.TotalAlloc - before.TotalAlloc; err == nil || allocated > 1<<20 {
		t.Errorf("error %v, %d bytes allocated", err, allocated)
	}
	if line, _ := c.Ask(text.Literal("Votre choix : ")); line != "next" {
		t.Errorf("the next line is %.20q", line)
	}
}

func TestABlockedReadEndsWithTheContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	in, silent := io.Pipe()
	go func() {
		_, _ = silent.Write([]byte("no line end")) // returns once Ask is reading
		cancel()
	}()
	if _, err := piped(ctx, in).Ask(text.Literal("Votre choix : ")); !errors.Is(err, ErrInterrupted) {
		t.Errorf("got %v", err)
	}
}

func editorKeys(typed io.Reader) (keys string) {
	for r := (keyReader{in: typed}); ; {
		key, err := r.next()
		if err != nil {
			return keys
		}
		keys += forEditor(key)
	}
}

func TestKeysForTheEditor(t *testing.T) {
	for typed, want := range map[string]string{
		"é1\r\n2\n":                         "é1\r2\r",
		"\x1b12\r":                          "12\r",
		"a\x1b":                             "a",
		"\x1bOA":                            "\x1b[A",
		"\x1b[1;5D":                         "\x1b[1;3D",
		"\x1b[15~ab":                        "ab",
		"\x1b[200~a":                        "a",
		"１Ａ　\u202eb":                        "1A b",
		"\x1b[\x03":                         ctrlC,
		"\x1b[[Aa\x1bOPb\x1b[23$c\x1b[11^d": "abcd",     // function keys
		"\x1bxa\x1béb\x1b\x1b[D":            "ab\x1b[D", // with Alt
		"\u009b\xff":                        "??",
	} {
		if got := editorKeys(strings.NewReader(typed)); got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

func TestASequenceSplitOverReadsTypesNoLetter(t *testing.T) {
	for reads, want := range map[string]string{
		"\x1b|[Da": "\x1b[Da", "\x1b[|Da": "\x1b[Da", "\x1b|[|1;|5D": "\x1b[1;3D", "\x1b|OP|a": "a", "\x1bO|Pa": "a",
		"\x1b|Oui": "Oui", "\x1b|a[": "a[", "\x1b[|\r": "\r",
	} {
		var chunks []io.Reader
		for chunk := range strings.SplitSeq(reads, "|") {
			chunks = append(chunks, strings.NewReader(chunk))
		}
		if got := editorKeys(io.MultiReader(chunks...)); got != want {
			t.Errorf("%q gave %q, want %q", reads, got, want)
		}
	}
}

func TestWrap(t *testing.T) {
	for line, want := range map[string]string{
		"un deux trois quatre cinq":            "un deux trois quatre\ncinq",
		"1. un deux trois quatre":              "1. un deux trois\n   quatre",
		"un deux trois quatre : « cinq six »":  "un deux trois\nquatre : « cinq\nsix »",
		" ab  un deux trois quatre":            " ab  un deux trois\n     quatre",
		"\x1b[1mun deux\x1b[0m trois quatre x": "\x1b[1mun deux\x1b[0m trois quatre\nx",
	} {
		if got := wrap(line, 20); got != want {
			t.Errorf("%q wraps to %q, want %q", line, got, want)
		}
	}
}

func FuzzInput(f *testing.F) {
	f.Add("a\x1b[1;5D\xc3\r\n«  b : \x9b", 5)
	f.Fuzz(func(t *testing.T, typed string, width int) {
		editorKeys(strings.NewReader(typed))
		line, _ := piped(t.Context(), strings.NewReader(typed)).Ask(text.Literal("Votre choix : "))
		if strings.ContainsFunc(line.Raw()+line.Text()+line.Folded(), unicode.IsControl) {
			t.Errorf("%q keeps a control character", line)
		}
		words := func(s string) string { return strings.Join(strings.Fields(s), " ") }
		if wrapped := wrap(line.Raw(), max(width, 1)); words(wrapped) != words(line.Raw()) {
			t.Errorf("%q wraps to %q", line, wrapped)
		}
	})
}

func TestOldTerminalsGetTheCharactersTheyHave(t *testing.T) {
	const line = "« Été » ●○ · █…"
	for _, c := range [][3]string{
		{"xterm", "C", line}, {"vte-256color", "", line}, {"dumb", "C", line},
		{"linux", "fr_FR.UTF-8", "« Été » *o · █..."},
		{"linux", "C", `" Été " *o - #...`},
		{"vt100", "fr_FR.ISO-8859-1", `" Ete " *o - #...`},
	} {
		environment := map[string]string{"TERM": c[0], "LANG": c[1]}
		if got := detectDisplay(func(name string) string { return environment[name] }).spell(line); got != c[2] {
			t.Errorf("TERM=%s LANG=%s: %s", c[0], c[1], got)
		}
	}
}

func TestAPipeIsNeitherPagedNorTimed(t *testing.T) {
	var out strings.Builder
	c := New(t.Context(), strings.NewReader("e4\n"), &out, io.Discard, Options{})
	c.Progress(text.Literal("working"))
	c.List(slices.Values(make([]text.Message, 100)))
	line, err := c.Read(Prompt{Text: text.Literal("?"), Live: func() text.Message { return text.Literal("0:01") }, Deadline: time.Unix(1, 0)})
	if _ = c.Flush(); line != "e4" || err != nil || out.String() != strings.Repeat("\n", 100)+"?\n" {
		t.Errorf("read %q, %v, and printed %q", line, err, &out)
	}
}

func TestACountStaysWithItsLabel(t *testing.T) {
	if got := wrap("Il reste des tentatives : 8", 26); got != "Il reste des\ntentatives : 8" {
		t.Errorf("%q", got)
	}
}

// BenchmarkWrap shows that ten times the text takes ten times as long, on a pipe too.
func BenchmarkWrap(b *testing.B) {
	for _, words := range []int{300_000, 3_000_000} {
		line := strings.Repeat("mot ", words)
		b.Run(strconv.Itoa(words), func(b *testing.B) {
			for b.Loop() {
				wrap(line, unlimited)
			}
		})
	}
}

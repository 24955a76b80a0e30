package pgn

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// NAG is a Numeric Annotation Glyph, such as $2 for a mistake.
type NAG uint8

// The glyphs that judge a move.
const (
	Good        NAG = iota + 1 // !
	Mistake                    // ?
	Brilliant                  // !!
	Blunder                    // ??
	Interesting                // !?
	Dubious                    // ?!
)

// String returns the glyph as PGN writes it, such as "$2".
func (n NAG) String() string { return "$" + strconv.Itoa(int(n)) }

// Symbol returns the glyph as books print it, such as "?" or "±", or as
// [NAG.String] does if they have no sign for it.
func (n NAG) Symbol() string {
	for _, g := range &glyphs {
		if g.nag == n || g.sided && g.nag+1 == n {
			return g.symbol
		}
	}
	return n.String()
}

// leads reports whether books print the glyph before its move, as for "better is".
func (n NAG) leads() bool { return 140 <= n && n <= 145 }

// glyph is a symbol that books print.
type glyph struct {
	symbol string
	nag    NAG
	sided  bool // nag is for White, and the next one for Black
}

// glyphs lists the usual symbol of a NAG before its others. The numbers above 139
// are those of ChessBase and, for a diagram, Scid.
var glyphs = [...]glyph{
	{"!", 1, false}, {"?", 2, false}, {"!!", 3, false}, {"‼", 3, false}, {"??", 4, false}, {"⁇", 4, false},
	{"!?", 5, false}, {"⁉", 5, false}, {"?!", 6, false}, {"⁈", 6, false}, {"□", 7, false}, {"◻", 7, false},
	{"=", 10, false}, {"∞", 13, false}, {"~", 13, false}, {"≈", 13, false},
	{"⩲", 14, false}, {"+=", 14, false}, {"+/=", 14, false}, {"²", 14, false},
	{"⩱", 15, false}, {"=+", 15, false}, {"=/+", 15, false}, {"³", 15, false}, {"-/=", 15, false}, {"=/-", 15, false},
	{"±", 16, false}, {"+/-", 16, false}, {"∓", 17, false}, {"-/+", 17, false}, {"µ", 17, false},
	{"+-", 18, false}, {"-+", 19, false}, {"+--", 20, false}, {"--+", 21, false},
	{"⨀", 22, true}, {"⊙", 22, true}, {"ʘ", 22, true}, {"○", 26, true}, {"◯", 26, true}, {"⟳", 32, true}, {"↻", 32, true},
	{"↑", 36, true}, {"→", 40, true}, {"->", 40, true},
	{"=∞", 44, true}, {"=/∞", 44, true}, {"∞/=", 44, true}, {"∞=", 44, true}, {"⯹", 44, true}, {"=/~", 44, true}, {"~=", 44, true}, {"©", 44, true},
	{"⇆", 132, true}, {"⇄", 132, true}, {"<=>", 132, true}, {"⨁", 138, true}, {"⊕", 138, true},
	{"∆", 140, false}, {"Δ", 140, false}, {"△", 140, false}, {"∇", 141, false}, {"▽", 141, false},
	{"⌓", 142, false}, {"≥", 142, false}, {">=", 142, false}, {"¹", 142, false}, {"≤", 143, false}, {"<=", 143, false},
	{"RR", 145, false}, {"N", 146, false}, {"TN", 146, false}, {"D", 201, false},
	{"⇔", 239, false}, {"↔", 239, false}, {"⇗", 240, false}, {"↗", 240, false}, {"⊞", 241, false},
	{"⟫", 242, false}, {"≫", 242, false}, {"⟪", 243, false}, {"≪", 243, false}, {"✕", 244, false}, {"⊥", 245, false},

	// Databases that keep to ASCII, such as Scid, spell them in letters.
	{"forced", 7, false}, {"[]", 7, false}, {"oo", 13, false}, {"unclear", 13, false}, {"novelty", 146, false},
	{"ZZ", 22, false}, {"zz", 23, false}, {"Zz", 22, true}, {"Z", 22, true}, {"zugzwang", 22, true}, {"Zugzwang", 22, true},
	{"|^", 36, true}, {"+>", 40, false}, {"=/oo", 44, true}, {"oo/=", 44, true}, {"=oo", 44, true}, {"oo=", 44, true},
	{"ZT", 138, true}, {"zeitnot", 138, true}, {"Zeitnot", 138, true}, {`/\`, 140, false},
	{"BB", 151, false}, {"Bb", 153, false}, {"o^", 212, false}, {">>", 242, false}, {"_|_", 245, false},
	// ChessBase's font draws these characters of Windows-1252 as glyphs, as it does ², ³, µ, © and ¹.
	{"™", 7, false}, {"÷", 13, false}, {"‰", 32, true}, {"ƒ", 36, true}, {"‚", 40, true}, {"‹", 143, false},
}

// marks lists what follows a move and tells nothing that the board does not.
var marks = [...]string{"+", "#", "≠", ".", ":", "/", "e.p", "ep", "ch"}

// cutGlyph removes the longest glyph or else the mark that starts a text. For a
// mark, the glyph has no symbol; for a sign that is not in the list, no NAG.
func cutGlyph(text string) (g glyph, _ string, ok bool) {
	if digits, found := strings.CutPrefix(text, "$"); found {
		n, err := strconv.ParseUint(digits, 10, 8)
		return glyph{symbol: "$", nag: NAG(n)}, "", err == nil
	}
	if text == "+" || text == "#" {
		return g, "", true
	}
	for _, candidate := range &glyphs {
		if len(candidate.symbol) > len(g.symbol) && strings.HasPrefix(text, candidate.symbol) {
			g = candidate
		}
	}
	if g.symbol != "" {
		return g, text[len(g.symbol):], true
	}
	for _, mark := range &marks {
		if rest, found := strings.CutPrefix(text, mark); found {
			return g, rest, true
		}
	}
	r, size := utf8.DecodeRuneInString(text)
	return glyph{symbol: text[:size]}, text[size:], r > unicode.MaxLatin1 && r != utf8.RuneError && unicode.IsSymbol(r)
}

// areGlyphs reports whether a text holds nothing but glyphs and marks.
func areGlyphs(text string) bool {
	ok := true
	for ok && text != "" {
		_, text, ok = cutGlyph(text)
	}
	return ok
}

func leadsMove(symbol string) bool {
	g, _, ok := cutGlyph(symbol)
	return ok && g.nag.leads()
}

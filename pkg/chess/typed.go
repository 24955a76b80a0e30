package chess

import (
	"cmp"
	"errors"
	"strings"
	"unicode"

	"example.com/game/pkg/chess/internal/core"
)

// ParseMove reads a legal move as a person types it: all that
// [Position.ParseSAN] reads, and "E2 E4", figurines, "petit roque", "castle
// queenside", and the pairs (("A","5"),("B","6")), (("A5"),("B6")) and ((0,5),(1,6)).
//
// Case matters only where it must: the text is read as typed, then without
// regard to case. An error is a [*SyntaxError] or a [*MoveError]; the reasons
// [Ambiguous] and [PromotionNeeded] call for a question rather than a refusal.
func (p Position) ParseMove(text string, n Notation) (Move, error) {
	s := cmp.Or(castlingInWords(text), bareMove(fold(text)))
	var refusal *MoveError
	if pat, ok := p.parsePattern(s, n); ok {
		if p.fits(pat) {
			return p.resolve(pat)
		}
		refusal = p.refuse(pat)
	}
	var fitting []pattern
	for _, pat := range p.caselessPatterns(s, n) {
		if p.fits(pat) {
			fitting = append(fitting, pat)
		} else if why := p.refuse(pat); refusal == nil || !refusal.namesPiece() && why.namesPiece() {
			refusal = why
		}
	}
	switch {
	case len(fitting) == 1:
		return p.resolve(fitting[0])
	case len(fitting) > 1:
		a, b := fitting[0], fitting[1]
		return Move{}, p.ambiguity(append(a.moves(p.movers(a)), b.moves(p.movers(b))...))
	case refusal != nil:
		return Move{}, refusal
	}
	return Move{}, syntaxError(MoveForm, text)
}

// namesPiece reports whether the refusal is about a piece that moves that way.
func (e *MoveError) namesPiece() bool { return e.Move.From != NoSquare && e.Reason != WrongWay }

// castlingInWords returns the SAN of "petit roque", "castles long" and the like,
// or "" for any other text.
func castlingInWords(text string) (san string) {
	castles, short, long := false, false, false
	for _, word := range strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		switch word {
		case "roque", "roquer", "castle", "castles", "castling":
			castles = true
		case "petit", "short", "kingside", "king", "roi":
			short = true
		case "grand", "long", "queenside", "queen", "dame":
			long = true
		case "side", "côté", "cote", "le":
		default:
			return ""
		}
	}
	switch {
	case !castles || short == long:
		return ""
	case short:
		return "O-O"
	}
	return "O-O-O"
}

// withoutPunctuation removes the spaces and the punctuation of the pair forms.
func withoutPunctuation(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || strings.ContainsRune(`()[],"'>`, r) {
			return -1
		}
		return r
	}, text)
}

// bareMove rewrites the pair forms as two squares.
func bareMove(text string) string {
	s := withoutPunctuation(text)
	if len(s) == 4 && strings.Count(text, ",") == 3 && strings.Trim(s, "012345678") == "" {
		return string([]byte{s[0] - '0' + 'a', s[1], s[2] - '0' + 'a', s[3]})
	}
	return s
}

// caselessPatterns returns the readings of s with its first letter as a file,
// then as a piece.
func (p *Position) caselessPatterns(s string, n Notation) (patterns []pattern) {
	if s == "" {
		return nil
	}
	s = strings.ToLower(s)
	asFile, isFile := p.parsePattern(s, n)
	if isFile {
		patterns = append(patterns, asFile)
	}
	asPiece, isPiece := p.parsePattern(strings.ToUpper(s[:1])+s[1:], n)
	if !isPiece || isFile && asPiece == asFile {
		return patterns
	}
	// "D2D4" is two squares. It is a queen on rank 2 only as a last resort, and
	// only if her move needs that rank.
	if isFile && asFile.role == NoRole {
		anyRank := asPiece
		anyRank.from = core.Everywhere
		if p.fits(asFile) || !p.movers(anyRank).Several() {
			return patterns
		}
	}
	return append(patterns, asPiece)
}

// fits reports whether a legal move fits a pattern. An "x" that takes nothing
// does not: whoever typed it has misread the board.
func (p *Position) fits(pat pattern) bool {
	movers := p.movers(pat)
	if movers == 0 || pat.promotion != NoRole && !p.promotes(Square(movers.First()), pat.to) {
		return false
	}
	return !pat.capture || p.core().Captured(core.MakeMove(movers.First(), core.Square(pat.to), core.NoRole)) != core.NoRole
}

// refuse says why a pattern does not fit.
func (p *Position) refuse(pat pattern) *MoveError {
	m, err := p.resolve(pat)
	e, refused := errors.AsType[*MoveError](err)
	if refused && e.Reason != Ambiguous && e.Reason != PromotionNeeded {
		return e
	}
	if refused {
		m = pat.moves(p.movers(pat))[0]
	}
	if m.Promotion != NoRole && !p.promotes(m.From, m.To) {
		return p.explain(m)
	}
	return &MoveError{Reason: NothingToCapture, Move: m, Piece: p.PieceAt(m.From)}
}

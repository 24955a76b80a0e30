package pgn

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// usualPlies is room enough for most games.
const usualPlies = 96

// line is the main line or a variation, while it is read.
type line struct {
	moves         []Move
	before, after chess.Position  // around the last move
	comment       strings.Builder // since the last move
	depth         int
}

// settle gives the comments read since the last move to that move.
func (l *line) settle() {
	if l.comment.Len() > 0 && len(l.moves) > 0 {
		l.moves[len(l.moves)-1].Comment = l.comment.String()
		l.comment.Reset()
	}
}

func (r *Reader) readMovetext(g *Game) *Error {
	main := line{moves: make([]Move, 0, usualPlies), after: g.Start}
	err := r.readLine(&main)
	if err == nil && r.peek() == closeToken {
		err = r.fault(Unexpected).at(&main.after)
		err.Text = ")"
	}
	if err == nil && r.peek() == resultToken {
		g.Result = cmp.Or(r.lex.result, g.Result)
		for r.take(); r.lex.commentFollows() && r.peek() == commentToken; r.take() {
			_ = r.addComment(&main.comment) // the game is whole: only this comment is lost
		}
	}
	main.settle()
	if len(main.moves) > 0 {
		g.Moves = main.moves
		g.Comment, g.Moves[0].Before = join(g.Comment, g.Moves[0].Before), ""
	}
	g.Comment, g.End = join(g.Comment, main.comment.String()), main.after
	return err
}

func join(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " " + b
}

// readLine reads moves and annotations, and leaves the token that ends them.
func (r *Reader) readLine(l *line) *Error {
	for {
		var err *Error
		switch r.peek() {
		case numberToken:
			if r.restarts(l) {
				return nil
			}
		case wordToken:
			err = r.addWord(l)
		case commentToken:
			err = r.addComment(&l.comment)
		case openToken:
			if err := r.readVariation(l); err != nil {
				return err
			}
		case badToken:
			if r.atTag() && r.lex.afterGap {
				return nil
			}
			err = r.fault(r.lex.problem)
		default:
			return nil
		}
		if err != nil {
			return err.at(&l.after)
		}
		r.take()
	}
}

// restarts reports whether a move number opens a new game that has no tags,
// after one that has no result.
func (r *Reader) restarts(l *line) bool {
	return r.lex.afterGap && l.depth == 0 && len(l.moves) > 0 && l.after.Ply() > 1 && string(r.lex.text) == "1."
}

// readVariation reads from an opening parenthesis up to its closing one.
func (r *Reader) readVariation(parent *line) *Error {
	if len(parent.moves) == 0 {
		return (&Error{Problem: Unexpected, Line: r.lex.tokenLine, Text: "("}).at(&parent.after)
	}
	if parent.depth == MaxDepth {
		return r.fault(TooDeep).at(&parent.before)
	}
	opened := r.lex.tokenLine
	r.take()
	variation := line{after: parent.before, depth: parent.depth + 1}
	if err := r.readLine(&variation); err != nil {
		return err
	}
	if r.peek() == resultToken { // some programs close a variation with one
		r.take()
		r.over = r.peek() != closeToken
	}
	if r.peek() != closeToken {
		return (&Error{Problem: UnclosedVariation, Line: opened}).at(&parent.before)
	}
	variation.settle()
	if len(variation.moves) > 0 {
		last := &parent.moves[len(parent.moves)-1]
		last.Variations = append(last.Variations, variation.moves)
	} else if text := variation.comment.String(); text != "" {
		if parent.comment.Len() > 0 {
			parent.comment.WriteByte(' ')
		}
		parent.comment.WriteString(text)
	}
	return nil
}

// addWord reads a move with its marks, or a glyph.
func (r *Reader) addWord(l *line) *Error {
	word := r.lex.text
	if !isLetter(int(word[0])) && word[0] != '0' || len(word) == 1 {
		if nag, ok := parseGlyph(string(word)); ok {
			return r.addGlyph(l, nag)
		}
	}
	san := word
	for len(san) > 0 && (san[len(san)-1] == '!' || san[len(san)-1] == '?') {
		san = san[:len(san)-1]
	}
	switch string(san) {
	case "e.p.", "e.p", "ep", "e.p.+", "e.p.#", "+", "#":
		return nil
	}
	if err := r.addMove(l, san); err != nil {
		return err
	}
	if len(san) < len(word) {
		if nag, ok := parseGlyph(string(word[len(san):])); ok {
			return r.addGlyph(l, nag)
		}
	}
	return nil
}

func (r *Reader) addGlyph(l *line, nag NAG) *Error {
	if len(l.moves) > 0 {
		last := &l.moves[len(l.moves)-1]
		last.NAGs = append(last.NAGs, nag)
	}
	return r.spend(1)
}

func (r *Reader) addMove(l *line, san []byte) *Error {
	if r.moves++; r.moves > MaxMoves {
		return r.fault(TooManyMoves)
	}
	notation := r.notation()
	if r.english && r.french {
		return r.fault(MixedNotation)
	}
	var m chess.Move
	var err error
	switch string(san) {
	case "--", "Z0", "0000", "@@@@":
	default:
		m, err = l.after.ParseSAN(string(san), notation)
	}
	if l.before = l.after; err == nil && m == (chess.Move{}) {
		l.after, err = l.after.Pass()
	} else if err == nil { // ParseSAN has checked the move
		(*core.Position)(&l.after).Play(core.MakeMove(core.Square(m.From), core.Square(m.To), core.Role(m.Promotion)))
	}
	if err != nil {
		e := r.fault(BadMove)
		e.Err = err
		return e
	}
	l.settle()
	l.moves = append(l.moves, Move{Move: m})
	if l.comment.Len() > 0 {
		l.moves[0].Before = l.comment.String()
		l.comment.Reset()
	}
	return nil
}

// notation returns the letters that the game uses, as far as the current move.
// It is English, as the standard demands, unless a French letter comes first.
func (r *Reader) notation() chess.Notation {
	if !r.lex.figurine {
		switch r.lex.text[0] {
		case 'C', 'F', 'T', 'D':
			r.french = true
		case 'N', 'B', 'Q', 'K':
			r.english = true
		case 'R':
			r.english = r.english || !r.french
		}
	}
	if r.french {
		return chess.French
	}
	return chess.English
}

// parseGlyph reads "$14", or a symbol that books print for a glyph.
func parseGlyph(s string) (NAG, bool) {
	if digits, ok := strings.CutPrefix(s, "$"); ok {
		n, err := strconv.ParseUint(strings.Clone(digits), 10, 8)
		return NAG(n), err == nil
	}
	for _, glyph := range glyphs {
		if glyph.symbol == s {
			return glyph.nag, true
		}
	}
	return 0, false
}

var glyphs = [...]struct {
	symbol string
	nag    NAG
}{
	{"!", Good}, {"?", Mistake}, {"!!", Brilliant}, {"??", Blunder}, {"!?", Interesting}, {"?!", Dubious},
	{"□", 7}, {"=", 10}, {"∞", 13}, {"~", 13}, {"⩲", 14}, {"+=", 14}, {"+/=", 14}, {"⩱", 15}, {"=+", 15}, {"=/+", 15},
	{"±", 16}, {"+/-", 16}, {"∓", 17}, {"-/+", 17}, {"+-", 18}, {"-+", 19}, {"N", 146},
}

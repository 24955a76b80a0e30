package pgn

import (
	"errors"
	"slices"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
)

// player plays the tokens of a scanned game.
type player struct {
	*scanned
	words   string // scanned.text
	decoder *decoder
	letters Letters
	next    int // in tokens
}

// line is the main line or a variation, while it is played.
type line struct {
	moves         []Move
	before, after chess.Position // around the last move; before is for variations only
	comment       commentBuilder // since the last move
	opening       []NAG          // before the first move, and not about it
	leading       []NAG          // for the next move
	depth         int
}

// play plays the scanned game into g, and returns how far it got.
func (r *Reader) play(g *Game, letters Letters) (progress int, err *Error) {
	p := player{scanned: &r.game, words: r.words, decoder: &r.decoder, letters: letters}
	main := line{moves: make([]Move, 0, min(p.used.moves, len(p.tokens))), after: g.Start}
	if err := p.playLine(&main); err != nil {
		return p.next, err
	}
	main.finish()
	if g.End, g.Comment = main.after, main.comment.String(); len(main.moves) > 0 {
		g.Moves = main.moves
		g.Comment, g.Moves[0].Before = g.Moves[0].Before, ""
	}
	return p.next + 1, nil
}

// playLine plays moves and annotations, up to a closing parenthesis or the end.
func (p *player) playLine(l *line) *Error {
	for ; p.next < len(p.tokens); p.next++ {
		switch t := &p.tokens[p.next]; {
		case t.kind == closeToken:
			return nil
		case t.kind == openToken:
			if err := p.playVariation(l); err != nil {
				return err
			}
		case t.kind == commentToken:
			l.addComment(p.decoder.decode(p.words[t.start:t.end]))
		// After a number, N or D is a piece that has lost its square.
		case t.kind == glyphToken && (!t.numbered || languagesOf[p.words[t.start]] == 0):
			l.addGlyphs(p.words[t.start:t.end])
		default:
			if err := p.playMove(l, t); err != nil && p.spellsInfinity(l, t) {
				l.addGlyphs("oo")
			} else if err != nil {
				return (&Error{Problem: BadMove, Line: p.line + int(t.line), Text: p.words[t.start:t.end], Err: err}).at(&l.after)
			}
		}
	}
	if p.err != nil {
		stopped := *p.err
		return stopped.at(&l.after)
	}
	return nil
}

// playVariation plays from an opening parenthesis up to its closing one.
func (p *player) playVariation(parent *line) *Error {
	opened := p.line + int(p.tokens[p.next].line)
	if parent.depth == MaxDepth {
		return (&Error{Problem: TooDeep, Line: opened}).at(&parent.before)
	}
	if len(parent.moves) == 0 {
		return (&Error{Problem: Unexpected, Line: opened, Text: "("}).at(&parent.after)
	}
	p.next++
	variation := line{after: parent.before, depth: parent.depth + 1}
	if err := p.playLine(&variation); err != nil {
		return err
	}
	if p.next == len(p.tokens) {
		return (&Error{Problem: UnclosedVariation, Line: opened}).at(&parent.before)
	}
	last := &parent.moves[len(parent.moves)-1]
	if len(variation.moves) == 0 { // "(!)" or "(D)"
		last.NAGs = append(append(last.NAGs, variation.opening...), variation.leading...)
		parent.addComment(variation.comment.String())
		return nil
	}
	variation.finish()
	last.Variations = append(last.Variations, variation.moves)
	return nil
}

// spellsInfinity reports whether a word is "oo" where that cannot be castling.
func (p *player) spellsInfinity(l *line, t *token) bool {
	if p.words[t.start:t.end] != "oo" || t.numbered || len(l.moves) == 0 {
		return false
	}
	_, err := l.after.ParseSAN("O-O", chess.English)
	return err != nil
}

func (p *player) playMove(l *line, t *token) error {
	word := p.words[t.start:t.end]
	move, marks := word[:t.moveEnd], word[t.moveEnd:]
	if t.kind != moveToken || marks != "" && !areGlyphs(marks) {
		return &chess.SyntaxError{Text: word, Want: chess.MoveForm}
	}
	san := move
	if t.figurine {
		san = translate(move, English)
	} else if p.letters != English || !isRank(move[len(move)-1]) {
		san = translate(move, p.letters)
	}
	if p.variations > 0 && !p.spellsInfinity(l, t) {
		l.before = l.after
	}
	m, err := l.after.ParseSAN(san, chess.English)
	if err == nil { // ParseSAN has checked the move
		(*core.Position)(&l.after).Play(core.MakeMove(core.Square(m.From), core.Square(m.To), core.Role(m.Promotion)))
	} else if m, l.after, err = playOddMove(l.after, move, err); err != nil {
		return err
	}
	if l.addMove(m); marks == "" {
		return nil
	}
	// In "Bb5+=" the + is the check, if there is one.
	if marks[0] == '+' && l.after.InCheck() && areGlyphs(marks[1:]) {
		marks = marks[1:]
	}
	l.addGlyphs(marks)
	return nil
}

// playOddMove plays a move that ParseSAN has refused, if it is a null move or a
// pawn's capture that names no rank.
func playOddMove(p chess.Position, move string, refusal error) (chess.Move, chess.Position, error) {
	var found []chess.Move
	switch {
	case isNullMove(move):
		found = []chess.Move{{}}
	case isShortCapture(move):
		for rank := '1'; rank <= '8'; rank++ {
			if m, err := p.ParseSAN(move+string(rank), chess.English); err == nil {
				found = append(found, m)
			}
		}
	}
	if len(found) != 1 {
		if syntax, ok := errors.AsType[*chess.SyntaxError](refusal); ok {
			syntax.Text = move // as the file has it
		}
		return chess.Move{}, p, refusal
	}
	next, err := play(p, found[0])
	return found[0], next, err
}

func (l *line) addMove(m chess.Move) {
	n := len(l.moves)
	if n > 0 && l.comment.Len() > 0 {
		l.settleComment()
	}
	l.moves = slices.Grow(l.moves, 1)[:n+1] // it is zero already
	added := &l.moves[n]
	if added.Move = m; l.leading != nil {
		added.NAGs, l.leading = l.leading, nil
	}
	if n == 0 {
		l.spellOpeningGlyphs()
		added.Before = l.comment.take()
	}
}

// spellOpeningGlyphs puts the glyphs that have no move to follow in the comment.
func (l *line) spellOpeningGlyphs() {
	for _, nag := range l.opening {
		l.addComment(nag.String())
	}
}

// settleComment gives the comments read since the last move to that move.
func (l *line) settleComment() {
	if l.comment.Len() > 0 {
		l.moves[len(l.moves)-1].Comment = l.comment.take()
	}
}

// finish places what was waiting for another move.
func (l *line) finish() {
	if len(l.moves) == 0 {
		l.opening = append(l.opening, l.leading...)
		l.spellOpeningGlyphs()
		return
	}
	last := &l.moves[len(l.moves)-1]
	last.NAGs = append(last.NAGs, l.leading...)
	l.settleComment()
}

// addComment joins a comment to the earlier ones of the last move.
func (l *line) addComment(text string) {
	variations := 0
	if len(l.moves) > 0 {
		variations = len(l.moves[len(l.moves)-1].Variations)
	}
	l.comment.add(text, variations)
}

func (l *line) addGlyphs(text string) {
	for text != "" {
		var g glyph
		g, text, _ = cutGlyph(text)
		if g.sided && l.after.Turn() == chess.White && len(l.moves) > 0 {
			g.nag++
		}
		switch {
		case g.nag == 0 && g.symbol != "$":
			l.addComment(g.symbol)
		case g.nag.leads() && (g.symbol != "$" || len(l.moves) == 0):
			l.leading = append(l.leading, g.nag)
		case len(l.moves) == 0:
			l.opening = append(l.opening, g.nag)
		default:
			last := &l.moves[len(l.moves)-1]
			last.NAGs = append(last.NAGs, g.nag)
		}
	}
}

package chess

import (
	"slices"

	"example.com/game/pkg/chess/internal/core"
)

// ParseSpokenMove reads a legal move as a beginner says it, in French or in
// English: "cavalier f3", "pion en e4", "dame prend d5", "tour de a1 à d1",
// "knight to f3", "bishop takes knight", "pawn e8 queen", "roque". With no piece
// named, as in "take d5", any piece may be meant.
//
// It reads words, not notation: try [Position.ParseMove] first. An error is a
// [*SyntaxError] or a [*MoveError]; the reasons [Ambiguous] and [PromotionNeeded]
// call for a question rather than a refusal.
func (p Position) ParseSpokenMove(text string) (Move, error) {
	return p.Sandbox().ParseSpokenMove(text)
}

// ParseSpokenMove reads a legal move as [Position.ParseSpokenMove] does.
func (s Sandbox) ParseSpokenMove(text string) (Move, error) {
	words := spokenWords(text)
	if isCastlingOnly(words) {
		return s.p.eitherCastle()
	}
	said, ok := parseSentence(words)
	if m, meant := s.p.enPassantMeant(words, said, ok); meant {
		return m, nil
	}
	if !ok {
		return Move{}, syntaxError(MoveForm, text)
	}
	pat := s.p.patternOf(said)
	if pat.to == NoSquare {
		return s.p.captureOf(said.victim, pat)
	}
	if !s.p.fits(pat) {
		return Move{}, s.p.refuseSpoken(pat)
	}
	// Whoever names a piece that is not there has misread the board.
	if m := pat.moves(s.p.movers(pat))[0]; said.victim != NoRole && s.p.victimOf(m) != said.victim {
		return Move{}, &MoveError{Reason: NoSuchCapture, Move: Move{From: NoSquare, To: pat.to}, Piece: Piece{said.victim, s.Turn().Other()}}
	}
	return s.p.resolve(pat)
}

// patternOf leaves the destination at NoSquare if the sentence names only a victim.
func (p *Position) patternOf(said sentence) pattern {
	pat := pattern{from: core.Everywhere, to: NoSquare, role: said.role, promotion: said.promotion, capture: said.capture}
	if said.file != "" {
		pat.from = fileSet(int(said.file[0] - 'a'))
	}
	if len(said.squares) == 2 || said.originOnly {
		pat.from = core.Square(said.squares[0]).Bit()
	}
	if len(said.squares) > 0 && !said.originOnly {
		pat.to = said.squares[len(said.squares)-1]
	}
	if king := p.King(p.Turn()); len(said.squares) == 1 && pat.role == King && pat.to != NoSquare && !pat.capture {
		if castle := p.respell(Move{From: king, To: pat.to}); p.IsCastling(castle) { // "roi g1"
			pat.from, pat.to = core.Square(king).Bit(), castle.To
		}
	}
	if len(said.squares) == 2 && (pat.role == NoRole || pat.role == King) {
		pat.to = p.respell(Move{From: said.squares[0], To: pat.to}).To
	}
	// Castling has to be asked for: with no piece named, the king only steps.
	if king := core.Square(p.King(p.Turn())); pat.role == NoRole && pat.from.Several() && pat.to != NoSquare &&
		p.IsCastling(Move{From: Square(king), To: pat.to}) {
		pat.from &^= king.Bit()
	}
	return pat
}

func (p *Position) victimOf(m Move) Role {
	return Role(p.core().Captured(Move{From: m.From, To: m.To}.pack()))
}

// refuseSpoken says why a pattern does not fit, even if it names no piece.
func (p *Position) refuseSpoken(pat pattern) *MoveError {
	// "pion e4" is about the pawn of that file, if there is one.
	if own := fileSet(pat.to.File()); pat.role == Pawn && !pat.capture && p.movers(pat) == 0 && p.named(pat)&own != 0 {
		pat.from &= own
	}
	if pat.role != NoRole || !pat.from.Several() || p.movers(pat) != 0 {
		return p.refuse(pat)
	}
	closest := &MoveError{Reason: Unreachable, Move: Move{From: NoSquare, To: pat.to}, Piece: Piece{Color: p.Turn()}}
	pieces := p.named(pat)
	for _, m := range pat.moves(pieces) {
		if why := p.explain(m); why.Reason == KingInCheck || !pieces.Several() {
			closest = why
		}
	}
	return closest
}

// captureOf returns the one capture of a kind of piece that fits a pattern.
func (p *Position) captureOf(victim Role, pat pattern) (Move, error) {
	refusal := &MoveError{Reason: NoSuchCapture, Move: Move{From: NoSquare, To: NoSquare}, Piece: Piece{victim, p.Turn().Other()}}
	var captures []Move
	for _, from := range squaresOf(p.named(pat)) {
		for _, to := range squaresOf(p.core().Reach(core.Square(from))) {
			m := Move{From: from, To: to}
			if p.victimOf(m) != victim {
				continue
			}
			if p.allows(m) {
				captures = append(captures, m)
			} else if why := p.explain(m); why.Reason == PromotionNeeded {
				captures = append(captures, m)
			} else {
				refusal = why
			}
		}
	}
	switch len(captures) {
	case 0:
		return Move{}, refusal
	case 1:
		pat.from, pat.to = core.Square(captures[0].From).Bit(), captures[0].To
		return p.resolve(pat)
	}
	return Move{}, p.ambiguity(captures)
}

// enPassantMeant returns the one capture en passant, if the words name it with no
// square, or aim a pawn at the pawn that it takes.
func (p *Position) enPassantMeant(words []string, said sentence, understood bool) (Move, bool) {
	captures := slices.DeleteFunc(p.Sandbox().LegalMoves(), func(m Move) bool {
		return p.victimOf(m) != Pawn || p.PieceAt(m.To).Role != NoRole
	})
	if len(captures) != 1 {
		return Move{}, false
	}
	m := captures[0]
	if !understood {
		return m, slices.Contains(words, "passant") && !slices.ContainsFunc(words, func(w string) bool { return squareNamed(w) != NoSquare })
	}
	victim := SquareAt(m.To.File(), m.From.Rank())
	return m, said.role == Pawn && said.capture && slices.Equal(said.squares, []Square{victim}) && !said.originOnly && !p.fits(p.patternOf(said))
}

// isCastlingOnly reports whether the words ask to castle and name no wing.
func isCastlingOnly(words []string) bool {
	words = slices.DeleteFunc(slices.Clone(words), isFiller)
	return len(words) == 1 && slices.Contains([]string{"roque", "roquer", "castle", "castles", "castling"}, words[0])
}

// eitherCastle returns the one castle that is legal.
func (p *Position) eitherCastle() (Move, error) {
	short, shortErr := p.ParseSAN("O-O", English)
	long, longErr := p.ParseSAN("O-O-O", English)
	_, shortRight := p.castleOn(true)
	switch {
	case shortErr == nil && longErr == nil:
		return Move{}, p.ambiguity([]Move{short, long})
	case longErr == nil || !shortRight:
		return long, longErr
	}
	return short, shortErr
}

package pgn

import "slices"

// scanEnding reads a token that may end the moves, and reports whether it does.
func (r *Reader) scanEnding(depth, plies int) bool {
	switch r.peek() {
	case resultToken:
		return r.scanResult(depth)
	case proseToken:
		if !r.scanProse(plies) {
			return false
		}
	case badToken:
		if !r.atTag() || !r.lex.afterGap {
			r.fail(r.lex.problem)
			r.take()
			return false
		}
	default:
	}
	r.findLastResult()
	return true
}

func (r *Reader) scanResult(depth int) (ends bool) {
	if depth > 0 { // some programs close a variation with one
		if string(r.lex.text) == "*" {
			r.take()
		} else {
			r.keepToken(commentToken, false)
		}
		return r.peek() != closeToken
	}
	result := string(r.lex.text)
	r.game.scores = append(r.game.scores, parseScore(result, r.lex.tokenLine))
	r.lex.skipEcho(result)
	r.take()
	if kind := r.lex.lineAhead(); kind == proseLine || kind == signsLine { // "1-0 (forfeit)"
		r.lex.skipSpace()
		r.lex.text = r.lex.text[:0]
		r.lex.readProse()
		r.keepToken(commentToken, false)
	}
	for r.lex.commentFollows() && r.peek() == commentToken {
		r.keepToken(commentToken, false)
	}
	return true
}

// scanProse reads a paragraph among the moves. It is the heading of the next game
// or the title of this one; anywhere else it could hide a move, and is an error.
func (r *Reader) scanProse(plies int) (ends bool) {
	var prose skipped
	r.skipProse(&prose)
	r.lex.betweenGames = false
	atStart := r.peek() == numberToken && string(r.lex.text) == "1."
	ends = r.atTag() || r.peek() == endToken
	switch {
	case plies > 0 && (ends || atStart):
		r.heading = prose
		return true
	case atStart:
		r.game.prose.note(prose.line, []byte(prose.text))
	case r.game.err == nil:
		r.game.err = &Error{Problem: Unexpected, Line: prose.line, Text: prose.text}
	}
	return ends
}

// findLastResult looks, in a game that stops with no result, for one that passed
// for a move or a glyph: 0-0, +/- or --. The Result tag must say the same, unless
// it is all that a game from the usual position holds.
func (r *Reader) findLastResult() {
	g := &r.game
	i := len(g.tokens) - 1
	for i >= 0 && g.tokens[i].kind == commentToken {
		i--
	}
	if i < 0 || g.tokens[i].numbered || g.err != nil {
		return
	}
	t := g.tokens[i]
	last := parseScore(string(g.text[t.start:t.end]), g.line+int(t.line))
	alone := !slices.ContainsFunc(g.tokens[:i], func(t token) bool { return t.kind != commentToken }) && tagIndex(g.tags, "FEN") < 0
	forfeit := !last.plain && last.result != Unfinished
	if alone && (forfeit || last.text == "0-0") ||
		slices.ContainsFunc(g.scores, func(tag score) bool { return spell(tag.text) == spell(last.text) && last.text != "?" }) {
		g.tokens, g.scores = slices.Delete(g.tokens, i, i+1), append(g.scores, last)
	}
}

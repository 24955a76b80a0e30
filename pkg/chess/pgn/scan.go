package pgn

import (
	"strings"
)

// A game is read in two steps. Scanning finds where it ends and keeps its tokens,
// without looking at a board. Playing checks the moves, once the whole game has
// shown its language and its encoding.

// scanned is a game whose moves have not been played.
type scanned struct {
	found      bool // or else the stream is at its end
	line       int
	span       Span
	tags       []Tag
	tagLines   []int
	scores     []score // from the tags, then from after the moves
	tokens     []token
	text       []byte // of the tokens, end to end
	variations int
	spelling   spelling
	used       usage
	prose      skipped
	err        *Error // no token is kept after it
	inTags     bool   // the error comes before the moves
}

// token is a move, a glyph, junk, a comment or a parenthesis.
type token struct {
	kind       kind
	numbered   bool // a move number comes just before it
	figurine   bool
	moveEnd    uint8
	line       int32 // from the game's first
	start, end int32 // in scanned.text
}

// peek returns the kind of the next token, which stays next until take.
func (r *Reader) peek() kind {
	if !r.pending {
		r.lex.next()
		r.pending = true
	}
	return r.lex.kind
}

// take makes the next token part of the game.
func (r *Reader) take() {
	if g := &r.game; g.line == 0 {
		g.line, g.span.Start = r.lex.tokenLine, r.lex.start
	}
	r.pending, r.game.span.End = false, r.lex.offset()
}

// fail stops the game at the current token, unless it has stopped already.
func (r *Reader) fail(problem Problem) {
	if r.game.err != nil {
		return
	}
	r.game.err = &Error{Problem: problem, Line: r.lex.tokenLine}
	if k := r.lex.kind; k != commentToken && k != tagToken && k != openToken {
		r.game.err.Text = string(r.lex.text[:min(len(r.lex.text), maxExcerpt)])
	}
}

// keepToken takes the current token, and keeps it as one of some kind.
func (r *Reader) keepToken(k kind, numbered bool) {
	g, l := &r.game, &r.lex
	r.take()
	switch k {
	case moveToken:
		g.used.moves++
		if g.err == nil && !l.figurine && !g.spelling.note(l.text[:l.moveEnd]) {
			r.fail(MixedNotation)
		}
	case commentToken:
		g.used.text += max(1, len(l.text))
	case glyphToken, junkToken:
		g.used.text++
	default:
	}
	if problem, over := g.used.exceeded(); over {
		r.fail(problem)
	}
	if g.err == nil {
		start := len(g.text)
		g.text = append(g.text, l.text...)
		g.tokens = append(g.tokens, token{k, numbered, l.figurine, uint8(l.moveEnd), int32(l.tokenLine - g.line), int32(start), int32(len(g.text))})
	}
}

// scan reads the next game into r.game.
func (r *Reader) scan() {
	g := &r.game
	*g = scanned{tags: g.tags[:0], tagLines: g.tagLines[:0], scores: g.scores[:0], tokens: g.tokens[:0], text: g.text[:0], prose: r.heading}
	if r.epd {
		r.scanEPD()
		return
	}
	r.heading, r.lex.betweenGames = skipped{}, true
	for r.scanPreamble() {
		r.lex.betweenGames = false
		r.scanTags()
		g.inTags = g.err != nil
		r.scanMoves()
		// A number on its own, such as that of a page, is not a game.
		if g.found = len(g.tags)+len(g.tokens)+len(g.scores) > 0 || g.err != nil; g.found {
			return
		}
		g.line, r.lex.betweenGames = 0, true
	}
}

// scanPreamble reads the headings and comments before a game, and reports whether
// there is one.
func (r *Reader) scanPreamble() bool {
	for {
		switch r.peek() {
		case commentToken:
			r.keepToken(commentToken, false)
		case proseToken:
			r.skipProse(&r.game.prose)
		default:
			return r.lex.kind != endToken
		}
	}
}

func (r *Reader) skipProse(first *skipped) {
	for ; r.peek() == proseToken; r.pending = false {
		first.note(r.lex.tokenLine, r.lex.text)
		r.lex.betweenGames = true
	}
}

// atTag reports whether a tag comes next, be it a bad one.
func (r *Reader) atTag() bool {
	return r.peek() == tagToken || r.lex.kind == badToken && (r.lex.problem == BadTag || r.lex.problem == TagTooLong)
}

func (r *Reader) scanTags() {
	for r.atTag() || r.peek() == commentToken {
		switch tag := r.lex.tag; {
		case r.lex.kind == commentToken:
			r.keepToken(commentToken, false)
			continue
		case r.lex.kind == badToken:
			r.fail(r.lex.problem)
		case r.startsNextGame(tag):
			return
		default:
			r.addTag(tag)
			r.take()
			r.scanPlainTags()
			continue
		}
		r.take()
	}
}

func (r *Reader) addTag(tag Tag) {
	g := &r.game
	if g.used.tags > MaxTags || g.used.text > MaxText {
		return
	}
	g.tags, g.tagLines = append(g.tags, tag), append(g.tagLines, r.lex.tokenLine)
	if g.used.addTag(tag); sameName(tag.Name, "Result") {
		g.scores = append(g.scores, parseScore(tag.Value, r.lex.tokenLine))
	}
	if problem, over := g.used.exceeded(); over {
		r.fail(problem)
	}
}

// startsNextGame reports whether a tag follows a game that has nothing but tags.
func (r *Reader) startsNextGame(tag Tag) bool {
	tags := r.game.tags
	newEvent := tag.Name == "Event" && len(tags) > 0 && tags[len(tags)-1].Name != "Event"
	return (r.lex.afterGap || newEvent) && tagIndex(tags, tag.Name) >= 0
}

// scanMoves reads up to the result, or to the next game.
func (r *Reader) scanMoves() {
	var depth, plies int
	for numbered := false; ; {
		k := r.peek()
		switch k {
		case numberToken:
			if depth == 0 && r.restarts(plies) {
				r.findLastResult()
				return
			}
			r.take()
		case moveToken, glyphToken, junkToken, commentToken:
			r.keepToken(k, numbered)
			moves := r.scanPlainMoves()
			if k == moveToken {
				moves++
			}
			if depth == 0 {
				plies += moves
			}
		case openToken:
			if depth, r.game.variations = depth+1, r.game.variations+1; r.game.variations > MaxMoves {
				r.fail(TooManyMoves)
			}
			r.keepToken(k, false)
		case closeToken:
			if depth == 0 && numbered && r.lex.text[0] == ')' { // as in "1) e4"
				r.take()
				continue
			}
			if depth == 0 {
				r.fail(Unexpected)
			}
			depth = max(0, depth-1)
			r.keepToken(k, false)
		default:
			if r.scanEnding(depth, plies) {
				return
			}
		}
		numbered = k == numberToken
	}
}

// restarts reports whether a move number opens a game that has no tags, after one
// that has no result.
func (r *Reader) restarts(plies int) bool {
	return r.lex.afterGap && string(r.lex.text) == "1." && (plies > 1 || plies == 1 && tagIndex(r.game.tags, "FEN") >= 0)
}

// firstAmbiguousMove returns the line and the text of the first move with R or P.
func (g *scanned) firstAmbiguousMove() (int, string) {
	for _, t := range g.tokens {
		if t.kind == moveToken && !t.figurine && strings.IndexByte("RP", g.text[t.start]) >= 0 {
			return g.line + int(t.line), string(g.text[t.start:][:t.moveEnd])
		}
	}
	return g.line, ""
}

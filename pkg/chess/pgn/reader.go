package pgn

import (
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"example.com/game/pkg/chess"
)

// Reader reads the games of a stream. It finds out their encoding (UTF-8, UTF-16,
// UTF-32, Windows-1252 or Windows-1251) and the language of their piece letters.
type Reader struct {
	lex     lexer
	pending bool // the lexer's token has not been used yet
	opened  bool
	epd     bool // the stream is a list of positions
	start   chess.Position
	decoder decoder

	letters     Letters
	votes       votes
	countedUpTo int64 // the games before this offset have voted

	games    int
	game     scanned
	words    string  // game.text
	heading  skipped // of the next game
	warnings []Warning
}

// Span is the place of a game in its file, in bytes: from its first tag, or the
// comments before it, to just after its result, or the comments after it.
type Span struct {
	Start, End int64
}

// String returns the two offsets, such as "0-512".
func (s Span) String() string { return fmt.Sprintf("%d-%d", s.Start, s.End) }

// NewReader returns a Reader on r, which needs no buffering.
func NewReader(r io.Reader) *Reader {
	return &Reader{lex: lexer{source: source{r: r}, line: 1, lineStart: true}, start: chess.StartingPosition()}
}

// SetLetters gives the language of every game whose piece letters allow it.
// Otherwise, where two readings are legal, a Reader prefers that of the file's
// other games, then English, and warns.
func (r *Reader) SetLetters(l Letters) { r.letters = l }

// SetEncoding gives the stream's encoding, before the first read. A stream that
// starts with a byte order mark keeps its own.
func (r *Reader) SetEncoding(e Encoding) { r.decoder.given = e }

// Span returns the place of the last game read, be it a bad one.
func (r *Reader) Span() Span { return r.game.span }

// Read returns the next game, or io.EOF after the last. After an [*Error] the
// next call goes on with the next game; any other error is that of the stream,
// and final.
//
// What a [Game] has no field for is kept all the same. A result that says more
// than a [Result] (a forfeit, ½-0) or that the moves contradict goes into a tag
// OriginalResult. A glyph before the first move of a line goes into its comment.
// Of a line of EPD, id goes into the tag Event, c0 to c9 into the comment, and
// any other operation into a tag of its name, such as bm.
func (r *Reader) Read() (*Game, error) { return r.read(true) }

// ReadTags is [Reader.Read] for listing or skipping games: it fills only Tags and
// Result, and takes less than half the time as it checks no move. The two may be
// mixed, and count the same games.
func (r *Reader) ReadTags() (*Game, error) { return r.read(false) }

// All returns what successive calls to Read return, up to the end of the stream
// or its failure.
func (r *Reader) All() iter.Seq2[*Game, error] {
	return func(yield func(*Game, error) bool) {
		for {
			g, err := r.Read()
			if errors.Is(err, io.EOF) || !yield(g, err) {
				return
			}
			if _, bad := errors.AsType[*Error](err); err != nil && !bad {
				return
			}
		}
	}
}

func (r *Reader) read(withMoves bool) (*Game, error) {
	if r.warnings = nil; r.lex.r == nil {
		return nil, io.EOF
	}
	if !r.opened && !r.open() {
		r.lex.r = nil
		return nil, &Error{Problem: NotText, Game: 1, Line: 1}
	}
	r.scan()
	if r.pending && r.lex.kind == endToken && !errors.Is(r.lex.err, io.EOF) {
		return nil, r.lex.err
	}
	if !r.game.found {
		return nil, r.atEnd()
	}
	r.games++
	g := &Game{Tags: append([]Tag{}, r.game.tags...)}
	r.decodeGame(g)
	r.warnOfSkippedText()
	if bad := r.fill(g, withMoves); bad != nil {
		bad.Game = r.games
		return nil, bad
	}
	return g, nil
}

// open settles the encoding that the first bytes show, and reports whether they
// can be text.
func (r *Reader) open() bool {
	r.opened = true
	r.lex.at(headSize - 1)
	head, d := r.lex.rest()[:min(headSize, len(r.lex.rest()))], &r.decoder
	found := unicodeForm(head)
	if found == (Encoding{}) && isBinary(head) {
		return false
	}
	if found != (Encoding{}) {
		if d.file = found; found != utf8Text || d.given != (Encoding{}) {
			d.given = found
		}
	}
	if d.given != (Encoding{}) {
		r.lex.use(d.given)
		d.codePage = r.lex.codePage
	}
	r.epd = r.lex.startsEPD()
	return true
}

// atEnd returns io.EOF, or an error if the stream held text but no game.
func (r *Reader) atEnd() error {
	if prose := r.game.prose; r.games == 0 && prose.line > 0 {
		r.games++
		word, _, _ := strings.Cut(r.decoder.excerpt(prose.text), " ")
		cause := &chess.SyntaxError{Text: word, Want: chess.MoveForm}
		return (&Error{Problem: BadMove, Game: 1, Line: prose.line, Text: word, Err: cause}).at(&r.start)
	}
	if g := &r.game; len(g.tokens) > 0 {
		g.prose.note(g.line, g.text)
	}
	r.warnOfSkippedText()
	return io.EOF
}

func (r *Reader) warnOfSkippedText() {
	for _, s := range [...]skipped{r.game.prose, r.lex.escaped} {
		if s.line > 0 {
			r.warn(Warning{Doubt: SkippedText, Line: s.line, Text: r.decoder.excerpt(s.text)})
		}
	}
	r.lex.escaped = skipped{}
}

// decodeGame settles the encoding of the scanned game, and decodes its tags.
func (r *Reader) decodeGame(g *Game) {
	s, d := &r.game, &r.decoder
	r.words, d.game = string(s.text), textSample{}
	for i, tag := range g.Tags {
		d.sample(tag.Value, s.tagLines[i])
	}
	var braced skipped
	for i := range s.tokens {
		if t := &s.tokens[i]; t.kind == commentToken {
			text := r.words[t.start:t.end]
			if d.sample(text, s.line+int(t.line)); strings.Contains(text, "{") || strings.Contains(text, "}") {
				braced.note(s.line+int(t.line), []byte(text))
			}
		}
	}
	if w, doubtful := d.choose(); doubtful {
		r.warn(w)
	}
	if braced.line > 0 {
		r.warn(Warning{Doubt: BracesInComment, Line: braced.line, Text: d.excerpt(braced.text)})
	}
	for i := range g.Tags {
		tag := &g.Tags[i]
		if d.game.legacy {
			tag.Value = d.decode(tag.Value)
		}
		if first := tagIndex(g.Tags[:i], tag.Name); first >= 0 && g.Tags[first].Value != tag.Value {
			r.warn(Warning{Doubt: RepeatedTag, Line: s.tagLines[i], Text: tag.Name})
		}
	}
	if s.err != nil {
		s.err.Text = d.excerpt(s.err.Text)
	}
}

// fill gives a game its result and, if asked, its moves.
func (r *Reader) fill(g *Game, withMoves bool) *Error {
	if r.game.inTags {
		return r.game.err
	}
	if !withMoves {
		r.votes.add(r.game.spelling.possible())
		r.settleResult(g, Unfinished)
		return nil
	}
	g.Start = r.start
	if bad := r.setUp(g); bad != nil {
		return bad
	}
	bad := r.playInItsLanguage(g)
	if bad != nil && r.game.joinSpacedMoves() { // too rare to look for in every game
		bad = r.playInItsLanguage(g)
	}
	if bad != nil {
		return bad
	}
	r.settleResult(g, resultOnBoard(&g.End))
	if r.game.used.nearLimits() {
		if bad, ok := errors.AsType[*Error](Write(io.Discard, g)); ok {
			bad.Line = r.game.line
			return bad
		}
	}
	return nil
}

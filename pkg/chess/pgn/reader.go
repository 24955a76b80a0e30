package pgn

import (
	"cmp"
	"errors"
	"io"
	"iter"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/typography"
)

// Reader reads the games of a stream in UTF-8, Latin-1, Windows-1252 or UTF-16.
type Reader struct {
	lex     lexer
	pending bool // the lexer's token has not been used yet
	games   int
	start   chess.Position

	// What the current game has used.
	moves, text     int
	english, french bool
	over            bool // its result came inside a variation
}

// NewReader returns a Reader on r, which needs no buffering.
func NewReader(r io.Reader) *Reader {
	return &Reader{lex: lexer{source: source{r: r}, line: 1, lineStart: true}, start: chess.StartingPosition()}
}

// Read returns the next game, or io.EOF after the last. After an [*Error] the
// next call goes on with the next game; any other error is that of the stream,
// and final.
func (r *Reader) Read() (*Game, error) {
	if r.lex.r == nil {
		return nil, io.EOF
	}
	if r.lex.buf == nil && !r.lex.sniff() {
		r.lex.r = nil
		return nil, &Error{Problem: NotText, Game: 1, Line: 1}
	}
	g, bad := r.readGame()
	switch err := r.lex.err; {
	case r.pending && r.lex.kind == endToken && !errors.Is(err, io.EOF):
		return nil, err
	case bad != nil:
		bad.Game = r.games
		return nil, bad
	case g == nil:
		return nil, io.EOF
	}
	return g, nil
}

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

// peek returns the kind of the next token, which stays next until take.
func (r *Reader) peek() kind {
	if !r.pending {
		r.lex.next()
		r.pending = true
	}
	return r.lex.kind
}

func (r *Reader) take() { r.pending = false }

// fault returns an error about the current token.
func (r *Reader) fault(problem Problem) *Error {
	e := &Error{Problem: problem, Line: r.lex.tokenLine}
	if r.lex.kind == wordToken || r.lex.kind == badToken {
		e.Text = decode(r.lex.text)
	}
	return e
}

// readGame returns neither game nor error at the end of the stream.
func (r *Reader) readGame() (*Game, *Error) {
	r.moves, r.text, r.english, r.french, r.over = 0, 0, false, false, false
	g := &Game{Start: r.start}
	var preamble strings.Builder
	for ; r.peek() == commentToken; r.take() {
		_ = r.addComment(&preamble) // reported below, if they belong to the game
	}
	if r.peek() == endToken {
		return nil, nil
	}
	r.games++
	if r.atTag() { // then the comments were about the file
		preamble.Reset()
		r.text = 0
	}
	err := cmp.Or(r.spend(0), r.readTags(g, &preamble))
	g.Comment = preamble.String()
	if err == nil {
		err = r.readMovetext(g)
	}
	if err != nil {
		r.skipMovetext()
		return nil, err
	}
	return g, nil
}

// atTag reports whether a tag comes next, be it a bad one.
func (r *Reader) atTag() bool {
	return r.peek() == tagToken || r.lex.kind == badToken && (r.lex.problem == BadTag || r.lex.problem == TagTooLong)
}

// readTags reads all the tags of a game, and returns their first fault.
func (r *Reader) readTags(g *Game, comment *strings.Builder) (first *Error) {
	g.Tags = make([]Tag, 0, 16)
	for ; r.atTag() || r.peek() == commentToken; r.take() {
		var err *Error
		switch tag := r.lex.tag; {
		case r.lex.kind == commentToken:
			err = r.addComment(comment)
		case r.lex.kind == badToken:
			err = r.fault(r.lex.problem)
		case (r.lex.afterGap || tag.Name == "Event") && g.tagIndex(tag.Name) >= 0:
			// The game had no moves and no result, and this tag starts the next.
			return first
		case first == nil:
			err = r.addTag(g, tag)
		}
		first = cmp.Or(first, err)
	}
	return first
}

func (r *Reader) addTag(g *Game, tag Tag) *Error {
	if len(g.Tags) == MaxTags {
		return r.fault(TooManyTags)
	}
	g.Tags = append(g.Tags, tag)
	var err error
	switch {
	case strings.EqualFold(tag.Name, "FEN") && strings.TrimSpace(tag.Value) != "":
		g.Start, err = chess.ParsePosition(tag.Value)
	case strings.EqualFold(tag.Name, "Variant") && !isStandard(tag.Value):
		err = &chess.PositionError{Flaw: chess.Variant, Text: tag.Value}
	case strings.EqualFold(tag.Name, "Result"):
		g.Result, _ = parseResult(strings.TrimSpace(strings.Map(typography.Fold, tag.Value)))
	}
	if err != nil {
		return &Error{Problem: BadPosition, Line: r.lex.tokenLine, Err: err}
	}
	return r.spend(len(tag.Name) + len(tag.Value))
}

func isStandard(variant string) bool {
	switch strings.ToLower(strings.Join(strings.Fields(variant), "")) {
	case "", "?", "standard", "chess", "normal", "classical", "fromposition":
		return true
	}
	return false
}

// spend counts bytes against MaxText.
func (r *Reader) spend(size int) *Error {
	if r.text += size; r.text > MaxText {
		return r.fault(TooMuchText)
	}
	return nil
}

// addComment joins the current comment to the earlier ones, on one line.
func (r *Reader) addComment(comments *strings.Builder) *Error {
	if err := r.spend(len(r.lex.text)); err != nil {
		return err
	}
	for word := range strings.FieldsSeq(decode(r.lex.text)) {
		if comments.Len() > 0 {
			comments.WriteByte(' ')
		}
		comments.WriteString(word)
	}
	return nil
}

// skipMovetext drops the rest of a bad game.
func (r *Reader) skipMovetext() {
	for !r.over && r.peek() != endToken && r.peek() != tagToken {
		wasResult := r.peek() == resultToken
		r.take()
		if wasResult && r.peek() != closeToken {
			return
		}
	}
}

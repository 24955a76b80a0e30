package pgn

import (
	"bytes"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
)

// width is the longest line of moves that the standard allows.
const width = 79

// inBraces returns what stands for a character in a comment, where the standard
// has no way to escape a brace.
func inBraces(r rune) rune {
	switch r {
	case '{':
		return '('
	case '}':
		return ')'
	case '\n':
		return r
	}
	return printable(r)
}

func moveNumber(number int, turn chess.Color) string {
	if turn == chess.Black {
		return strconv.Itoa(number) + "..."
	}
	return strconv.Itoa(number) + "."
}

// movetext fills lines with words.
type movetext struct {
	text      []byte
	lineStart int
	opening   string // the parenthesis that waits for the next word
	numbered  bool   // the last word was a move, so Black's reply needs no number
	used      usage
}

func (t *movetext) word(word string) {
	word, t.opening = t.opening+word, ""
	used := len(t.text) - t.lineStart
	if used > 0 && used+1+len(word) > width {
		t.breakBefore(word)
	}
	switch {
	case len(t.text) > t.lineStart:
		t.text = append(t.text, ' ')
	case !canStartLine(word):
		t.text = append(t.text, ' ')
		t.used.text++
	}
	t.text = append(t.text, word...)
}

// breakBefore ends a line that has no space for a word. If that word cannot start
// a line, the one before it moves down too.
func (t *movetext) breakBefore(word string) {
	line := t.text[t.lineStart:]
	space := bytes.LastIndexByte(line, ' ')
	if last := string(line[space+1:]); canStartLine(word) || space <= 0 || !canStartLine(last) || len(last)+1+len(word) > width {
		t.newLine()
		return
	}
	line[space] = '\n'
	t.lineStart += space + 1
}

// canStartLine reports whether a word of a comment would not, at the start of a
// line, hide that line or look like the next game's tag.
func canStartLine(word string) bool {
	return word[0] != '%' && (word[0] != '[' || strings.HasPrefix(word, "[%"))
}

func (t *movetext) newLine() {
	t.text = append(t.text, '\n')
	t.lineStart = len(t.text)
}

func (t *movetext) comment(comment string) {
	if comment == "" {
		return
	}
	var tidy commentBuilder
	if tidy.add(strings.Map(inBraces, comment), 0); tidy.Len() == 0 {
		return
	}
	t.used.text += tidy.Len()
	for i, paragraph := range strings.Split("{"+tidy.String()+"}", paragraphBreak) {
		if i > 0 {
			t.newLine()
			t.newLine()
		}
		for word := range strings.FieldsSeq(paragraph) {
			t.commentWord(word)
		}
	}
	t.numbered = false
}

// commentWord writes a word of a comment. One that fills a line, such as a web
// address, leaves its braces on the lines around it.
func (t *movetext) commentWord(word string) {
	bare := strings.Trim(word, "{}")
	if len(t.opening)+len(word) <= width || len(bare) > width {
		t.word(word)
		return
	}
	before, after, _ := strings.Cut(word, bare)
	for _, part := range [...]string{before, bare, after} {
		if part != "" {
			t.word(part)
		}
	}
}

// line writes moves from a position, and returns where they lead.
func (t *movetext) line(p chess.Position, moves []Move, depth int) (chess.Position, *Error) {
	if depth > MaxDepth {
		return p, (&Error{Problem: TooDeep}).at(&p)
	}
	for _, m := range moves {
		next, err := play(p, m.Move)
		if err != nil {
			return p, (&Error{Problem: BadMove, Text: m.Move.String(), Err: err}).at(&p)
		}
		t.move(&p, m)
		rest := m.Comment
		for _, variation := range m.Variations {
			var before string
			before, rest, _ = strings.Cut(rest, variationMark)
			t.comment(before)
			if err := t.variation(p, variation, depth+1); err != nil {
				return p, err
			}
		}
		t.comment(rest)
		p = next
	}
	return p, nil
}

func (t *movetext) move(p *chess.Position, m Move) {
	t.comment(m.Before)
	san := p.SAN(m.Move, chess.English)
	if p.Turn() == chess.White || !t.numbered {
		san = moveNumber(p.FullmoveNumber(), p.Turn()) + " " + san
	}
	t.word(san)
	t.numbered = len(m.NAGs) == 0
	t.used.moves++
	t.used.text += len(m.NAGs)
	for _, nag := range m.NAGs {
		t.word(nag.String())
	}
}

func (t *movetext) variation(p chess.Position, moves []Move, depth int) *Error {
	if len(moves) == 0 {
		return nil
	}
	t.opening, t.numbered = "(", false
	_, err := t.line(p, moves, depth)
	if len(t.text)-t.lineStart >= width {
		t.newLine()
	}
	t.text, t.numbered = append(t.text, ')'), false
	return err
}

// play makes a move of a record, where passing is allowed.
func play(p chess.Position, m chess.Move) (chess.Position, error) {
	if m == (chess.Move{}) {
		return p.Pass()
	}
	return p.Play(m)
}

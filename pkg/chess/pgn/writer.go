package pgn

import (
	"cmp"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"example.com/game/pkg/chess"
)

// width is the longest line of moves that the standard allows.
const width = 79

// roster lists the tags that every game has, with their values when unknown.
var roster = [...]Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}}

// Write writes a game in export format, in UTF-8, with a blank line after it.
// The tags Result, SetUp and FEN come from the game's fields, as does Variant for
// Chess960, and a mate or a stalemate on the board decides the result. Braces in
// a comment become parentheses. A game that could not be read back (an illegal
// move, a bad tag name, a limit passed) gives an [*Error], and nothing is written.
func Write(w io.Writer, g *Game) error {
	if g == nil {
		g = &Game{}
	}
	start := cmp.Or(g.Start, chess.StartingPosition())
	var body movetext
	body.comment(g.Comment)
	end, bad := body.line(start, g.Moves, 0)
	if bad != nil {
		return bad
	}
	result := cmp.Or(resultOnBoard(&end), g.Result)
	body.word(result.String())

	var out []byte
	for _, tag := range exportTags(g, start, result) {
		if !isTagName(tag.Name) {
			return &Error{Problem: BadTag, Text: tag.Name}
		}
		tag.Value = strings.Map(printable, tag.Value)
		body.used.addTag(tag)
		out = appendTag(out, tag)
	}
	if problem, over := body.used.exceeded(); over {
		return &Error{Problem: problem}
	}
	_, err := w.Write(slices.Concat(out, []byte("\n"), body.text, []byte("\n\n")))
	return err
}

// exportTags returns the roster, the tags that come from the game's fields, then
// the others. A tag that is repeated with another value keeps both.
func exportTags(g *Game, start chess.Position, result Result) []Tag {
	var export Game
	for _, unknown := range roster {
		export.Tags = append(export.Tags, Tag{unknown.Name, cmp.Or(g.Tag(unknown.Name), unknown.Value)})
		for _, tag := range g.Tags {
			if strings.EqualFold(tag.Name, unknown.Name) && tag.Value != "" {
				export.addOnce(Tag{unknown.Name, tag.Value})
			}
		}
	}
	export.SetTag("Result", result.String())
	tagged960 := slices.ContainsFunc(g.Tags, namesChess960)
	untagged960 := start.IsChess960() && !tagged960
	if untagged960 {
		export.SetTag("Variant", "Chess960")
	}
	if start != chess.StartingPosition() || tagged960 {
		export.SetTag("SetUp", "1")
		export.SetTag("FEN", start.FEN())
	}
	for _, tag := range g.Tags {
		if i := standardIndex(tag.Name); i < 0 || standardTags[i] == originalResult || standardTags[i] == "Variant" && !untagged960 {
			export.addOnce(tag)
		}
	}
	return export.Tags
}

func (g *Game) addOnce(tag Tag) {
	if !slices.Contains(g.Tags, tag) {
		g.Tags = append(g.Tags, tag)
	}
}

func appendTag(out []byte, tag Tag) []byte {
	// The standard has no dash in a name.
	out = append(out, "["+strings.ReplaceAll(tag.Name, "-", "_")+` "`...)
	for _, c := range []byte(tag.Value) {
		if c == '"' || c == '\\' {
			out = append(out, '\\')
		}
		out = append(out, c)
	}
	return append(out, "\"]\n"...)
}

func printable(r rune) rune {
	if unicode.IsControl(r) {
		return ' '
	}
	return r
}

// inBraces returns what stands for a character in a comment, where the standard
// has no way to escape a brace.
func inBraces(r rune) rune {
	switch r {
	case '{':
		return '('
	case '}':
		return ')'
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
	switch used := len(t.text) - t.lineStart; {
	case used == 0:
	case used+1+len(word) > width && canStartLine(word):
		t.newLine()
	default:
		t.text = append(t.text, ' ')
	}
	t.text = append(t.text, word...)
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
	if comment = oneLine(strings.Map(inBraces, comment)); comment == "" {
		return
	}
	t.used.text += len(comment)
	for word := range strings.FieldsSeq("{" + comment + "}") {
		t.word(word)
	}
	t.numbered = false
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
		for _, variation := range m.Variations {
			if err := t.variation(p, variation, depth+1); err != nil {
				return p, err
			}
		}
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
	t.numbered = true
	t.used.moves++
	t.used.text += len(m.NAGs)
	for _, nag := range m.NAGs {
		t.word(nag.String())
	}
	t.comment(m.Comment)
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

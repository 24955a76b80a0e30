package pgn

import (
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/internal/core"
	"example.com/game/pkg/chess/internal/typography"
)

// Result is a game's score.
type Result uint8

// The results.
const (
	Unfinished Result = iota // *
	WhiteWins                // 1-0
	BlackWins                // 0-1
	Draw                     // 1/2-1/2
)

// originalResult names the tag that keeps what a Result cannot hold.
const originalResult = "OriginalResult"

// String returns the result as PGN writes it.
func (r Result) String() string {
	switch r {
	case WhiteWins:
		return "1-0"
	case BlackWins:
		return "0-1"
	case Draw:
		return "1/2-1/2"
	}
	return "*"
}

func resultOf(state chess.State) Result {
	switch state {
	case chess.WhiteWins:
		return WhiteWins
	case chess.BlackWins:
		return BlackWins
	case chess.Stalemate, chess.Draw:
		return Draw
	}
	return Unfinished
}

// resultOnBoard returns the result of a mate or a stalemate.
func resultOnBoard(p *chess.Position) Result {
	if (*core.Position)(p).CountMoves() > 0 {
		return Unfinished
	}
	return resultOf(chess.NewGameFrom(*p).State())
}

// score is a result as someone wrote it.
type score struct {
	text   string
	line   int
	result Result
	plain  bool // it says no more than result does, unlike a forfeit or ½-0
}

func parseScore(text string, line int) score {
	s := score{text: strings.TrimSpace(text), line: line, plain: true}
	for s.result = range Draw + 1 {
		if s.text == s.result.String() {
			return s
		}
	}
	spelling := spell(text)
	if s.result, s.plain = plainResult(spelling); s.plain {
		return s
	}
	// After a score, anything else is a remark: "1-0 ff", "1F-0F", "0-1 (time)".
	switch bare := strings.Replace(spelling, "f-", "-", 1); {
	case bare == "+--", bare == "+/-", bare == "+-", bare == "+-0", bare == "1--", startsScore(bare, "1-0"):
		s.result = WhiteWins
	case bare == "--+", bare == "-/+", bare == "-+", bare == "0-+", bare == "--1", startsScore(bare, "0-1"):
		s.result = BlackWins
	case startsScore(bare, "½-½"):
		s.result = Draw
	}
	return s
}

func startsScore(spelling, score string) bool {
	rest, found := strings.CutPrefix(spelling, score)
	return found && (rest == "" || !isDigit(int(rest[0])))
}

// spell returns the one spelling that the ways to write a score share.
func spell(text string) string {
	text = strings.Join(strings.Fields(strings.ToLower(strings.Map(typography.Fold, text))), "")
	for _, half := range [...]string{"1/2", "1⁄2", "0.5", "0,5", ".5"} {
		text = strings.ReplaceAll(text, half, "½")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, ".0", ""), ":", "-")
}

func plainResult(spelling string) (Result, bool) {
	switch spelling {
	case "1-0":
		return WhiteWins, true
	case "0-1":
		return BlackWins, true
	case "½-½", "½", "=", "=-=", "draw", "drawn", "remis", "remise", "nulle", "nul", "tablas", "patta":
		return Draw, true
	}
	return Unfinished, spelling == "" || spelling == "*" || spelling == "?"
}

// readResult reads a result, if one starts with c. Those that could be a move or
// a glyph, such as 0-0 and +/-, are left for the end of the game to tell.
func (l *lexer) readResult(c int) bool {
	if next := l.at(1); isDigit(c) && (c > '1' || isDigit(next) || next == '.' && !isDigit(l.at(2))) {
		return false // a move number
	}
	white, i := l.points(0)
	if white == "" {
		return false
	}
	sep, next := l.foldedAt(l.pastSpaces(i))
	black, end := "", i
	if sep == '-' || sep == ':' || sep == '/' && white == "-" {
		black, end = l.points(l.pastSpaces(next))
	}
	if black == "" {
		end = i
	}
	if r, _ := l.foldedAt(end); r > ' ' && !strings.ContainsRune("{}()[];*,.<`", r) {
		return false
	}
	signs, spaced := isSign(white), l.at(i) == ' '
	switch text := white + string(sep) + black; {
	case black == "" && white != "1/2" && white != "½",
		signs != isSign(black) && black != "",
		signs && sep != ':' && !spaced && text != "-/-" && text != "=-=",
		text == "0-0" && !spaced:
		return false
	case text == "0-0":
		l.kind, l.figurine, l.moveEnd, l.text = moveToken, false, len(text), append(l.text, text...)
		l.skip(end)
		return true
	case black == "":
		l.text = append(l.text, white...)
	default:
		l.text = append(l.text, text...)
	}
	l.kind = resultToken
	l.skip(end)
	return true
}

func isSign(points string) bool { return points == "+" || points == "-" || points == "=" }

// points returns one side's score that is i places ahead, and the place after it.
func (l *lexer) points(i int) (string, int) {
	for _, points := range [...]string{"1/2", "0.5", "0,5", "1.0", "0.0", "1ff", "0ff", "1f", "0f", "1", "0"} {
		if l.has(i, points) {
			return strings.ToUpper(points), i + len(points)
		}
	}
	if r, next := l.foldedAt(i); r == '½' || r == '+' || r == '-' || r == '=' {
		return string(r), next
	}
	return "", i
}

// skipEcho passes over a result that the next line only repeats.
func (l *lexer) skipEcho(result string) {
	size := lineEndSize(l.rest())
	if end := size + len(result); size > 0 && result != "*" && l.arrived(size) && l.has(size, result) && endsLine(l.at(end)) {
		l.line++
		l.skip(end)
	}
}

// settleResult gives a game the result that is the most to be trusted: the
// board's, then the one after the moves, then the tag's. What another one says is
// kept in a tag.
func (r *Reader) settleResult(g *Game, board Result) {
	for _, s := range r.game.scores {
		if s.result != Unfinished {
			g.Result = s.result
		}
	}
	if g.Result != Unfinished && board != Unfinished {
		g.Result = board
	}
	var kept []string
	for _, s := range r.game.scores {
		conflict := s.result != Unfinished && s.result != g.Result
		if s.plain && !conflict || len(kept) > 0 && spell(kept[len(kept)-1]) == spell(s.text) {
			continue
		}
		kept = append(kept, r.decoder.decode(s.text))
		if conflict || !s.plain && s.result == Unfinished && g.Result != Unfinished {
			r.warn(Warning{Doubt: ResultConflict, Line: s.line, Text: kept[len(kept)-1], Result: g.Result})
		}
	}
	if len(kept) > 0 {
		g.addOnce(Tag{originalResult, strings.Join(kept, ", ")})
	}
}

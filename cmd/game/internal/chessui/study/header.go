package study

import (
	"cmp"
	"path/filepath"
	"strings"

	"example.com/game/cmd/game/internal/chessui/board"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
)

// source names the file that the game comes from, if there is one.
func (s *study) source() []text.Message {
	if s.Origin.Path == "" {
		return nil
	}
	return []text.Message{gameOfFile.With(filepath.Base(s.Origin.Path), s.Origin.Number)}
}

// known returns a tag's value, less the parts that PGN fills with question marks.
func known(value string) string {
	if strings.Trim(value, "?.-* ") == "" {
		return ""
	}
	return strings.TrimSuffix(strings.TrimSuffix(value, ".??"), ".??")
}

func knownFacts(facts ...string) (kept []string) {
	for _, fact := range facts {
		if fact = known(fact); fact != "" {
			kept = append(kept, fact)
		}
	}
	return kept
}

var playerTags = [...]string{chess.White: "White", chess.Black: "Black"}

func pairing(tag func(name string) string) string {
	return cmp.Or(tag("White"), "?") + " - " + cmp.Or(tag("Black"), "?")
}

func (s *study) namesPlayers() bool { return known(pairing(s.tree.Tag)) != "" }

// about says where and when the game was played, and how it ended.
func (s *study) about() []text.Message {
	facts := knownFacts(s.tree.Tag("Event"), s.tree.Tag("Date"), s.tree.Result.String())
	if len(facts) == 0 {
		return nil
	}
	return []text.Message{text.Literal(strings.Join(facts, ", "))}
}

// openingName names the last opening that the line has gone through.
func (s *study) openingName() []text.Message {
	const enough = 40 // no line of the table is longer
	node := s.node
	if line := node.Line(); len(line) > enough {
		node = line[enough-1]
	}
	if named, found := opening.Of(node.Game()); found && s.draft == nil {
		return []text.Message{phrase.Opening(named)}
	}
	return nil
}

// playerLine names a side's player, with their rating and the time that they had left.
func (s *study) playerLine(side chess.Color) text.Message {
	tag := playerTags[side]
	line := s.Console.Paint(console.Bold, phrase.Side(side))
	if name := known(s.tree.Tag(tag)); name != "" {
		line = text.Labelled.With(line, name)
	}
	if rating := known(s.tree.Tag(tag + "Elo")); rating != "" {
		line = text.Join(" ", line, text.Literal("("+rating+")"))
	}
	node := s.node
	if node.Position().Turn() == side && node.Parent() != nil {
		node = node.Parent()
	}
	if left, timed := node.Clock(); timed {
		line = text.Join(" · ", line, text.Literal(board.ClockFace(left)))
	}
	return line
}

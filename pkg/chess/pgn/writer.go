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

// roster lists the tags that every game has, with their values when unknown.
var roster = [...]Tag{{"Event", "?"}, {"Site", "?"}, {"Date", "????.??.??"}, {"Round", "?"}, {"White", "?"}, {"Black", "?"}}

// Write writes a game in export format, in UTF-8, with a blank line after it.
// The tags Result, SetUp and FEN come from the game's fields, as does Variant for
// Chess960 and PlyCount if the game has that tag, and a mate or a stalemate on the
// board decides the result. Braces in a comment become parentheses. A game that could not be read back (an illegal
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

// exportTags returns the Seven Tag Roster, then the other tags in ASCII order. A
// tag that is repeated with another value keeps both.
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
	rosterSize := len(export.Tags)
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
		if sameName(tag.Name, "PlyCount") {
			tag.Value = strconv.Itoa(len(g.Moves))
		}
		if sameName(tag.Name, "TimeControl") && !isTimeControl(tag.Value) {
			if tag.Value != "" {
				export.addOnce(Tag{"OriginalTimeControl", tag.Value})
			}
			tag.Value = "?"
		}
		if i := standardIndex(tag.Name); i < 0 || standardTags[i] == originalResult || standardTags[i] == "Variant" && !untagged960 {
			export.addOnce(tag)
		}
	}
	slices.SortStableFunc(export.Tags[rosterSize:], func(a, b Tag) int { return strings.Compare(exportName(a), exportName(b)) })
	return export.Tags
}

func (g *Game) addOnce(tag Tag) {
	if !slices.Contains(g.Tags, tag) {
		g.Tags = append(g.Tags, tag)
	}
}

// exportName returns a tag's name without dashes, which the standard does not allow.
func exportName(tag Tag) string { return strings.ReplaceAll(tag.Name, "-", "_") }

func appendTag(out []byte, tag Tag) []byte {
	out = append(out, "["+exportName(tag)+` "`...)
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

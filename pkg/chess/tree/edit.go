package tree

import (
	"slices"
	"strconv"
	"strings"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
	"example.com/game/pkg/chess/pgn"
)

// Edit runs a function that adds, cuts or promotes moves. If the main line then
// ends elsewhere, it updates what was derived from the old one:
//
//   - the result: a mate or a stalemate sets it, and one that the old line had
//     decided on the board becomes unfinished; that of a resignation stays;
//   - the tags PlyCount and CurrentPosition, if the game has them;
//   - the tags ECO and Opening, if they are those that [opening.Tag] gives.
func (t *Tree) Edit(change func()) {
	before := t.mainLine()
	change()
	after := t.mainLine()
	if slices.Equal(before, after) {
		return
	}
	start := t.Root().position
	switch end := t.Root().End().position; {
	case len(end.LegalMoves()) == 0:
		t.SetResult(boardResult(end, nil))
	case t.Result != pgn.Unfinished && t.Result == boardResult(start, before) && t.Result != boardResult(start, after):
		t.SetResult(pgn.Unfinished)
	}
	if t.Tag("PlyCount") != "" {
		t.SetTag("PlyCount", strconv.Itoa(len(after)))
	}
	if t.Tag("CurrentPosition") != "" {
		t.SetTag("CurrentPosition", t.Root().End().position.FEN())
	}
	if t.Tag("ECO") != "" {
		t.renameOpening(openingOf(start, before), openingOf(start, after))
	}
}

// SetResult sets the result and its tag. If that changes it, the tags that tell
// how the game had ended go.
func (t *Tree) SetResult(result pgn.Result) {
	if result != t.Result {
		t.deleteTags("Termination", "OriginalResult")
	}
	t.Result = result
	t.SetTag("Result", result.String())
}

func (t *Tree) mainLine() (moves []chess.Move) {
	for n := t.Root().Next(); n != nil; n = n.Next() {
		moves = append(moves, n.move)
	}
	return moves
}

// boardResult returns the result that some moves reach by the rules alone, with
// any draw claimed.
func boardResult(start chess.Position, moves []chess.Move) pgn.Result {
	game, _ := chess.Replay(start, moves) // every move was checked when it was added
	if game.State() == chess.Ongoing && game.ClaimableDraw() != chess.NotEnded {
		return pgn.Draw
	}
	return pgn.Record(game).Result
}

func openingOf(start chess.Position, moves []chess.Move) opening.Opening {
	record := pgn.Game{Start: start}
	for _, m := range moves {
		record.Moves = append(record.Moves, pgn.Move{Move: m})
	}
	named, _ := opening.OfRecord(&record)
	return named
}

func (t *Tree) renameOpening(old, now opening.Opening) {
	switch {
	case t.Tag("ECO") != old.ECO || t.Tag("Opening") != old.English:
	case now == opening.Opening{}:
		t.deleteTags("ECO", "Opening")
	default:
		t.SetTag("ECO", now.ECO)
		t.SetTag("Opening", now.English)
	}
}

func (t *Tree) deleteTags(names ...string) {
	t.Tags = slices.DeleteFunc(t.Tags, func(tag pgn.Tag) bool {
		return slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, tag.Name) })
	})
}

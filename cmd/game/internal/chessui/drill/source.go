package drill

import (
	"context"
	"slices"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/repertoire"
	"example.com/game/pkg/chess/tree"
)

// drilled lists the repertoires that a player has practised, the latest first.
const drilled store.Progress[[]Source] = "repertoire.sources"

const (
	maxSources = 10
	maxMoves   = 200_000 // in a file: beyond that it is a database, not a repertoire
)

// Source says where a side's repertoire is.
type Source struct {
	Side chess.Color `json:"side"`
	Name string      `json:"name"`
	Path string      `json:"path,omitempty"` // of the file whose games it takes
	// Game stands in for game Number of that file, or is all there is.
	Game   *tree.Tree `json:"game,omitempty"`
	Number int        `json:"-"`
}

// read returns the repertoire, and a line for each kind of game that it leaves out.
func (s Source) read(ctx context.Context) (_ *repertoire.Repertoire, notes []text.Message, _ error) {
	games, damaged, err := s.games(ctx)
	if err != nil {
		return nil, nil, err
	}
	lines, chapters := repertoire.New(s.Side), repertoire.Chapters(games, s.Side)
	for _, game := range chapters {
		lines.Add(game)
	}
	if len(damaged) > 0 {
		notes = append(notes, damagedGames.With(len(damaged), damaged[0]))
	}
	if others := len(games) - len(chapters); others > 0 {
		notes = append(notes, otherChapters.With(others, phrase.Camp(s.Side.Other())))
	}
	return lines, notes, nil
}

func (s Source) games(ctx context.Context) (games []*tree.Tree, damaged []int, _ error) {
	if s.Path == "" {
		return []*tree.Tree{s.Game}, nil, nil
	}
	number, moves := 0, 0
	for record, err := range pgnfile.Games(ctx, s.Path) {
		number++
		game := s.Game
		switch {
		case err != nil:
			return nil, nil, err
		case number == s.Number:
		case record == nil:
			damaged = append(damaged, number)
			continue
		default:
			if game, err = tree.FromPGN(record); err != nil {
				return nil, nil, phrase.Cause(err)
			}
		}
		for range game.All() {
			moves++
		}
		if games = append(games, game); moves > maxMoves {
			return nil, nil, tooLarge.With(maxMoves)
		}
	}
	return games, damaged, nil
}

// remember puts a source first among the player's. A file is kept by its path, so
// that its later edits count.
func (s Source) remember(session *play.Session) {
	sources, err := drilled.Get(session.Store, session.Player())
	if session.StoreFailed(err) {
		return
	}
	if s.Path != "" {
		s.Game = nil
	}
	sources = slices.DeleteFunc(sources, func(old Source) bool { return old.Side == s.Side && old.Name == s.Name && old.Path == s.Path })
	sources = slices.Insert(sources[:min(len(sources), maxSources-1)], 0, s)
	session.StoreFailed(drilled.Set(session.Store, session.Player(), sources))
}

// Departure says where a game left the repertoires that the player has practised
// for a side. It returns no line if they have none that the game starts in.
func Departure(session *play.Session, game *chess.Game, side chess.Color, notation chess.Notation) []text.Message {
	sources, err := drilled.Get(session.Store, session.Player())
	session.StoreFailed(err)
	all := repertoire.New(side)
	for _, source := range sources {
		if source.Side != side || source.Path == "" && source.Game == nil {
			continue
		}
		games, _, _ := source.games(session.Context) // a file that has gone holds no line
		for _, chapter := range repertoire.Chapters(games, side) {
			all.Add(chapter)
		}
	}
	d, left := all.Departure(game)
	if !left {
		return nil
	}
	played, prepared := phrase.Numbered(d.Position, []chess.Move{d.Played}, notation), labels(d.Position, d.Prepared, notation)
	switch {
	case len(d.Prepared) == 0:
		return []text.Message{endOfRepertoire.With(played)}
	case d.Position.Turn() == side:
		return []text.Message{playerLeft.With(played, prepared)}
	}
	return []text.Message{opponentLeft.With(played, prepared)}
}

// labels writes the first few of some moves: "2. Cf3 ou 2. c3".
func labels(pos chess.Position, moves []repertoire.Move, notation chess.Notation) text.Message {
	const most = 4
	var all []string
	for _, m := range moves[:min(len(moves), most)] {
		all = append(all, phrase.Numbered(pos, []chess.Move{m.Move}, notation))
	}
	return text.Alternatives(all)
}

// Package endgamecourse is "AP finales": lessons on the basic endings, and any
// position of up to four pieces, played against perfect defence.
package endgamecourse

import (
	"errors"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/chessui/tablecache"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/lessons"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame/drill"
	"example.com/game/pkg/chess/tablebase"
)

// Course returns the course for the screen of lessons.
func Course() lessons.Course {
	return lessons.Course{
		Names: []string{"finales", "endings", "endgames", "finale"},
		Title: title, Summary: summary, Next: whatNext,
		Practice: practice, PracticeTip: practiceTip,
		Lessons: func() (list []lessons.Lesson) {
			for _, l := range allLessons() {
				list = append(list, lessons.Lesson{Names: l.Names, Title: l.title(), Play: l.play})
			}
			return list
		},
	}
}

// play goes through the exercises. One that is failed starts again from a new position.
func (l lesson) play(s *play.Session) error {
	tables := tablecache.Tables(s.Console)
	for i, told := 0, false; i < len(l.Exercises); told = true {
		pattern := l.Exercises[i].pattern()
		pos, err := pattern.Position(s.Context, tables, s.Random)
		if err != nil {
			return err
		}
		v := newScreen(s, heading.With(l.title(), i+1, len(l.Exercises)))
		v.method, v.methodTold = l.method(), told
		if err := v.play(pos, pattern.Turn, pattern.Goal); err != nil {
			return err
		}
		next := againKey
		if v.exercise.State() == drill.Reached {
			i, next = i+1, nextKey
		}
		if i < len(l.Exercises) {
			if err := s.Console.WaitKey(next); err != nil {
				return err
			}
		}
	}
	return nil
}

// errSwapSides ends an exercise that starts again with the player on the other side.
var errSwapSides = errors.New("swap sides")

// practice reads the position of "AP finales FEN".
func practice(line console.Line) (func(*play.Session) error, error) {
	pos, err := chess.ParsePosition(line.Text())
	if err != nil {
		return nil, phrase.Cause(err)
	}
	if game := chess.NewGameFrom(pos); game.State() != chess.Ongoing && game.Ending() != chess.BySeventyFiveMoves {
		return nil, alreadyOver.With(phrase.Ending(game))
	}
	if !tablebase.Covers(pos) {
		return nil, tooManyPieces.With(tablebase.MaxPieces)
	}
	return func(s *play.Session) error {
		for side := pos.Turn(); ; side = side.Other() {
			goal, err := drill.GoalOf(s.Context, tablecache.Tables(s.Console), pos, side)
			if err == nil {
				v := newScreen(s, ownPosition)
				v.canSwap = true
				err = v.play(pos, side, goal)
			}
			if !errors.Is(err, errSwapSides) {
				return err
			}
		}
	}, nil
}

package tactics

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/puzzle"
	"example.com/game/pkg/chess/robot"
)

// A scanner goes through a player's file once, for the puzzles that a request accepts.
type scanner struct {
	request
	screen *console.Console // shows the progress
	warn   func(text.Message)
	// mostWarnings is how many bad puzzles are named; the rest are counted.
	mostWarnings int

	analyst *robot.Robot
}

// scan hands over each puzzle that is wanted. A file that breaks off, as a download
// may, is used as far as it goes.
func (s *scanner) scan(ctx context.Context, file io.Reader, keep func(puzzle.Record)) error {
	const progressEvery = 256 // puzzles
	defer s.screen.EndProgress()
	good, bad := 0, 0
	for record, err := range puzzle.Read(file) {
		if ctx.Err() != nil {
			return console.ErrInterrupted
		}
		if skipped, ok := errors.AsType[*puzzle.RecordError](err); ok {
			if bad++; bad <= s.mostWarnings {
				s.report(s.describe(skipped))
			}
			continue
		}
		if err != nil && good == 0 {
			return s.cause(err)
		} else if err != nil {
			s.report(s.cause(err))
			break
		}
		if good++; good%progressEvery == 0 {
			s.screen.Progress(reading.With(s.file, good))
		}
		if s.isMissing(record) {
			if record, err = s.estimate(ctx, record); err != nil {
				return err
			}
		}
		if s.accepts(record) {
			keep(record)
		}
	}
	if bad > s.mostWarnings {
		s.report(moreSkipped.With(s.file, bad-s.mostWarnings))
	}
	if good == 0 {
		return noPuzzleInFile.With(s.file)
	}
	return nil
}

func (s *scanner) report(warning text.Message) {
	s.screen.EndProgress()
	s.warn(warning)
}

// estimate fills in the rating and the themes that a file lacks.
func (s *scanner) estimate(ctx context.Context, record puzzle.Record) (_ puzzle.Record, err error) {
	if s.analyst == nil {
		if s.analyst, err = robot.New(robot.Options{HashMB: 1}); err != nil {
			return record, err
		}
	}
	if record, err = record.Estimate(ctx, s.analyst); ctx.Err() != nil {
		err = console.ErrInterrupted
	}
	return record, err
}

// estimateAll is estimate for the puzzles that have been kept.
func (s *scanner) estimateAll(ctx context.Context, records []puzzle.Record) (err error) {
	defer s.screen.EndProgress()
	for i := 0; i < len(records) && err == nil; i++ {
		if p := records[i].Puzzle; p.Rating == 0 || p.Themes == nil {
			s.screen.Progress(estimating.With(i+1, len(records)))
			records[i], err = s.estimate(ctx, records[i])
		}
	}
	return err
}

func (s *scanner) cause(err error) text.Message {
	if errors.Is(err, puzzle.ErrColumns) {
		return missingColumns.With(s.file)
	}
	return text.CannotRead.With(s.file, text.Cause(err))
}

// describe names a bad puzzle, and says what is wrong with it.
func (s *scanner) describe(e *puzzle.RecordError) text.Message {
	if errors.As(e.Err, new(*pgn.Error)) { // it has its own place
		return skipped.With(text.Literal(s.file), phrase.Cause(e.Err))
	}
	place := text.FileLine.With(s.file, e.Line)
	if e.Line == 0 {
		place = fileGame.With(s.file, e.Game)
	}
	if e.Name != "" {
		place = named.With(place, text.Excerpt(e.Name))
	}
	cause := phrase.Cause(e.Err)
	switch {
	case errors.Is(e.Err, puzzle.ErrNoPosition):
		cause = noPosition
	case errors.Is(e.Err, puzzle.ErrNoSolution):
		cause = noSolution
	case errors.Is(e.Err, puzzle.ErrRating):
		cause = badRating.With(text.Excerpt(e.Text))
	case e.Text != "":
		cause = text.Labelled.With(text.Excerpt(e.Text), cause)
	}
	return skipped.With(place, cause)
}

// A sample keeps a fair draw of at most so many records, however many it is offered.
type sample struct {
	records []puzzle.Record
	offered int
}

// offer is a step of reservoir sampling.
func (s *sample) offer(r puzzle.Record, size int, random *rand.Rand) {
	s.offered++
	place := len(s.records)
	if place < size {
		s.records = append(s.records, puzzle.Record{})
	} else if place = random.IntN(s.offered); place >= size {
		return
	}
	r.Name, r.Labels = strings.Clone(r.Name), "" // both would keep their whole line in memory
	s.records[place] = r
}

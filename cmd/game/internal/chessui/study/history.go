package study

import (
	"slices"

	"example.com/game/cmd/game/internal/chessui/pgnfile"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/pgn"
	"example.com/game/pkg/chess/tree"
)

// place is where the player stands in a study, and where its game comes from.
type place struct {
	At     tree.Path      `json:"at,omitempty"`
	Bottom chess.Color    `json:"bottom"`
	Origin pgnfile.Origin `json:"origin,omitzero"`
	// Unsaved says that there are edits that no file holds.
	Unsaved bool `json:"unsaved,omitempty"`
}

// work is the study of one game.
type work struct {
	*document
	place
	undone []edit     // the next to redo first
	save   store.Save // while another study is the current one
	// forked says that its first edit was what made it a study of its own.
	forked bool
}

// do makes an edit at the current node.
func (s *study) do(e edit) error {
	if e.Here = s.node == s.last; !e.Here {
		e.At = s.node.Path()
	}
	err := s.apply(e)
	if err == nil {
		s.undone, s.Unsaved = nil, true
	}
	return err
}

// begin turns to another game. The study that it leaves stays stored.
func (s *study) begin(record *pgn.Game, origin pgnfile.Origin) error {
	original, err := pgnfile.Text(record)
	if err != nil {
		return err
	}
	document, err := newDocument(original, nil)
	if err != nil {
		return err
	}
	if s.document != nil {
		s.save = s.SwapSave(store.Save{})
		s.earlier = append(s.earlier, s.work)
	}
	s.work = work{document: document, place: place{Origin: origin}}
	s.introduced = false
	return nil
}

// mentionEarlier reassures a player who has just left an edited study.
func (s *study) mentionEarlier() {
	if last := len(s.earlier) - 1; last >= 0 && s.earlier[last].Unsaved {
		s.tell(earlierIsKept)
	}
}

// goBack returns to the study before this one.
func (s *study) goBack() {
	last := len(s.earlier) - 1
	s.work, s.earlier, s.introduced = s.earlier[last], s.earlier[:last], false
	s.SwapSave(s.save)
}

// undo takes edits back. Before the first edit, it goes back to the study that this one replaced.
func (s *study) undo(argument console.Line) error {
	count, err := parseCount(argument, max(1, len(s.edits)))
	kept := len(s.edits) - count
	switch {
	case err != nil:
		return err
	case len(s.earlier) > 0 && (kept < 0 || kept == 0 && s.forked):
		s.DeleteSave()
		s.goBack()
		s.tell(backToEarlier)
		return nil
	case kept < 0:
		return nothingToUndo
	}
	before, err := newDocument(s.original, s.edits[:kept])
	if err != nil {
		return err
	}
	before.node = before.placeOf(s.edits[kept])
	s.document, s.undone, s.Unsaved = before, slices.Concat(s.edits[kept:], s.undone), true
	s.tell(editsUndone.With(count))
	return nil
}

func (s *study) redo(argument console.Line) error {
	if len(s.undone) == 0 {
		return nothingToRedo
	}
	count, err := parseCount(argument, len(s.undone))
	if err != nil {
		return err
	}
	for _, e := range s.undone[:count] {
		if err := s.apply(e); err != nil {
			return err
		}
	}
	s.undone, s.Unsaved = s.undone[count:], true
	s.tell(editsRedone.With(count))
	return nil
}

// close ends the study, and deletes its save.
func (s *study) close(console.Line) error {
	if s.Unsaved {
		if sure, err := s.Confirm(closePrompt); !sure {
			return err
		}
	}
	s.DeleteSave()
	s.closed = true
	return s.exit
}

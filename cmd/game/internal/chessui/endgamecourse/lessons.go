package endgamecourse

import (
	"bytes"
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/endgame"
	"example.com/game/pkg/chess/endgame/drill"
)

//go:embed lessons.yaml
var lessonsFile []byte

// A lesson is a method, and the exercises that practise it.
type lesson struct {
	Names     []string
	Title     struct{ FR, EN string }
	Method    struct{ FR, EN []string } // a sentence or two for each step
	Exercises []exercise
}

// allLessons is empty if the embedded file is malformed, which a test rules out.
var allLessons = sync.OnceValue(func() []lesson {
	all, _ := parseLessons(lessonsFile)
	return all
})

func parseLessons(data []byte) (all []lesson, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	decoder.KnownFields(true)
	if err := decoder.Decode(&all); err != nil {
		return nil, err
	}
	for i, l := range all {
		if len(l.Names) == 0 || len(l.Exercises) == 0 || len(l.Method.FR) != len(l.Method.EN) {
			return nil, fmt.Errorf("lesson %d needs a name, an exercise, and as many steps in both languages", i+1)
		}
	}
	return all, nil
}

func (l lesson) title() text.Message { return text.Message{FR: l.Title.FR, EN: l.Title.EN} }

func (l lesson) method() (steps []text.Message) {
	for i := range l.Method.FR {
		steps = append(steps, text.Message{FR: l.Method.FR[i], EN: l.Method.EN[i]})
	}
	return steps
}

// An exercise is a [drill.Pattern] as the file writes it.
type exercise struct {
	Goal       goal
	Pieces     zones
	Mate       [2]int
	Good       int
	Idea, Trap endgame.Term
}

func (e exercise) pattern() drill.Pattern {
	p := drill.Pattern{
		Zones: e.Pieces, Goal: drill.Goal(e.Goal),
		MinMate: e.Mate[0], MaxMate: e.Mate[1], MaxGood: e.Good, Idea: e.Idea, Trap: e.Trap,
	}
	if p.Goal == drill.Hold {
		p.Turn = chess.Black
	}
	return p
}

type goal drill.Goal

func (g *goal) UnmarshalText(name []byte) error {
	found, ok := map[string]drill.Goal{"mate": drill.Mate, "win": drill.Win, "hold": drill.Hold}[string(name)]
	if !ok {
		return fmt.Errorf("the goal %q is not mate, win or hold", name)
	}
	*g = goal(found)
	return nil
}

type zones []drill.Zone

// UnmarshalText reads pieces such as "Kc1-h1 Ra5 kf6-h6".
func (z *zones) UnmarshalText(words []byte) error {
	for word := range strings.FieldsSeq(string(words)) {
		first, last, isRectangle := strings.Cut(word, "-")
		piece, from, err := chess.ParsePlacement(first, chess.English)
		to := from
		if err == nil && isRectangle {
			to, err = chess.ParseSquare(last)
		}
		if err != nil {
			return err
		}
		*z = append(*z, drill.Zone{Piece: piece, From: from, To: to})
	}
	return nil
}

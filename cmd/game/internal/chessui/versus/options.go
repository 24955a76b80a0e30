package versus

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
)

// options are what may follow the mode's code: "960", "960 518", a clock, or both.
type options struct {
	chess960 bool
	start    int // among those of Chess960; anyStart to draw one
	clock    string
}

const anyStart = -1

func parseOptions(argument console.Line) (o options, err error) {
	o.start = anyStart
	words := strings.Fields(argument.Folded())
	if i := slices.IndexFunc(words, namesChess960); i >= 0 {
		o.chess960, words = true, slices.Delete(words, i, i+1)
		if i < len(words) && strings.Trim(words[i], "-0123456789") == "" {
			if o.start, err = play.ParseNumber(console.Line(words[i]), 0, chess.Chess960Starts-1); err != nil {
				return o, err
			}
			words = slices.Delete(words, i, i+1)
		}
	}
	if o.clock = strings.Join(words, " "); o.clock != "" {
		if _, err := chess.ParseClockSetting(o.clock); err != nil {
			return o, text.NotExpected.With(text.Excerpt(o.clock), optionForms)
		}
	}
	return o, nil
}

func namesChess960(word string) bool {
	return word == "960" || word == "chess960" || word == "echecs960"
}

// events returns those that open a game with these options.
func (o options) events(random *rand.Rand) (events []store.Event) {
	if o.chess960 {
		if o.start == anyStart {
			o.start = random.IntN(chess.Chess960Starts)
		}
		events = append(events, store.Event{Kind: chess960Event, Value: strconv.Itoa(o.start)})
	}
	if o.clock != "" {
		events = append(events, store.Event{Kind: clockEvent, Value: o.clock})
	}
	return events
}

package versus

import (
	"math/rand/v2"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/opening"
)

// options are what may follow the mode's code, in any order.
type options struct {
	chess960 bool
	start    int // among those of Chess960; anyStart to draw one
	clock    string
	opening  []chess.Move

	// Any of the others starts a game against the robot, with no question.
	atOnce   bool
	opponent opponent // with no robot for the usual one
	auto     bool
	guarded  bool
	odds     chess.Role
	side     chess.Color
}

const anyStart = -1

func parseOptions(argument console.Line) (options, error) {
	o := options{start: anyStart}
	var others []string
	for words := strings.Fields(argument.Folded()); len(words) > 0; {
		used, err := o.read(words[0], words[1:])
		if err != nil {
			return o, err
		}
		if used == 0 {
			others = append(others, words[0])
		}
		words = words[max(used, 1):]
	}
	err := o.readOpeningAndClock(others)
	return o, err
}

// readOpeningAndClock reads an opening's name, then a time control. Either may be
// missing, and may have any number of words.
func (o *options) readOpeningAndClock(words []string) error {
	for split := range len(words) + 1 {
		name, clock := strings.Join(words[:split], " "), strings.Join(words[split:], " ")
		if _, err := chess.ParseClockSetting(clock); err != nil && clock != "" {
			continue
		}
		if o.clock = clock; name == "" {
			return nil
		}
		if line, found := opening.Find(name); found {
			if o.opening = line.Moves; o.chess960 || o.odds != chess.NoRole {
				return openingNeedsPieces
			}
			return nil
		}
	}
	return text.NotExpected.With(text.Excerpt(strings.Join(words, " ")), optionForms)
}

// read takes the option that a word starts, if any, and returns how many words it has.
func (o *options) read(word string, rest []string) (used int, err error) {
	if chess960Word.Matches(word) {
		o.chess960 = true
		if len(rest) == 0 || strings.Trim(rest[0], "-0123456789") != "" {
			return 1, nil
		}
		o.start, err = play.ParseNumber(console.Line(rest[0]), 0, chess.Chess960Starts-1)
		return 2, err
	}
	used = 1
	switch preset, isPreset := parsePreset(console.Line(word)); {
	case isPreset:
		err = o.choose(preset, false)
	case autoWord.Matches(word):
		err = o.choose(opponent{}, true)
	case levelWord.Matches(word) && len(rest) == 0:
		err = levelMissing.With(strengthRange())
	case levelWord.Matches(word):
		var chosen player
		if chosen, err = parseRobot(console.Line(rest[0])); err == nil {
			used, err = 2, o.choose(opponent{robot: chosen}, false)
		}
	case withoutWord.Matches(word):
		used, err = o.readOdds(rest)
	case guardianWord.Matches(word):
		o.guarded = true
	case whiteWord.Matches(word):
		o.side = chess.White
	case blackWord.Matches(word):
		o.side = chess.Black
	default:
		return 0, nil
	}
	o.atOnce = true
	return used, err
}

func (o *options) choose(chosen opponent, auto bool) error {
	if o.auto || o.opponent.robot != human {
		return twoOpponents
	}
	o.opponent, o.auto = chosen, auto
	return nil
}

// readOdds reads the piece after "sans", and any article before it.
func (o *options) readOdds(words []string) (used int, err error) {
	if used = 2; len(words) > 1 && articleWord.Matches(words[0]) {
		used, words = 3, words[1:]
	}
	if len(words) == 0 || o.odds != chess.NoRole {
		return 0, oddsNeeded
	}
	if o.odds, err = chess.ParseRole(words[0]); err != nil || o.odds == chess.Pawn || o.odds == chess.King {
		return 0, oddsNeeded
	}
	return used, nil
}

// clockLooksLikeRating reports whether the time control is a bare number such as
// 900, which a player is more likely to have meant as the robot's strength.
func (o options) clockLooksLikeRating() bool {
	p, err := parseRobot(console.Line(o.clock))
	return err == nil && !p.isLevel()
}

// events returns those that open a game with these options, after its players.
func (o options) events(random *rand.Rand) (events []store.Event) {
	if o.chess960 {
		if o.start == anyStart {
			o.start = random.IntN(chess.Chess960Starts)
		}
		events = append(events, store.Event{Kind: chess960Event, Value: strconv.Itoa(o.start)})
	}
	if o.opening != nil {
		events = append(events, store.Event{Kind: openingEvent, Value: formatMoves(o.opening)})
	}
	if o.odds != chess.NoRole {
		events = append(events, store.Event{Kind: oddsEvent, Value: phrase.Role(o.odds, 1).In(text.English)})
	}
	if o.auto {
		events = append(events, store.Event{Kind: autoEvent})
	}
	if o.guarded {
		events = append(events, store.Event{Kind: play.AdviceEvent}, store.Event{Kind: guardianEvent, Value: strconv.FormatBool(true)})
	}
	if o.clock != "" {
		events = append(events, store.Event{Kind: clockEvent, Value: o.clock})
	}
	return events
}

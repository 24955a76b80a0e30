package contest

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// ErrNoNewFact comes with a clue that tells nothing of the secret. It is shown, and costs nothing.
var ErrNoNewFact = errors.New("the clue gives no fact")

// Commands returns those that help the guesser: a clue, advice and the notes.
func (g *Guesser[C, A]) Commands() []play.Command {
	advise := func() (text.Message, error) { return g.rules.Advise(g.Round) }
	// A clue fills in the notes, so a terminal that shows them is redrawn.
	redraws := g.active.Console.Redraws() && len(g.Notes.Grid()) > 0
	return append([]play.Command{
		g.helpCommand(play.ClueWord, g.cluePrefix()+strconv.Itoa(g.Round.Played()), redraws, g.clue).Described(clueUsage, clueHelp),
		g.helpCommand(play.AdviceWord, "", false, advise).Described(adviceUsage, adviceHelp),
	}, g.Notes.Commands()...)
}

func (g *Guesser[C, A]) clue() (text.Message, error) {
	if g.Round.Played() == 0 {
		return text.Message{}, tooEarlyForAClue
	}
	return g.Notes.Clue(g.Round, g.cluesAsked())
}

// AllKnown is the clue that follows the last step. It spells the secret out,
// unless this run keeps solutions from the player.
func AllKnown(s *play.Session, secret text.Message) text.Message {
	if !Allowed(s, play.SolutionWord) {
		return allKnown
	}
	return allTold.With(secret)
}

// cluePrefix starts the value of a clue's event, which ends with the attempts played.
func (g *Guesser[C, A]) cluePrefix() string { return fmt.Sprintf("clue %d ", g.index) }

// cluesAsked returns the attempts that were played at each clue of the round.
func (g *Guesser[C, A]) cluesAsked() (asked []int) {
	for _, event := range g.active.Save.Events {
		if number, found := strings.CutPrefix(event.Value, g.cluePrefix()); found && event.Kind == g.helpEvent {
			played, _ := strconv.Atoi(number)
			asked = append(asked, min(max(played, 0), g.Round.Played()))
		}
	}
	return asked
}

// helpCommand shows some help, and marks the player as assisted.
func (g *Guesser[C, A]) helpCommand(word play.Word, value string, redraws bool, help func() (text.Message, error)) play.Command {
	return play.Command{Word: word, Answers: redraws, Run: func(console.Line) error {
		message, err := help()
		if errors.Is(err, ErrNoNewFact) {
			err = nil
		} else if err == nil {
			err = g.active.Record(store.Event{Kind: g.helpEvent, Value: value})
		}
		if err != nil {
			return err
		}
		if g.pending = message; !redraws {
			g.SayPending()
		}
		return nil
	}}
}

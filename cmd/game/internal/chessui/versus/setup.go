package versus

import (
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// setUpChess asks who plays each side, then how strong the robots are.
func setUp(t *play.ActiveGame) error {
	chosen, err := parseOptions(t.Argument)
	if err != nil {
		return err
	}
	t.Heading(phrase.Name)
	players := [...]chess.Player{chess.White: chess.Human, chess.Black: chess.Robot}
	for _, side := range sides {
		if err := askPlayer(t, side, &players[side]); err != nil {
			return err
		}
	}
	if players != [...]chess.Player{chess.Human, chess.Human} {
		t.Console.Say(levelTip.With(lowestLevel, highestLevel))
	}
	var levels seats
	for _, side := range sides {
		if players[side] == chess.Human {
			continue
		}
		usual := t.Settings.Chess.Level
		level, err := t.AskNumber(levelPrompt.With(phrase.Side(side), lowestLevel, highestLevel, usual), lowestLevel, highestLevel, usual)
		if err != nil {
			return err
		}
		levels[side] = robot.Level(level)
	}
	t.Save.Events = append([]store.Event{{Kind: playersEvent, Value: levels.String()}}, chosen.events(t.Random)...)
	return nil
}

// askPlayer asks who plays a side; an empty line leaves the player as it is.
func askPlayer(t *play.ActiveGame, side chess.Color, player *chess.Player) error {
	letter := text.Literal([...]string{chess.Human: "H", chess.Robot: "R"}[*player])
	return t.Ask(play.Question{
		Prompt: playerPrompt.With(phrase.Side(side), letter), Example: letter,
		Read: func(line console.Line) error {
			switch line.Folded() {
			case "":
			case "h", "humain", "human":
				*player = chess.Human
			case "r", "robot":
				*player = chess.Robot
			default:
				return text.NotExpected.With(text.Excerpt(line.Raw()), humanOrRobot)
			}
			return nil
		},
	})
}

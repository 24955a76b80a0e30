package screens

import (
	"strconv"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/robot"
)

// setUpChess asks who plays each side, then how strong the robots are.
func setUpChess(t *sitting) error {
	t.heading(text.ChessName)
	players := [...]chess.Player{chess.White: chess.Human, chess.Black: chess.Robot}
	for _, side := range chessSides {
		if err := t.askPlayer(side, &players[side]); err != nil {
			return err
		}
	}
	const low, high = int(robot.MinLevel), int(robot.MaxLevel)
	if players != [...]chess.Player{chess.Human, chess.Human} {
		t.Console.Say(text.ChessLevelTip.With(low, high))
	}
	seats := []string{humanSeat, humanSeat}
	for _, side := range chessSides {
		if players[side] == chess.Human {
			continue
		}
		usual := t.settings.Chess.Level
		level, err := t.askNumber(text.ChessLevelPrompt.With(text.ChessSide(side), low, high, usual), low, high, usual)
		if err != nil {
			return err
		}
		seats[side] = strconv.Itoa(level)
	}
	t.save.Events = []store.Event{{Kind: playersEvent, Value: strings.Join(seats, " ")}}
	return nil
}

// askPlayer asks who plays a side; an empty line leaves the player as it is.
func (t *sitting) askPlayer(side chess.Color, player *chess.Player) error {
	letter := text.Literal([...]string{chess.Human: "H", chess.Robot: "R"}[*player])
	return t.ask(question{
		prompt: text.ChessPlayerPrompt.With(text.ChessSide(side), letter), example: letter,
		read: func(line console.Line) error {
			switch line.Folded() {
			case "":
			case "h", "humain", "human":
				*player = chess.Human
			case "r", "robot":
				*player = chess.Robot
			default:
				return text.NotExpected.With(text.Excerpt(line.Raw()), text.ChessHumanOrRobot)
			}
			return nil
		},
	})
}

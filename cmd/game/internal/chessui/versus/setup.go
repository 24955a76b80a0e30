package versus

import (
	"cmp"
	"slices"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/friendly"
	"example.com/game/pkg/chess/robot"
)

// An opponent is a robot, and whether the guardian comes with it.
type opponent struct {
	robot   player
	guarded bool
}

func presetOpponent(strength robot.Strength, guarded bool) (_ opponent, found bool) {
	return opponent{player(strength), guarded}, strength != 0
}

// parsePreset reads "facile", "normal" or "difficile".
func parsePreset(word console.Line) (_ opponent, found bool) {
	difficulty, _ := play.ParseDifficulty(word)
	return presetOpponent(friendly.Preset(difficulty))
}

// usualOpponent is the robot for a player who names none. It follows the difficulty
// chosen at the menu, or else the level in the settings.
func usualOpponent(active *play.ActiveGame) opponent {
	if difficulty, chosen := active.OwnDifficulty(active.Player()); chosen && !active.DifficultyFixed {
		if preset, found := presetOpponent(friendly.Preset(difficulty)); found {
			return preset
		}
	}
	return opponent{robot: player(active.Settings.Chess.Level)}
}

// setUp settles the players, from the options or else by asking.
func setUp(active *play.ActiveGame) error {
	o, err := parseOptions(active.Argument)
	if err != nil {
		return err
	}
	var players pairing
	if o.atOnce {
		chosen := cmp.Or(o.opponent, usualOpponent(active))
		if o.auto {
			chosen = opponent{robot: player(ratingHistory(active.Session, active.Player()).Rating())}
		}
		players, o.guarded = against(chosen.robot, o.side), o.guarded || chosen.guarded
	} else if players, o.guarded, err = askPlayers(active); err != nil {
		return err
	}
	active.Save.Events = append([]store.Event{{Kind: playersEvent, Value: players.String()}}, o.events(active.Random)...)
	return nil
}

// askPlayers asks who plays each side, then how strong the robots are.
func askPlayers(active *play.ActiveGame) (players pairing, guarded bool, err error) {
	active.Heading(phrase.Name)
	kinds := [...]chess.Player{chess.White: chess.Human, chess.Black: chess.Robot}
	for _, side := range sides {
		if err := askKind(active, side, &kinds[side]); err != nil {
			return players, false, err
		}
	}
	if slices.Contains(kinds[:], chess.Robot) {
		active.Console.Say(levelTip.With(robot.MinLevel, robot.MaxLevel))
	}
	for _, side := range sides {
		if kinds[side] == chess.Human {
			continue
		}
		chosen, err := askOpponent(active, side)
		if err != nil {
			return players, false, err
		}
		players[side], guarded = chosen.robot, chosen.guarded && kinds[side.Other()] == chess.Human
	}
	return players, guarded, nil
}

// askKind asks whether a human or a robot plays a side; an empty line leaves kind as it is.
func askKind(active *play.ActiveGame, side chess.Color, kind *chess.Player) error {
	letter := text.Literal([...]string{chess.Human: "H", chess.Robot: "R"}[*kind])
	return active.Ask(play.Question{
		Prompt: playerPrompt.With(phrase.Side(side), letter), Example: letter,
		Read: func(line console.Line) error {
			switch answer := line.Folded(); {
			case answer == "":
			case humanAnswer.Matches(answer):
				*kind = chess.Human
			case robotAnswer.Matches(answer):
				*kind = chess.Robot
			default:
				return text.NotExpected.With(text.Excerpt(line.Raw()), humanOrRobot)
			}
			return nil
		},
	})
}

// askOpponent asks for a robot's level, and takes a rating or a difficulty too.
func askOpponent(active *play.ActiveGame, side chess.Color) (opponent, error) {
	chosen := usualOpponent(active)
	byDefault := text.Literal(active.Settings.Chess.Level)
	if !chosen.robot.isLevel() {
		setting, _ := config.Find(config.DifficultyKey)
		byDefault = setting.InWords(active.Settings)
	}
	err := active.Ask(play.Question{
		Prompt:  levelPrompt.With(phrase.Side(side), robot.MinLevel, robot.MaxLevel, byDefault),
		Example: text.Literal(active.Settings.Chess.Level), Digits: true,
		Read: func(line console.Line) error {
			if preset, found := parsePreset(line); found {
				chosen = preset
			} else if line != "" {
				typed, err := parseRobot(line)
				if err != nil {
					return err
				}
				chosen = opponent{robot: typed}
			}
			return nil
		},
	})
	return chosen, err
}

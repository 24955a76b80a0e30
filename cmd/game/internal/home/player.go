package home

import (
	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
)

// playerCommand changes the setting that names the player, as the options screen does.
func playerCommand(s *play.Session) play.Command {
	return play.Command{
		Word: playerWord, TakesArgument: true,
		Example: playerExample,
		Run: func(name console.Line) error {
			if name == "" {
				return nameNeeded
			}
			setting, _ := config.Find(config.PlayerKey)
			if err := change(s, setting, name.Raw()); err != nil {
				return err
			}
			s.Console.Refresh(func() { drawMenu(s) })
			saveSetting(s, setting)
			s.Console.Say(hello.With(play.PlayerName(s.Player())))
			return nil
		},
	}
}

package contest

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (s *series[C, A]) Help() []text.Message { return []text.Message{seriesHelp, s.current().CodeHelp} }

// sizes states the size of the game, for each player if they have their own difficulty.
func (s *series[C, A]) sizes() (lines []text.Message) {
	if s.sameRules() {
		return []text.Message{s.current().Size(s.current().Attempts)}
	}
	for _, p := range s.players {
		lines = append(lines, playerSize.With(p.shownName(), difficultyNames[p.Difficulty], p.Size(p.Attempts)))
	}
	return lines
}

func (s *series[C, A]) introduction() []text.Message {
	lines := s.sizes()
	if s.sameRules() {
		lines = append(lines, DifficultyLines(s.ActiveGame, true)...)
	}
	return append(append(lines, s.current().Legend...), helpTip)
}

// Open tells the game so far, where no board is drawn at each turn.
func (s *series[C, A]) Open() {
	if s.Console.Redraws() {
		return
	}
	if len(s.guessers) > 0 { // a new game has its heading above the names
		s.Heading(s.Entry.Title)
	}
	s.Console.Say(s.introduction()...)
	s.Console.Blank()
	if !s.awaitsSecret() {
		s.listRound()
	}
}

func (s *series[C, A]) listRound() {
	player := s.current()
	s.Console.Say(s.roundTitle(s.state.Current()), s.score(), yourTurn.With(player.shownName()))
	s.Console.Say(listHistory(s.Console, player.rules, yourAttempts.With(player.Words.Many), s.guesser().Round)...)
}

// redraw draws the last round begun on a terminal, and leaves some rows free below it.
func (s *series[C, A]) redraw(free int) {
	c := s.Console
	if !c.Redraws() {
		return
	}
	if len(s.guessers) == 0 {
		drawScreen(s.ActiveGame, s.introduction(), free, nil)
		return
	}
	index := len(s.guessers) - 1
	player, over := s.guessingIn(index), s.awaitsSecret()
	panel := boardPanel(c, player.rules, Board[C, A]{Title: seeks.With(player.shownName()), Round: s.guesser().Round, Revealed: over, Open: !over})
	if over {
		drawScreen(s.ActiveGame, nil, free, panel)
		return
	}
	header := append([]text.Message{text.Join(s.Separator(), s.roundTitle(index), s.score())}, player.Legend...)
	drawScreen(s.ActiveGame, header, free, WithGrid(c, panel, s.guesser().Notes.Grid()))
}

func (s *series[C, A]) roundTitle(index int) text.Message {
	return RoundTitle.With(min(index+1, s.state.Length), s.state.Length)
}

func (s *series[C, A]) score() text.Message {
	return seriesScore.With(s.players[0].shownName(), s.state.Points(0), s.players[1].shownName(), s.state.Points(1))
}

// sayLastRound says how the last round ended, and the running score.
func (s *series[C, A]) sayLastRound() {
	if len(s.guessers) == 0 {
		return
	}
	round, player := s.guesser().Round, s.guessingIn(len(s.guessers)-1)
	verdict := roundMissed.With(player.shownName())
	if round.Status() == guessing.Found {
		verdict = s.Console.Paint(console.Good, roundFound.With(player.shownName(), player.Words.Count.With(round.Played()), round.Points()))
	}
	secret, _ := round.Secret()
	s.Console.Say(verdict, SecretWas.With(player.rules.ShowCode(secret)), s.score())
	s.Console.Blank()
}

func (s *series[C, A]) Close() error {
	s.redraw(endRows + 2)
	if s.state.Resigned == [2]bool{} {
		s.sayLastRound()
	}
	s.Console.Say(play.ReviewTip)
	for i, player := range s.players {
		if s.state.Resigned[i] {
			s.Console.Say(seriesResigned.With(player.shownName()))
		}
	}
	switch s.state.Outcome(0) {
	case guessing.Won:
		s.Console.Say(s.Console.Paint(console.Good, seriesWon.With(s.players[0].shownName())))
	case guessing.Lost:
		s.Console.Say(s.Console.Paint(console.Good, seriesWon.With(s.players[1].shownName())))
	default:
		s.SayOutcome(s.resultOf(0).Outcome)
	}
	return nil
}

func (s *series[C, A]) Progress() text.Message {
	return text.Join(" - ", s.roundTitle(s.state.Current()), s.score())
}

func (s *series[C, A]) LastMove() text.Message {
	if len(s.guessers) == 0 {
		return text.Message{}
	}
	return s.guesser().LastMove()
}

package contest

import (
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
)

func (s *series[C, A]) Help() []text.Message { return []text.Message{seriesHelp, s.CodeHelp} }

func (s *series[C, A]) introduction() []text.Message {
	lines := append([]text.Message{s.Size(s.Attempts)}, DifficultyLines(s.ActiveGame, true)...)
	return append(lines, s.Legend...)
}

// Open tells the game so far, where no board is drawn at each turn.
func (s *series[C, A]) Open() {
	if Drawn(s.Console) {
		return
	}
	if s.guesser != nil { // a new game has its heading above the names
		s.Heading(s.Entry.Title)
	}
	s.Console.Say(append(s.introduction(), helpTip)...)
	s.Console.Blank()
	if !s.awaitsSecret() {
		_, guesser := s.state.Roles(s.state.Current())
		s.Console.Say(s.roundTitle(s.state.Current()), s.score(), yourTurn.With(s.name(guesser)))
		s.Console.Say(listHistory(s.rules, yourAttempts, s.guesser.Round)...)
	}
}

// redraw draws the last round begun on a terminal, and leaves some rows free below it.
func (s *series[C, A]) redraw(free int) {
	if !Drawn(s.Console) {
		return
	}
	if s.guesser == nil {
		drawScreen[C, A](s.ActiveGame, append(s.introduction(), helpTip), free)
		return
	}
	index := len(s.state.Rounds) - 1
	_, guesser := s.state.Roles(index)
	b := board[C, A]{rules: s.rules, title: seeks.With(s.name(guesser)), round: s.guesser.Round, revealed: s.awaitsSecret()}
	if b.revealed {
		drawScreen(s.ActiveGame, nil, free, b)
		return
	}
	b.active = true
	drawScreen(s.ActiveGame, append([]text.Message{text.Join(s.Separator(), s.roundTitle(index), s.score())}, s.Legend...), free, b)
}

func (s *series[C, A]) roundTitle(index int) text.Message {
	return RoundTitle.With(min(index+1, s.state.Length), s.state.Length)
}

func (s *series[C, A]) score() text.Message {
	return seriesScore.With(s.name(0), s.state.Points(0), s.name(1), s.state.Points(1))
}

// sayLastRound says how the last round ended, and the running score.
func (s *series[C, A]) sayLastRound() {
	if s.guesser == nil {
		return
	}
	round := s.guesser.Round
	_, guesser := s.state.Roles(len(s.state.Rounds) - 1)
	verdict := roundMissed.With(s.name(guesser))
	if round.Status() == guessing.Found {
		verdict = s.Console.Paint(console.Good, roundFound.With(s.name(guesser), round.Played(), round.Points()))
	}
	secret, _ := round.Secret()
	s.Console.Say(verdict, SecretWas.With(s.rules.ShowCode(secret)), s.score())
	s.Console.Blank()
}

func (s *series[C, A]) Close() error {
	s.redraw(endRows + 3)
	if s.state.Resigned == [2]bool{} {
		s.sayLastRound()
	}
	s.Console.Say(play.ReviewTip)
	for player := range 2 {
		if s.state.Resigned[player] {
			s.Console.Say(seriesResigned.With(s.name(player)))
		}
	}
	switch s.state.Outcome(0) {
	case guessing.Won:
		s.Console.Say(s.Console.Paint(console.Good, seriesWon.With(s.name(0))))
	case guessing.Lost:
		s.Console.Say(s.Console.Paint(console.Good, seriesWon.With(s.name(1))))
	default:
		s.SayOutcome(s.resultOf(0).Outcome)
	}
	return nil
}

func (s *series[C, A]) Progress() text.Message {
	return text.Join(" - ", s.roundTitle(s.state.Current()), s.score())
}

func (s *series[C, A]) LastMove() text.Message {
	if s.guesser == nil {
		return text.Message{}
	}
	return s.guesser.LastMove()
}

func (s *series[C, A]) BestPlay() text.Message { return BestPlay(s.Par, attemptsWord) }

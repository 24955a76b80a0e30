package mastermindui

import (
	"errors"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// draftEvent holds the whole draft, which is empty after "effacer".
const draftEvent store.Kind = "draft"

// match is Manches: several rounds, played for points.
type match struct {
	*play.ActiveGame
	mastermind.Match
	views []*guessedRound
	draft mastermind.Code
}

func matchPegs(t *play.ActiveGame) pegGame {
	b := t.Settings.Match.Board
	return pegGame{Rules: mastermind.Rules{Pegs: b.Pegs, Colors: b.Colors}, Attempts: b.Attempts, Hints: b.Hints, t: t}
}

func newMatch(t *play.ActiveGame) (play.Game, error) {
	pegs := matchPegs(t)
	m := &match{ActiveGame: t, Match: mastermind.Match{Hints: pegs.Hints}}
	for i := range t.Settings.Match.Rounds {
		view, err := newGuessedRound(pegs, i)
		if err != nil {
			return nil, err
		}
		m.Rounds, m.views = append(m.Rounds, view.round), append(m.views, view)
	}
	return m, nil
}

func (m *match) over() bool { return m.Current() == len(m.Rounds) }

func (m *match) Apply(event store.Event) (err error) {
	if m.over() {
		return guessing.ErrOver
	}
	b, draft := m.views[m.Current()], mastermind.Code{}
	switch event.Kind {
	case play.ResignEvent:
		b.round.Resign()
	case contest.GuessEvent:
		err = b.guesser.Apply(event)
	case draftEvent:
		if event.Value != "" {
			draft, err = b.ExtendDraft(draft, event.Value)
		}
	default:
		err = play.ErrUnknownEvent
	}
	if err == nil {
		m.draft = draft
	}
	return err
}

func (m *match) Help() []text.Message { return []text.Message{matchGoal, m.views[0].help(), draftHelp} }

func (m *match) Open() {}

func (m *match) Turn() error {
	current := m.Current()
	b := m.views[current]
	if b.needsHeading() {
		m.Heading(contest.RoundTitle.With(current+1, len(m.Rounds)))
		b.drawNotes()
		b.drawDeveloperSecret()
		m.Console.Say(runningScore.With(m.Total()))
	}
	b.draw()
	m.drawDraft(b)
	commands := append(m.draftCommands(b), matchRules(m.ActiveGame), contest.ResignCommand(m.ActiveGame, nextRoundHelp))
	err := b.askAttempt(func(line console.Line) error { return m.readPegs(b, line) }, commands...)
	if err == nil && m.Current() > current && !m.over() {
		return m.endRound(current)
	}
	return err
}

func matchRules(t *play.ActiveGame) play.Command {
	return matchPegs(t).rulesCommand(matchGoal, matchPoints)
}

func (m *match) drawDraft(b *guessedRound) {
	missing := b.Pegs - m.draft.Len()
	switch {
	case missing == b.Pegs:
	case missing == 0:
		m.Console.Say(draftLine.With(b.ShowCode(m.draft)), draftReady)
	case m.Console.Plain:
		m.Console.Say(draftLine.With(b.ShowCode(m.draft)))
	default:
		m.Console.Say(draftLine.With(b.ShowCode(m.draft).Between("", strings.Repeat("-", missing))))
	}
}

// readPegs plays a full row, and adds a shorter one to the draft.
func (m *match) readPegs(b *guessedRound, line console.Line) error {
	typed := withoutAccents(line.Text())
	guess, err := b.ParseCode(typed)
	if err == nil {
		return b.guesser.Play(guess, "")
	}
	if length, ok := errors.AsType[*guessing.LengthError](err); !ok || length.Got == 0 || length.Got > b.Pegs {
		return b.cause(err)
	}
	draft, err := b.ExtendDraft(m.draft, typed)
	if err != nil {
		return draftFull.With(b.Pegs)
	}
	return m.Record(store.Event{Kind: draftEvent, Value: draft.String()})
}

func (m *match) draftCommands(b *guessedRound) []play.Command {
	return []play.Command{
		{Word: confirmWord, Usage: confirmUsage, Help: confirmHelp, Answers: true, Run: func(console.Line) error {
			if m.draft.Len() < b.Pegs {
				return draftShort.With(m.draft.Len(), b.Pegs)
			}
			return b.guesser.Play(m.draft, "")
		}},
		{Word: clearWord, Usage: clearUsage, Help: clearHelp, Answers: true, Run: func(console.Line) error {
			err := m.Record(store.Event{Kind: draftEvent})
			if err == nil {
				m.Console.Say(draftCleared)
			}
			return err
		}},
	}
}

func (m *match) endRound(index int) error {
	b := m.views[index]
	if b.needsHeading() {
		m.Heading(contest.RoundTitle.With(index+1, len(m.Rounds)))
	}
	b.drawHistory()
	m.Console.Blank()
	verdict := m.Console.Paint(console.Bad, roundLost)
	if b.round.Status() == guessing.Found {
		verdict = m.Console.Paint(console.Good, roundWon)
	}
	m.Console.Say(verdict, contest.SecretWas.With(b.ShowCode(b.secret())), roundScore.With(m.Points(b.round)))
	return m.Console.WaitKey(play.PressKey)
}

func (m *match) Result() (store.Result, bool) {
	result := store.Result{Outcome: store.Lost, Score: m.Total()}
	if m.Won() {
		result.Outcome = store.Won
	}
	for _, round := range m.Rounds {
		result.Attempts += round.Played()
	}
	return result, m.over()
}

func (m *match) Close() error {
	if err := m.endRound(len(m.Rounds) - 1); err != nil {
		return err
	}
	m.Heading(gameOverTitle)
	if m.Settings.Player != "" {
		m.Console.Say(playerLine.With(play.PlayerName(m.Player())))
	}
	for i, b := range m.views {
		line := roundMissed.With(i+1, b.ShowCode(b.secret()), m.Points(b.round))
		if b.round.Status() == guessing.Found {
			line = roundFound.With(i+1, b.ShowCode(b.secret()), b.round.Played(), m.Points(b.round))
		}
		m.Console.Say(line)
	}
	m.Console.Say(totalScore.With(m.Total()))
	result, _ := m.Result()
	m.SayOutcome(result.Outcome)
	m.Rule()
	return nil
}

func (m *match) Review() error {
	for i, b := range m.views {
		if err := b.Review(contest.RoundTitle.With(i+1, len(m.views)), b.round); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) Progress() text.Message {
	return contest.RoundTitle.With(min(m.Current()+1, len(m.Rounds)), len(m.Rounds))
}

func (m *match) LastMove() text.Message {
	return m.views[min(m.Current(), len(m.views)-1)].guesser.LastMove()
}

func (m *match) CommandsAfter() []play.Command { return []play.Command{matchRules(m.ActiveGame)} }

func (m *match) BestPlay() text.Message {
	return contest.BestPlay(m.views[0].Par(m.Hints), tentativesPerRound)
}

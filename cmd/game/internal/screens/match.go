package screens

import (
	"errors"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind"
)

// draftEvent holds the whole draft, which is empty after "effacer".
const draftEvent store.Kind = "draft"

func matchMode() mode { return mode{setUp: setUpMatch, load: newMatch} }

// match is Manches: several rounds, played for points.
type match struct {
	*sitting
	mastermind.Match
	boards []*board
	draft  mastermind.Code
}

func matchPegs(t *sitting) pegGame {
	b := t.settings.Match.Board
	return pegGame{mastermind.Rules{Pegs: b.Pegs, Colors: b.Colors}, b.Attempts, b.Hints, t}
}

func newMatch(t *sitting) (game, error) {
	pegs := matchPegs(t)
	m := &match{sitting: t, Match: mastermind.Match{Hints: pegs.Hints}}
	for i := range t.settings.Match.Rounds {
		round, err := savedRound(t, i, pegs, pegs.Attempts)
		if err != nil {
			return nil, err
		}
		m.Rounds, m.boards = append(m.Rounds, round), append(m.boards, &board{pegGame: pegs, round: round})
	}
	return m, nil
}

func (m *match) over() bool { return m.Current() == len(m.Rounds) }

func (m *match) apply(event store.Event) (err error) {
	if m.over() {
		return guessing.ErrOver
	}
	b, draft := m.boards[m.Current()], mastermind.Code{}
	switch event.Kind {
	case resignEvent:
		b.round.Resign()
	case guessEvent:
		err = playGuess(b.pegGame, b.round, event.Value)
	case draftEvent:
		if event.Value != "" {
			draft, err = b.ExtendDraft(draft, event.Value)
		}
	default:
		err = errUnknownEvent
	}
	if err == nil {
		m.draft = draft
	}
	return err
}

func (m *match) help() []text.Message { return []text.Message{m.boards[0].help(), text.MatchHelp} }

func (m *match) open() {}

func (m *match) turn() error {
	current := m.Current()
	b := m.boards[current]
	if b.needsHeading() {
		m.heading(text.RoundTitle.With(current+1, len(m.Rounds)))
		b.drawNotes()
		b.drawDeveloperSecret()
		m.Console.Say(text.RunningScore.With(m.Total()))
	}
	b.draw()
	m.drawDraft(b)
	err := b.askAttempt(func(line console.Line) error { return m.readPegs(b, line) }, m.draftWords(b)...)
	if err == nil && m.Current() > current && !m.over() {
		return m.endRound(current)
	}
	return err
}

func (m *match) drawDraft(b *board) {
	missing := b.Pegs - m.draft.Len()
	switch {
	case missing == b.Pegs:
	case missing == 0:
		m.Console.Say(text.Draft.With(b.showCode(m.draft)), text.DraftReady)
	case m.Console.Plain:
		m.Console.Say(text.Draft.With(b.showCode(m.draft)))
	default:
		m.Console.Say(text.Draft.With(b.showCode(m.draft).Between("", strings.Repeat("-", missing))))
	}
}

// readPegs plays a full row, and adds a shorter one to the draft.
func (m *match) readPegs(b *board, line console.Line) error {
	typed := withoutAccents(line.Text())
	guess, err := b.ParseCode(typed)
	if err == nil {
		return m.record(store.Event{Kind: guessEvent, Value: guess.String()})
	}
	if length, ok := errors.AsType[*guessing.LengthError](err); !ok || length.Got == 0 || length.Got > b.Pegs {
		return text.PegsCause(err, b.Rules)
	}
	draft, err := b.ExtendDraft(m.draft, typed)
	if err != nil {
		return text.DraftFull.With(b.Pegs)
	}
	return m.record(store.Event{Kind: draftEvent, Value: draft.String()})
}

func (m *match) draftWords(b *board) []word {
	return []word{
		{names: []string{"valider", "confirm", "validate", "submit"}, answers: true, run: func(console.Line) error {
			if m.draft.Len() < b.Pegs {
				return text.DraftShort.With(m.draft.Len(), b.Pegs)
			}
			return m.record(store.Event{Kind: guessEvent, Value: m.draft.String()})
		}},
		{names: []string{"effacer", "clear", "erase"}, answers: true, run: func(console.Line) error {
			err := m.record(store.Event{Kind: draftEvent})
			if err == nil {
				m.Console.Say(text.DraftCleared)
			}
			return err
		}},
	}
}

func (m *match) endRound(index int) error {
	b := m.boards[index]
	if b.needsHeading() {
		m.heading(text.RoundTitle.With(index+1, len(m.Rounds)))
	}
	b.drawHistory()
	m.Console.Blank()
	verdict := m.Console.Paint(console.Bad, text.RoundLost)
	if b.round.Status() == guessing.Found {
		verdict = m.Console.Paint(console.Good, text.RoundWon)
	}
	m.Console.Say(verdict, text.SecretWas.With(b.showCode(b.secret())), text.RoundScore.With(m.Points(b.round)))
	return m.Console.WaitKey(text.PressKey)
}

func (m *match) result() (store.Result, bool) {
	result := store.Result{Outcome: store.Lost, Score: m.Total()}
	if m.Won() {
		result.Outcome = store.Won
	}
	for _, round := range m.Rounds {
		result.Attempts += round.Played()
	}
	return result, m.over()
}

func (m *match) close() error {
	if err := m.endRound(len(m.Rounds) - 1); err != nil {
		return err
	}
	m.heading(text.GameOverTitle)
	m.Console.Say(text.PlayerLine.With(playerName(m.player())))
	for i, b := range m.boards {
		line := text.RoundMissed.With(i+1, b.showCode(b.secret()), m.Points(b.round))
		if b.round.Status() == guessing.Found {
			line = text.RoundFound.With(i+1, b.showCode(b.secret()), b.round.Played(), m.Points(b.round))
		}
		m.Console.Say(line)
	}
	m.Console.Say(text.TotalScore.With(m.Total()))
	result, _ := m.result()
	m.sayOutcome(result.Outcome)
	m.rule()
	return nil
}

func (m *match) review() error {
	for i, b := range m.boards {
		if err := b.review(text.RoundTitle.With(i+1, len(m.boards)), b.round); err != nil {
			return err
		}
	}
	return nil
}

func (m *match) progress() text.Message {
	return text.RoundTitle.With(min(m.Current()+1, len(m.Rounds)), len(m.Rounds))
}

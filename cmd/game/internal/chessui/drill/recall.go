package drill

import (
	"errors"
	"time"

	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/repertoire"
)

// learnt is a player's schedule, for all their repertoires.
const learnt store.Progress[repertoire.Progress] = "repertoire.progress"

// recall is a repertoire being practised.
type recall struct {
	screen
	name     string
	progress repertoire.Progress
	drill    *repertoire.Drill
}

// Recall asks for the moves of a repertoire that are new or due, or for all of
// them. It returns what to tell the player when they are back in the study.
func Recall(session *play.Session, source Source, all bool, notation chess.Notation) ([]text.Message, error) {
	lines, notes, err := source.read(session.Context)
	if err != nil {
		return nil, err
	}
	if lines.Len() == 0 {
		return nil, nothingToLearn.With(phrase.Camp(source.Side))
	}
	r := &recall{screen: newScreen(session, source.Side, notation, recallRules, recallSchedule), name: source.Name}
	r.progress, err = learnt.Get(r.Store, r.Player())
	r.StoreFailed(err)
	if !r.Config.Developer {
		source.remember(session)
	}
	status := r.progress.Status(lines, r.Now())
	if r.drill = lines.Drill(&r.progress, r.Now()); all {
		r.drill = lines.DrillAll(&r.progress)
	}
	if r.drill.Left() == 0 {
		return []text.Message{nothingDue.With(wait(status.Next.Sub(r.Now())), sideWords[source.Side])}, nil
	}
	count := toRecall.With(r.drill.Left(), phrase.Camp(r.side))
	if 0 < status.New && status.New < r.drill.Left() {
		count = someAreNew.With(r.drill.Left(), phrase.Camp(r.side), status.New)
	}
	r.tell(append(notes, count, r.Console.Paint(console.Faint, recallTip))...)
	if err := r.run(); err != nil && !errors.Is(err, errStop) {
		return nil, err
	}
	return r.leave(r.summary(r.progress.Status(lines, r.Now()))), nil
}

func (r *recall) run() error {
	for first := true; ; first = false {
		question, more := r.drill.Next()
		switch {
		case !more:
			return nil
		case question.Again:
			r.introduce(onceMore, question.Game)
		case question.Played > 0:
			r.announce(question.Game, question.Played)
		case !first || len(question.Game.Moves()) > 0 || question.Game.Position() != chess.StartingPosition():
			r.introduce(newLine, question.Game)
		}
		if err := r.test(question.Game); err != nil {
			return err
		}
	}
}

func (r *recall) title() text.Message {
	title := recallTitle.With(r.drill.Left())
	if r.name == "" {
		return title
	}
	return text.Join(" · ", title, text.Literal(r.name))
}

func (r *recall) test(game *chess.Game) error {
	r.draw(r.title(), game)
	move, err := r.askMove(game)
	if err != nil {
		return err
	}
	answer := r.drill.Answer(move, r.Now())
	if !r.Config.Developer {
		r.StoreFailed(learnt.Set(r.Store, r.Player(), r.progress))
	}
	if !answer.Right {
		return r.correct(game, move, answer)
	}
	r.tell(r.Console.Paint(console.Good, right.With(r.label(game.Position(), move))))
	r.tellComment(answer.Move.Comment)
	return nil
}

// correct shows the prepared move, and waits until the player has played it.
func (r *recall) correct(game *chess.Game, tried chess.Move, answer repertoire.Answer) error {
	pos, wanted := game.Position(), answer.Move.Move
	label := r.label(pos, wanted)
	if tried != (chess.Move{}) {
		r.tell(r.Console.Paint(console.Bad, wrong.With(r.label(pos, tried))))
		r.tellComment(answer.Warning)
	}
	r.tell(prepared.With(label, phrase.Move(pos, wanted)))
	r.tellComment(answer.Move.Comment)
	if len(answer.Others) > 0 {
		r.tell(alsoPrepared.With(labels(pos, answer.Others, r.notation)))
	}
	r.tell(playIt.With(pos.SAN(wanted, r.notation)))
	r.draw(r.title(), game, wanted.From, wanted.To)
	prompt := r.prompt(game, func(m chess.Move) error {
		if m != wanted {
			r.Console.Say(playIt.With(pos.SAN(wanted, r.notation)))
			return play.ErrAskAgain
		}
		return nil
	})
	return r.ask(game, prompt, func(line console.Line) error {
		if line == "" {
			return nil
		}
		return prompt.ReadMove(line)
	})
}

func (r *recall) summary(status repertoire.Status) text.Message {
	score := r.drill.Score()
	outlook := leftToRecall.With(status.New + status.Due)
	if status.New+status.Due == 0 {
		outlook = nextRecall.With(wait(status.Next.Sub(r.Now())))
	}
	if score.Asked == 0 {
		return outlook
	}
	return text.Join(" ", recallScore.With(score.Right, score.Asked), outlook)
}

// wait puts a delay in words, in its largest unit.
func wait(d time.Duration) text.Message {
	const day = 24 * time.Hour
	switch {
	case d.Round(time.Hour) >= day:
		return days.With(int(d.Round(day) / day))
	case d.Round(time.Minute) >= time.Hour:
		return hours.With(int(d.Round(time.Hour) / time.Hour))
	}
	return minutes.With(max(1, int(d.Round(time.Minute)/time.Minute)))
}

package mastermindui

import (
	"errors"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/mastermind"
)

// pegContest adds the coach to Défenseur and Duel.
type pegContest struct {
	*contest.Contest[mastermind.Code, mastermind.Feedback]
}

func (c pegContest) Review() error {
	pegs := newPegGame(c.Sitting)
	if c.Sides.Player {
		return pegs.review(reviewTitle, c.Mine)
	}
	pegs.Hints = mastermind.NumericHints // all that the computer was told
	return pegs.review(reviewTheirs, c.Theirs)
}

// pegGame is Mastermind as a [contest.Rules], and as its other modes read and show it.
type pegGame struct {
	mastermind.Rules
	Attempts int
	Hints    mastermind.HintMode
	t        *play.Sitting
	newAI    NewAI // only where the computer guesses
}

func newPegGame(t *play.Sitting) pegGame {
	settings := t.Settings.Mastermind
	return pegGame{Rules: t.Settings.MastermindRules(), Attempts: settings.Attempts, Hints: settings.Hints, t: t}
}

func (g pegGame) Terms() contest.Terms {
	introduction := []text.Message{settingsLine.With(g.Pegs, g.Attempts), colorLegend(g.t.Console, g.Colors, 4, "")}
	if g.NoRepeats {
		introduction = append(introduction, noRepeatsRule)
	}
	if g.showsMarks() {
		introduction = append(introduction, marksLegend)
	}
	return contest.Terms{
		Attempts: g.Attempts, AttemptsKey: config.MastermindAttemptsKey,
		Introduction: introduction, Help: g.help(), AnswerPrompt: countsPrompt,
		CodeExample:     g.example(),
		AnswersInDigits: true, Redraws: true, ReviewTip: play.ReviewTip,
	}
}

func (g pegGame) help() text.Message {
	return text.Join("\n", pegsHelp.With(g.Pegs, g.example()), colorLegend(g.t.Console, g.Colors, 4, ""))
}

// example returns a code that is valid as a guess and as a secret.
func (g pegGame) example() text.Message {
	letters := ""
	for i := range g.Pegs {
		letters += mastermind.Color(i % g.Colors).String()
	}
	return text.Literal(letters)
}

func (g pegGame) NewAI() (contest.Codebreaker[mastermind.Code, mastermind.Feedback], error) {
	return g.newAI(g.Rules, g.t.Settings.Mastermind.Level, g.t.Random)
}

func (g pegGame) ReadCode(typed string) (mastermind.Code, error) {
	code, err := g.ParseCode(withoutAccents(typed))
	return code, pegsCause(err, g.Rules)
}

// withoutAccents folds a line, unless it is a French keyboard's unshifted digits:
// there ç is a 9, not the C of cyan.
func withoutAccents(typed string) string {
	if folded := text.Fold(typed); len(folded) != len(typed) && !play.IsUnshifted(typed) {
		return folded
	}
	return typed
}

func (g pegGame) ReadSecret(typed string) (mastermind.Code, error) {
	secret, err := g.ReadCode(typed)
	if err != nil {
		return secret, err
	}
	if repeat, ok := errors.AsType[*mastermind.RepeatError](g.CheckSecret(secret)); ok {
		return secret, colorRepeated.With(repeat.Color)
	}
	return secret, nil
}

func (g pegGame) ReadAnswer(typed string) (mastermind.Feedback, error) {
	feedback, err := g.ParseFeedback(typed)
	return feedback, countsCause(err)
}

func (pegGame) ExplainWrongAnswer(secret, guess mastermind.Code, _, want mastermind.Feedback) text.Message {
	return wrongCounts.With(secret, guess, want.Exact, want.Misplaced)
}

// What the player reads.
var (
	countsPrompt = text.Message{FR: "Votre réponse (bien placés, mal placés) : ", EN: "Your answer (well placed, misplaced): "}
	settingsLine = text.Message{FR: "Combinaison de {0} couleurs, {1} essais.", EN: "A secret of {0} colours, {1} attempts."}
	pegsHelp     = text.Message{
		FR: "Tapez {0} couleurs : lettres ({1}), noms ou chiffres (1 pour R).\nBien placé : bonne couleur, bonne place. Mal placé : bonne couleur, autre place.",
		EN: "Type {0} colours: letters ({1}), names or digits (1 for R).\nWell placed: right colour, right place. Misplaced: right colour, another place.",
	}
	colorRepeated = text.Message{
		FR: "la couleur {0} est en double, ce que mastermind.doublons=false interdit dans un secret.",
		EN: "the colour {0} is repeated, which mastermind.doublons=false forbids in a secret.",
	}
	wrongCounts = text.Message{
		FR: "face à votre combinaison {0}, {1} a {2} {2|bien placé|bien placés} et {3} {3|mal placé|mal placés}.",
		EN: "against your secret {0}, {1} has {2} well placed and {3} misplaced.",
	}
	reviewTheirs = text.Message{FR: "Analyse des essais de l'ordinateur :", EN: "Review of the computer's attempts:"}
)

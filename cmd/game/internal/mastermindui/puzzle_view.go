package mastermindui

import (
	"errors"
	"slices"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/contest"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/guessing"
	"example.com/game/pkg/mastermind/deduce"
	"example.com/game/pkg/mastermind/puzzle"
)

func (g *puzzleGame) Help() []text.Message {
	return []text.Message{puzzleHelp.With(puzzle.MaxLevel), g.help()}
}

func (g *puzzleGame) Open() { g.draw() }

// draw shows the puzzle, and as many of the latest replies as fit under it.
func (g *puzzleGame) draw() {
	const bannerAndPrompt = 4 // rows
	c := g.t.Console
	g.t.Heading(puzzleTitle.With(g.puzzle.Level))
	var board []text.Message
	if len(g.replies) == 0 || !contest.Drawn(c) { // later, a terminal needs the room
		board = append(board, puzzleTask.With(g.Pegs))
	}
	blank := []text.Message{text.Literal("")}
	board = append(board, colorLegend(c, g.Colors, legendWidth(c, g.Colors), ""))
	board = slices.Concat(board, g.keysLegend(), blank, g.historyLines(g.clues), blank)
	if g.t.Config.Developer {
		board = append(board, contest.DeveloperSecret.With(g.TypeCode(g.puzzle.Secret)))
	}
	if len(g.replies) == 0 {
		board = append(board, puzzleTip)
	}
	c.Say(board...)
	room := c.Height() - bannerAndPrompt - rowsOf(c, board...)
	for g.said = len(g.replies); g.said > 0; g.said-- {
		if room -= rowsOf(c, g.replies[g.said-1]); room < 0 && g.said < len(g.replies) {
			break
		}
	}
	g.sayReplies()
}

func rowsOf(c *console.Console, messages ...text.Message) int {
	return len(c.Wrap(text.Join("\n", messages...), c.Width()))
}

func (g *puzzleGame) sayReplies() {
	g.t.Console.Say(g.replies[g.said:]...)
	g.said = len(g.replies)
}

func (g *puzzleGame) Close() error {
	c := g.t.Console
	result, _ := g.Result()
	c.Say(reasoningTip)
	g.t.SayOutcome(result.Outcome)
	c.Say(contest.SecretWas.With(g.ShowCode(g.puzzle.Secret)))
	switch level, toRise := g.after.Level(), g.after.ToRise(); {
	case level > g.before.Level():
		c.Say(c.Paint(console.Good, levelReached.With(level)))
	case g.status == guessing.Found && toRise > 0 && !g.t.Settings.Developer:
		c.Say(levelAhead.With(toRise, level, level+1))
	}
	return nil
}

// Review is "analyse": the whole reasoning, step by step.
func (g *puzzleGame) Review() error {
	c := g.t.Console
	c.Say(reasoningTitle)
	c.Say(g.historyLines(g.clues)...)
	c.Blank()
	for known := []deduce.Fact(nil); ; {
		step, err := deduce.Next(g.Rules, g.puzzle.Clues, known)
		if errors.Is(err, deduce.ErrNothingNew) {
			return nil
		} else if err != nil {
			return err
		}
		c.Say(g.explain(step, g.puzzle.Clues))
		known = append(known, step.Facts...)
	}
}

// What the player reads.
var (
	puzzlesEntry = text.Message{FR: "Énigmes", EN: "Puzzles"}
	levelName    = text.Message{FR: "niveau {0}", EN: "level {0}"}
	puzzleTitle  = text.Message{FR: "Énigme de niveau {0}", EN: "Level {0} puzzle"}
	puzzleTask   = text.Message{
		FR: "Une seule combinaison de {0} pions donne toutes ces réponses. Laquelle ?\nUne couleur peut y figurer plusieurs fois.",
		EN: "Only one secret of {0} pegs gives all these answers. Which?\nA colour may be in it more than once.",
	}
	puzzleTip      = text.Message{FR: "Besoin d'un coup de pouce ? Tapez « indice ».", EN: "Need a nudge? Type \"clue\"."}
	solutionPrompt = text.Message{FR: "Votre solution : ", EN: "Your solution: "}
	puzzleHelp     = text.Message{
		FR: "Chaque ligne est un essai, avec la réponse qu'il a reçue : déduisez-en la combinaison.\nVotre niveau monte avec les énigmes résolues sans indice. Au menu, « EN {0} » choisit le niveau {0}.",
		EN: "Each line is an attempt, with the answer that it got: work out the secret.\nYour level rises as you solve puzzles without a clue. On the menu, \"EN {0}\" picks level {0}.",
	}
	clueUsage      = text.Message{FR: "indice", EN: "clue"}
	puzzleClueHelp = text.Message{FR: "un petit pas vers la solution, avec sa preuve", EN: "a small step towards the solution, with its proof"}
	giveUpHelp     = text.Message{FR: "voir la solution", EN: "see the solution"}

	countsInWords = text.Message{FR: "{0} {0|bien placé|bien placés} et {1} {1|mal placé|mal placés}", EN: "{0} well placed and {1} misplaced"}
	breaksClue    = text.Message{
		FR: "Ce n'est pas {0} : l'essai {1} aurait alors {2}, au lieu de {3}.",
		EN: "It is not {0}: attempt {1} would then have {2}, instead of {3}.",
	}
	alreadyProposed = text.Message{FR: "vous avez déjà proposé {0}.", EN: "you have already tried {0}."}
	puzzleState     = text.Message{
		FR: "{0}, {1} {1|erreur|erreurs}, {2} {2|indice|indices}",
		EN: "{0}, {1} {1|mistake|mistakes}, {2} {2|clue|clues}",
	}

	reasoningTip   = text.Message{FR: "Tapez « analyse » pour voir tout le raisonnement.", EN: "Type \"analyse\" to see the whole reasoning."}
	reasoningTitle = text.Message{FR: "Le raisonnement, pas à pas :", EN: "The reasoning, step by step:"}
	levelReached   = text.Message{FR: "Bravo, vous passez au niveau {0} !", EN: "Well done, you reach level {0}!"}
	levelAhead     = text.Message{
		FR: "Encore {0} {0|énigme|énigmes} de niveau {1} sans indice, et vous passez au niveau {2}.",
		EN: "Solve {0} more level {1} {0|puzzle|puzzles} without a clue to reach level {2}.",
	}
)

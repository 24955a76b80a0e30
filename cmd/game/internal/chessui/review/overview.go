package review

import (
	"math"
	"slices"

	"example.com/game/cmd/game/internal/chessui/pages"
	"example.com/game/cmd/game/internal/chessui/phrase"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/summary"
)

const shownOpenings, shownHabits = 4, 3

// An overview puts the summary of a player's games in words, for a screen or a page.
type overview struct {
	*history
	summary.Summary
	notation chess.Notation
}

func (h *history) overview(notation chess.Notation) overview {
	return overview{h, summary.Of(h.games), notation}
}

func (o overview) page() pages.Summary {
	head := []text.Message{text.Join(", ", gameCount.With(o.Games), results(o.Results))}
	if o.Results == (summary.Results{}) {
		head[0] = gameCount.With(o.Games)
	}
	if !o.Enough() {
		head = append(head, tooFewGames.With(summary.EnoughGames))
	}
	sections := []pages.Section{
		{Lines: head}, o.accuracies(), {Title: openingsTitle, Lines: o.openings()},
		{Title: habitsTitle.With(o.Mistakes), Lines: o.habits()}, {Title: nextTitle, Lines: o.next()},
	}
	return pages.Summary{
		Title:    summaryTitle.With(text.Excerpt(o.name)),
		Sections: slices.DeleteFunc(sections, func(s pages.Section) bool { return len(s.Lines) == 0 }),
	}
}

// lines is the page as text, with each section's lines indented under its title.
func (o overview) lines() []text.Message {
	page := o.page()
	lines := []text.Message{titled.With(page.Title, page.Sections[0].Lines[0])}
	lines = append(lines, page.Sections[0].Lines[1:]...)
	for _, section := range page.Sections[1:] {
		lines = append(lines, section.Title)
		for _, line := range section.Lines {
			lines = append(lines, line.Between("  ", ""))
		}
	}
	return lines
}

func results(r summary.Results) text.Message { return resultCounts.With(r.Wins, r.Draws, r.Losses) }

func (o overview) accuracies() pages.Section {
	row := func(names []text.Message, accuracies []summary.Accuracy) text.Message {
		var parts []text.Message
		for i, a := range accuracies {
			if a.Enough() {
				parts = append(parts, sideAccuracy.With(names[i], int(math.Round(a.Percent))))
			} else if a.Moves > 0 {
				parts = append(parts, tooFewMoves.With(names[i]))
			}
		}
		return text.Join(", ", parts...)
	}
	if o.Accuracy.Moves == 0 {
		return pages.Section{}
	}
	return pages.Section{Title: accuracyTitle.With(int(math.Round(o.Accuracy.Percent))), Lines: []text.Message{
		row(phaseNames[:], o.ByPhase[:]), row(withColor[:], o.ByColor[:]),
	}}
}

func (o overview) openings() (lines []text.Message) {
	for _, played := range o.Openings[:min(shownOpenings, len(o.Openings))] {
		outcome := results(played.Results)
		if played.Results == (summary.Results{}) {
			outcome = gameCount.With(played.Games)
		}
		lines = append(lines, openingLine.With(text.Message{FR: played.Opening.French, EN: played.Opening.English}, phrase.Side(played.Side), outcome))
	}
	return lines
}

func (o overview) habits() (lines []text.Message) {
	for i, habit := range o.Habits[:min(shownHabits, len(o.Habits))] {
		v := o.games[habit.Game].Verdicts[habit.Ply]
		example, _ := Sentence(v, o.notation)
		lines = append(lines,
			habitLine.With(i+1, habitNames[habit.Motif], habit.Count),
			exampleLine.With(o.numbers[habit.Game], v.Position.FullmoveNumber(), example))
	}
	return lines
}

func (o overview) next() []text.Message {
	motif, ok := o.Next()
	switch practice := practiceFor(motif); {
	case !o.Enough():
		return nil
	case !ok:
		return []text.Message{noHabit}
	case practice.lesson.IsZero():
		return []text.Message{takeTheme.With(practice.theme)}
	case practice.theme.IsZero():
		return []text.Message{takeLesson.With(practice.lesson)}
	default:
		return []text.Message{takeBoth.With(practice.lesson, practice.theme)}
	}
}

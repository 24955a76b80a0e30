package lesson_test

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/lesson"
)

func all(t *testing.T) []lesson.Lesson {
	t.Helper()
	lessons, err := lesson.All()
	if err != nil {
		t.Fatal(err)
	}
	return lessons
}

func eachExercise(t *testing.T, check func(t *testing.T, id string, e lesson.Exercise)) {
	for _, l := range all(t) {
		for i, e := range l.Exercises {
			t.Run(fmt.Sprint(l.Names[0], i+1), func(t *testing.T) { check(t, l.Names[0], e) })
		}
	}
}

// Players' progress is stored under these identifiers.
func TestTheIdentifiersNeverChange(t *testing.T) {
	const stored = "cases tour fou dame roi cavalier pion promotion depart prendre attaquer sauver proteger valeur echanges " +
		"echec fuir parer mat couloir roque passant pat fourchette clouage enfilade decouverte ouverture berger bilan"
	var ids, names []string
	for _, l := range all(t) {
		ids, names = append(ids, l.Names[0]), append(names, l.Names...)
	}
	for id := range strings.FieldsSeq(stored) {
		if !slices.Contains(ids, id) {
			t.Errorf("no lesson is %q", id)
		}
	}
	if slices.Sort(names); len(slices.Compact(slices.Clone(names))) != len(names) {
		t.Errorf("a name is given twice: %v", names)
	}
}

func TestTextsFitAScreenAndAgreeInBothLanguages(t *testing.T) {
	figures := regexp.MustCompile(`\b[a-h]?[0-9]+\b`)
	check := func(id string, text lesson.Text, limit int) {
		if max(utf8.RuneCountInString(text.FR), utf8.RuneCountInString(text.EN)) > limit || strings.ContainsAny(text.FR+text.EN, "{}") {
			t.Errorf("%s: %q has braces or more than %d characters", id, text, limit)
		}
		if !slices.Equal(figures.FindAllString(text.FR, -1), figures.FindAllString(text.EN, -1)) {
			t.Errorf("%s: the squares or the numbers differ in %q", id, text)
		}
	}
	for _, l := range all(t) {
		id := l.Names[0]
		check(id, l.Title, 30)
		check(id, l.Introduction, 270)
		check(id, l.Summary, 80)
		for _, e := range l.Exercises {
			check(id, e.Task, 90)
			check(id, e.Hint, 130)
			check(id, e.Comment, 90)
		}
		if n := len(l.Exercises); n < 4 || n > 8 {
			t.Errorf("%s has %d exercises", id, n)
		}
	}
}

// solutions returns every way to solve an exercise or, for a path, one of the shortest.
// It checks on the way that each wrong move is explained.
func solutions(t *testing.T, e lesson.Exercise, a lesson.Attempt) (solved []lesson.Attempt) {
	if a.Done() || e.Goal.IsPath() || e.Goal.Kind == lesson.NameSquare {
		return []lesson.Attempt{a.Solve()}
	}
	for _, m := range a.Position().LegalMoves() {
		next, err := a.Play(m)
		if mistake, wrong := errors.AsType[*lesson.Mistake](err); wrong {
			checkMistake(t, mistake)
		} else if err != nil {
			t.Errorf("%v: %v", m, err)
		} else {
			solved = append(solved, solutions(t, e, next)...)
		}
	}
	if len(solved) == 0 {
		t.Errorf("no solution after %d half-moves", len(a.Steps()))
	}
	return solved
}

func sum(roles []chess.Role) (points int) {
	for _, role := range roles {
		points += lesson.Points(role)
	}
	return points
}

// checkMistake checks that the board bears a reason out.
func checkMistake(t *testing.T, m *lesson.Mistake) {
	after, end := m.Played.After(), m.Reply.After()
	replied := after.Validate(m.Reply.Move) == nil
	holds := replied || m.Reply == lesson.Step{}
	switch m.Reason {
	case lesson.LosesMaterial:
		holds = replied && after.Captured(m.Reply.Move).Role != chess.NoRole && len(m.Lost) > 0 && sum(m.Lost) > sum(m.Won)
	case lesson.WinsTooLittle:
		holds = holds && sum(m.Won) >= sum(m.Lost) && (len(m.Won) == 0) == (m.Played.Before.Captured(m.Played.Move).Role == chess.NoRole)
	case lesson.AllowsMate:
		holds = replied && end.InCheck() && len(end.LegalMoves()) == 0
	case lesson.KingFlees, lesson.CheckerTaken, lesson.CheckBlocked:
		holds = replied && after.InCheck()
	case lesson.Stalemates, lesson.Checkmates:
		holds = len(after.LegalMoves()) == 0 && after.InCheck() == (m.Reason == lesson.Checkmates)
	case lesson.NoCheck:
		holds = !after.InCheck()
	case lesson.Parried, lesson.NoStalemate:
		holds = replied
	}
	if !holds {
		t.Errorf("%v: %v, winning %v and losing %v", m.Played.Move, m, m.Won, m.Lost)
	}
}

func TestEveryExerciseIsSolvedAndItsClaimsHold(t *testing.T) {
	eachExercise(t, func(t *testing.T, id string, e lesson.Exercise) {
		solved := e.Start().Solve()
		var line []chess.Move
		for _, step := range solved.Steps() {
			line = append(line, step.Move)
		}
		switch {
		case !solved.Done():
			t.Fatal("no solution")
		case e.Goal.IsPath() && len(line) != e.Fewest(), !e.Goal.IsPath() && !slices.Equal(line, e.Answer):
			t.Errorf("solved by %v; the answer is %v, the fewest moves %d", line, e.Answer, e.Fewest())
		case !e.Goal.IsPath() && e.Goal.Kind != lesson.NameSquare && len(line) != 2*e.Goal.Moves-1:
			t.Errorf("%v is shorter than the goal says", line)
		}
		checkQuotedMoves(t, e)
		if testing.Short() && e.Goal.Moves > 1 {
			return
		}
		for _, a := range solutions(t, e, e.Start()) {
			checkNamedPieces(t, e, a)
			if steps := a.Steps(); e.Goal.Kind == lesson.Win && e.Goal.Moves == 2 && !showsMotif(id, steps[0]) {
				t.Errorf("%v wins without the lesson's motif", steps[0].Move)
			}
		}
	})
}

var (
	quotation  = regexp.MustCompile(`« ([^»]+) »|"([^"]+)"`)
	namedPiece = regexp.MustCompile(`(?i)\b(pion|cavalier|fou|tour|dame|roi|pawn|knight|bishop|rook|queen|king) (?:en|on) ([a-h][1-8])\b`)
)

// checkQuotedMoves checks that a move that the task says to type is a right one.
func checkQuotedMoves(t *testing.T, e lesson.Exercise) {
	for _, quote := range quotation.FindAllStringSubmatch(e.Task.FR+e.Task.EN, -1) {
		m, err := e.Position.ParseMove(quote[1]+quote[2], chess.English)
		if err != nil {
			m, err = e.Position.ParseSpokenMove(quote[1] + quote[2])
		}
		if next, wrong := e.Start().Play(m); err != nil || !next.Done() {
			t.Errorf("%s: %v, %v", quote[0], err, wrong)
		}
	}
}

// checkNamedPieces checks each "the pawn on e4" of the task, the hint and the comment.
func checkNamedPieces(t *testing.T, e lesson.Exercise, solved lesson.Attempt) {
	for text, pos := range map[lesson.Text]chess.Sandbox{e.Task: e.Position, e.Hint: e.Position, e.Comment: solved.Position()} {
		for _, words := range namedPiece.FindAllStringSubmatch(text.FR+" "+text.EN, -1) {
			role, _ := chess.ParseRole(words[1])
			if square, _ := chess.ParseSquare(words[2]); pos.PieceAt(square).Role != role {
				t.Errorf("there is no %s", words[0])
			}
		}
	}
}

// showsMotif reports whether the first move of a combination is what its lesson teaches.
func showsMotif(id string, s lesson.Step) bool {
	after, side := s.After(), s.Before.Turn()
	direct := slices.DeleteFunc(s.Targets(), func(target chess.Square) bool {
		return !slices.Contains(after.Attackers(target, side), s.Move.To)
	})
	king := after.King(side.Other())
	switch id {
	case "clouage": // the piece attacked cannot leave its line without exposing its king
		return slices.ContainsFunc(direct, func(target chess.Square) bool { return target != king && uncovers(after, target, king) })
	case "enfilade":
		for behind := range chess.NoSquare {
			if piece := after.PieceAt(behind); piece.Role > chess.Pawn && piece.Color != side && after.InCheck() && uncovers(after, king, behind) {
				return true
			}
		}
		return false
	case "decouverte":
		return len(direct) > 0 && slices.ContainsFunc(s.Targets(), func(target chess.Square) bool {
			return slices.ContainsFunc(after.Attackers(target, side), func(from chess.Square) bool { return from != s.Move.To })
		})
	}
	return len(direct) >= 2
}

// uncovers reports whether lifting the piece in front brings a new attack on the one behind.
func uncovers(pos chess.Sandbox, front, behind chess.Square) bool {
	attacker := pos.Turn().Other()
	lifted, err := pos.Board().With(front, chess.Piece{}).Sandbox()
	return err == nil && len(lifted.Attackers(behind, attacker)) > len(pos.Attackers(behind, attacker))
}

func BenchmarkAll(b *testing.B) {
	for b.Loop() {
		if _, err := lesson.All(); err != nil {
			b.Fatal(err)
		}
	}
}

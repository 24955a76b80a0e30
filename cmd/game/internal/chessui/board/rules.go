package board

import (
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess"
	"example.com/game/pkg/chess/diagram"
)

// rule is one rule of the game, with the diagram that shows it.
type rule struct {
	// names choose it: the French one, the English one, then any others.
	names []string
	text  text.Message
	// pieces are written as [chess.ParsePlacement] reads them.
	pieces string
	// move, if any, is Black's last; White is to move.
	move chess.Move
	// marked is the square of the piece whose moves are marked, or NoSquare.
	marked chess.Square
}

func rules() []rule {
	const none = chess.NoSquare
	return []rule{
		{names: []string{"roi", "king"}, text: kingRule, pieces: "Kd4", marked: chess.D4},
		{names: []string{"dame", "queen"}, text: queenRule, pieces: "Qd4", marked: chess.D4},
		{names: []string{"tour", "rook"}, text: rookRule, pieces: "Rd4 Pg4 pd7", marked: chess.D4},
		{names: []string{"fou", "bishop"}, text: bishopRule, pieces: "Bd4 pf6", marked: chess.D4},
		{names: []string{"cavalier", "knight"}, text: knightRule, pieces: "Nd4 Pd5 Pe4", marked: chess.D4},
		{names: []string{"pion", "pawn"}, text: pawnRule, pieces: "Pe2 nd3", marked: chess.E2},
		{names: []string{"echec", "check"}, text: checkRule, pieces: "Ke1 ra8 kg8", move: chess.Move{From: chess.A8, To: chess.E8}, marked: chess.E1},
		{
			names: []string{"mat", "mate", "checkmate", "echec et mat"}, text: mateRule,
			pieces: "Kg1 Pf2 Pg2 Ph2 ra8 kg8", move: chess.Move{From: chess.A8, To: chess.A1}, marked: none,
		},
		{names: []string{"roque", "castling", "castle"}, text: castlingRule, pieces: "Ke1 Ra1 Rh1 Pd2 Pe2 Pf2 ke8", marked: chess.E1},
		{names: []string{"promotion", "promotion"}, text: promotionRule, pieces: "Pc7", marked: chess.C7},
		{
			names: []string{"en passant", "en passant", "passant", "prise en passant"}, text: enPassantRule,
			pieces: "Pe5 pd7", move: chess.Move{From: chess.D7, To: chess.D5}, marked: chess.E5,
		},
		{names: []string{"pat", "stalemate"}, text: stalemateRule, pieces: "Kh1 qf7 kg8", move: chess.Move{From: chess.F7, To: chess.F2}, marked: none},
		{names: []string{"nulle", "draw"}, text: drawRule, pieces: "Ke3 Bc3 ke6", marked: none},
	}
}

// position returns the board of the rule's diagram, or an error if the table is wrong.
func (r rule) position() (chess.Sandbox, error) {
	var b chess.Board
	for word := range strings.FieldsSeq(r.pieces) {
		piece, square, err := chess.ParsePlacement(word, chess.English)
		if err != nil {
			return chess.Sandbox{}, err
		}
		b = b.With(square, piece)
	}
	if r.move == (chess.Move{}) {
		return b.Sandbox()
	}
	pos, err := b.WithSideToMove(chess.Black).Sandbox()
	if err != nil {
		return pos, err
	}
	return pos.Play(r.move)
}

// explainRules shows one rule with its diagram or, given none, the aim of the game
// and the names of the rules.
func (p Prompt) explainRules(argument console.Line) error {
	var topics []text.Message
	for _, r := range rules() {
		if slices.Contains(r.names, ruleName(argument)) {
			return p.showRule(r)
		}
		topics = append(topics, text.Message{FR: r.names[0], EN: r.names[1]})
	}
	if argument != "" {
		return text.NotExpected.With(text.Excerpt(argument.Raw()), text.Alternatives(topics))
	}
	p.Console.Say(aimOfTheGame, moreRules.With(rulesExample, text.Join(", ", topics...)))
	if p.Policy.Allows(play.MenuWord) {
		p.Console.Say(lessonsTip)
	}
	if p.Position.IsChess960() {
		p.Console.Say(chess960Rule)
	}
	return nil
}

// ruleName drops an article, and gives a piece its usual name.
func ruleName(argument console.Line) string {
	name := strings.Join(strings.Fields(argument.Folded()), " ")
	for _, article := range []string{"du ", "de ", "le ", "la ", "l'", "the "} {
		name = strings.TrimPrefix(name, article)
	}
	if role, err := chess.ParseRole(name); err == nil {
		return role.String()
	}
	return name
}

func (p Prompt) showRule(r rule) error {
	pos, err := r.position()
	if err != nil {
		return err
	}
	lines := []text.Message{r.text}
	if slices.Contains(r.names, "castling") && p.Position.IsChess960() {
		lines = append(lines, chess960Rule)
	}
	d := diagram.Diagram{Board: pos.Board(), LastMove: r.move, Check: pos.InCheck(), Marked: Destinations(pos, r.marked)}
	ShowBeside(p.Console, d, lines...)
	return nil
}

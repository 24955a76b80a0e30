package chess_test

import (
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

func TestPlacements(t *testing.T) {
	for want, texts := range map[string]string{
		"QB b3": "Db3|Qb3|D B3|♕b3|QB b3|db3 blanche",
		"QN b3": "db3|qb3|♛b3|QN b3|DNb3|Db3 noire|Qb3 Black",
		"KB e1": "Re1|Ke1",
		"FN b5": "bb5|fb5",
		"PB e4": "e4|Pe4",
		"PN e5": "pe5|e5 noir",
	} {
		for text := range strings.SplitSeq(texts, "|") {
			if piece, s, err := chess.ParsePlacement(text, chess.French); piece.String()+" "+s.String() != want {
				t.Errorf("%q is %v %v, %v; want %s", text, piece, s, err, want)
			}
		}
	}
	for _, text := range []string{"", "D", "Db9", "Zb3", "DXb3", "noir", "Db3 rouge", "é4"} {
		if _, _, err := chess.ParsePlacement(text, chess.French); as[*chess.SyntaxError](t, err).Want != chess.PlacementForm {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestSettingUpPieceByPiece(t *testing.T) {
	var board chess.Board
	for _, step := range [][2]string{{"Ke1", "king for Black"}, {"ke8", ""}, {"Re4", "not to move is in check [e4]"}, {"Ka1", "White [a1 e1]"}} {
		piece, s, _ := chess.ParsePlacement(step[0], chess.English)
		board = board.With(s, piece)
		if _, err := (chess.Position{}).Edited(board); (err == nil) != (step[1] == "") || err != nil && !strings.HasSuffix(err.Error(), step[1]) {
			t.Errorf("after %s: %v, want %q", step[0], err, step[1])
		}
	}
	board = board.With(chess.A1, chess.Piece{}).With(chess.NoSquare, chess.Piece{Role: chess.Pawn}).WithSideToMove(chess.Black)
	if p, err := (chess.Position{}).Edited(board); p.FEN() != "4k3/8/8/8/4R3/8/8/4K3 b - - 0 1" || board.SideToMove() != chess.Black {
		t.Errorf("%v, %v", p, err)
	}
}

func TestEditingKeepsTheRightsThatItCan(t *testing.T) {
	rook, king := chess.Piece{Role: chess.Rook}, chess.Piece{Role: chess.King}
	for _, test := range []struct {
		fen   string
		edits map[chess.Square]chess.Piece
		want  string
	}{
		{"r3k2r/8/8/8/8/8/8/4K2R w q", map[chess.Square]chess.Piece{chess.A1: rook}, " w Qq - "},
		{castles960, map[chess.Square]chess.Piece{chess.B1: {}}, " w G - "},
		{castles960, map[chess.Square]chess.Piece{chess.F1: {}, chess.D1: king}, " w - - "},
		{"4k3/8/8/3pP3/8/8/8/4K3 w - d6", nil, " w - d6 "},
	} {
		p := position(t, test.fen)
		board := p.Board()
		for s, piece := range test.edits {
			board = board.With(s, piece)
		}
		if edited, err := p.Edited(board); !strings.Contains(edited.FEN(), test.want) {
			t.Errorf("%s became %v, %v; want%s", test.fen, edited, err, test.want)
		}
	}
}

package chess_test

import (
	"slices"
	"strings"
	"testing"

	"example.com/game/pkg/chess"
)

// eachPosition calls check along seeded games: a tenth of them with -short.
func eachPosition(t *testing.T, games int, check func(chess.Position)) {
	t.Parallel()
	if testing.Short() {
		games = max(len(openings), games/10)
	}
	for seed := range games {
		for p := range randomGame(t, seed, 200) {
			check(p)
		}
	}
}

// Positions are compared whole, so this also checks the incremental hash key.
func TestFENRoundTrips(t *testing.T) {
	eachPosition(t, 500, func(p chess.Position) {
		if back := position(t, p.FEN()); back != p {
			t.Fatalf("%v came back as %v", p, back)
		}
	})
}

func TestListFormRoundTrips(t *testing.T) {
	eachPosition(t, 100, func(p chess.Position) {
		if back := position(t, p.Board().String()); back.Board() != p.Board() || back.Turn() != p.Turn() {
			t.Fatalf("%v came back as %v", p, back)
		}
	})
}

func TestMovesRoundTrip(t *testing.T) {
	eachPosition(t, 30, func(p chess.Position) {
		for _, m := range p.LegalMoves() {
			if back, err := chess.ParseUCI(m.String()); back != m {
				t.Fatalf("%v came back as %v, %v", m, back, err)
			}
			for _, n := range []chess.Notation{chess.English, chess.French} {
				for _, text := range []string{p.SAN(m, n), m.String()} {
					strict, err := p.ParseSAN(text, n)
					typed, typedErr := p.ParseMove(text, n)
					if strict != m || typed != m {
						t.Fatalf("%v: %s (%v) came back as %v, %v and %v, %v", p, text, n, strict, err, typed, typedErr)
					}
				}
			}
		}
	})
}

// In the wrong case a move is found or asked about. It is another move only when
// the text is exactly a way to write that one.
func TestCaseNeverLosesAMove(t *testing.T) {
	eachPosition(t, 15, func(p chess.Position) {
		for _, m := range p.LegalMoves() {
			for _, n := range []chess.Notation{chess.English, chess.French} {
				san := p.SAN(m, n)
				for _, text := range []string{strings.ToLower(san), strings.ToUpper(san), strings.ToUpper(m.String())} {
					got, err := p.ParseMove(text, n)
					if err != nil {
						if e := as[*chess.MoveError](t, err); !slices.Contains(e.Candidates, m) {
							t.Fatalf("%v: %s: %v", p, text, err)
						}
					} else if exact, _ := p.ParseSAN(strings.ToLower(text), n); got != m && got != exact {
						t.Fatalf("%v: %s is %v, want %v", p, text, got, m)
					}
				}
			}
		}
	})
}

func TestValidateAgreesWithLegalMoves(t *testing.T) {
	eachPosition(t, 10, func(p chess.Position) {
		var valid []chess.Move
		for from := range chess.NoSquare {
			piece := p.PieceAt(from)
			if piece.Role == chess.NoRole {
				continue
			}
			for to := range chess.NoSquare {
				for promotion := range chess.King + 1 {
					m := chess.Move{From: from, To: to, Promotion: promotion}
					if (promotion == chess.NoRole || piece.Role == chess.Pawn && to.Rank()%7 == 1) && p.Validate(m) == nil {
						valid = append(valid, m)
					}
				}
			}
		}
		if got, want := sortedUCI(valid), sortedUCI(p.LegalMoves()); got != want {
			t.Fatalf("%v:\nvalid %s\nlegal %s", p, got, want)
		}
	})
}

// Package chess holds the rules of chess, as FIDE states them.
//
// A [Position] is an immutable value that is always legal; a [Game] adds the
// history and the ways to end.
//
//	game := chess.NewGame()
//	for _, text := range []string{"f3", "e5", "g4", "Qh4#"} {
//		move, err := game.Position().ParseMove(text, chess.English)
//		if err != nil {
//			return err
//		}
//		if err := game.Play(move); err != nil {
//			return err
//		}
//	}
//	fmt.Println(game.State(), game.Ending()) // victoire_J2 checkmate
//
// Positions are read and written as FEN ([ParseFEN]) or as nested lists
// ([ParseBoard]), and moves in UCI notation ([ParseUCI]) or in French or English
// algebraic notation ([Position.ParseSAN]). Every refusal is data that a program
// can put in its own words: a [*MoveError], a [*PositionError] or a
// [*SyntaxError].
//
// [Position.ParseSpokenMove] reads a move in words, such as "knight to f3". A
// [Sandbox] is a position to practise on, which may lack kings.
//
// Chess960 follows the same rules from another start: see [Chess960Start].
//
// A [Game], a [Clock] and every other value but a [Sandbox] can be saved with
// encoding/json, and is checked when it is read back.
package chess

package phrase

import (
	"errors"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/pkg/chess/pgn"
)

// FileCause puts in words a bad game in a PGN file, or a failure to read it.
func FileCause(name string, err error) text.Message {
	if errors.As(err, new(*pgn.Error)) {
		return text.Labelled.With(name, Cause(err))
	}
	return text.CannotRead.With(name, text.Cause(err))
}

// MissingGame says that a PGN file ended, after count games, before the one wanted.
func MissingGame(name string, count int) text.Message {
	if count == 0 {
		return NoGame.With(name)
	}
	return tooFewGames.With(name, count)
}

var (
	atGame = text.Message{FR: "partie {0}", EN: "game {0}"}
	atLine = text.Message{FR: "ligne {0}", EN: "line {0}"}
	atMove = text.Message{FR: "coup {0}", EN: "move {0}"}
)

// problems take the text at fault and a limit.
var problems = [...]struct {
	text.Message
	limit int
}{
	pgn.BadTag:            {Message: text.Message{FR: "l'en-tête {0} n'est pas de la forme [Nom \"valeur\"].", EN: "the tag {0} is not of the form [Name \"value\"]."}},
	pgn.Unexpected:        {Message: text.Message{FR: "« {0} » est inattendu.", EN: "\"{0}\" is unexpected."}},
	pgn.MixedNotation:     {Message: text.Message{FR: "« {0} » mêle deux langues dans les lettres des pièces.", EN: "\"{0}\" mixes the piece letters of two languages."}},
	pgn.UnclosedComment:   {Message: text.Message{FR: "il manque l'accolade qui ferme ce commentaire.", EN: "this comment has no closing brace."}},
	pgn.UnclosedVariation: {Message: text.Message{FR: "il manque la parenthèse qui ferme cette variante.", EN: "this variation has no closing parenthesis."}},
	pgn.NotText:           {Message: text.Message{FR: "ce n'est pas du texte ; si le fichier est compressé, décompressez-le.", EN: "this is not text; if the file is compressed, unpack it."}},
	pgn.TooDeep:           {text.Message{FR: "plus de {1} variantes sont imbriquées.", EN: "variations nest more than {1} deep."}, pgn.MaxDepth},
	pgn.TooManyMoves:      {text.Message{FR: "la partie dépasse {1} demi-coups.", EN: "the game is over {1} half-moves long."}, pgn.MaxMoves},
	pgn.TooManyTags:       {text.Message{FR: "la partie a plus de {1} en-têtes.", EN: "the game has more than {1} tags."}, pgn.MaxTags},
	pgn.TagTooLong:        {text.Message{FR: "un en-tête dépasse {1} Kio.", EN: "a tag is over {1} KiB."}, pgn.MaxTagSize >> 10},
	pgn.TooMuchText:       {text.Message{FR: "les en-têtes et les commentaires dépassent {1} Mio.", EN: "tags and comments are over {1} MiB."}, pgn.MaxText >> 20},
	pgn.NoSuchGame:        {Message: text.Message{FR: "le fichier ne contient pas cette partie.", EN: "the file does not hold this game."}},
	pgn.Unencodable: {Message: text.Message{
		FR: "l'encodage du fichier n'a pas le caractère « {0} » ; retirez-le, ou sauvez dans un nouveau fichier.",
		EN: "the file's encoding has no \"{0}\"; remove it, or save to a new file.",
	}},
}

func badGame(e *pgn.Error) text.Message {
	problem := problems[e.Problem]
	cause := problem.With(text.Excerpt(e.Text), problem.limit)
	if e.Err != nil {
		cause = Cause(e.Err)
	}
	place := placeInFile(e.Game, e.Line)
	if e.Move > 0 {
		move := MoveNumber(e.Move, e.Turn)
		if e.Problem == pgn.BadMove {
			move = text.Join(" ", move, text.Literal(e.Text))
		}
		place = append(place, atMove.With(move))
	}
	if len(place) == 0 { // the game was being written
		return cause
	}
	return text.Labelled.With(text.Join(", ", place...), cause)
}

func placeInFile(game, line int) (place []text.Message) {
	if game > 0 {
		place = append(place, atGame.With(game))
	}
	if line > 0 {
		place = append(place, atLine.With(line))
	}
	return place
}

// What the player reads.
var (
	tooFewGames = text.Message{FR: "{0} ne contient que {1} {1|partie|parties}.", EN: "{0} holds only {1} {1|game|games}."}
)

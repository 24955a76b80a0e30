// Package score sums up a player's finished games, whatever the game: wins,
// streaks and records, and the ranking of several players.
package score

// Game is one finished game.
type Game struct {
	Won      bool
	Attempts int
	Points   int
	// Assisted says that the player had help. Such a game sets no record, and
	// winning it neither lengthens nor breaks a streak.
	Assisted bool
}

// Total sums up games. The zero Total is that of no game.
type Total struct {
	Games int `json:"games"`
	Wins  int `json:"wins"`
	// Streak is the wins since the last game that was not won.
	Streak     int `json:"streak"`
	BestStreak int `json:"bestStreak"`
	// BestScore is the most points of a game that was won.
	BestScore int `json:"bestScore"`
	// WinsByAttempts counts the games won in each number of attempts.
	WinsByAttempts map[int]int `json:"winsByAttempts"`
}

// With returns the total after one more game, and leaves t as it is.
func (t Total) With(game Game) Total {
	t.Games++
	if !game.Won {
		t.Streak = 0
		return t
	}
	t.Wins++
	if !game.Assisted {
		t.Streak++
		t.BestScore = max(t.BestScore, game.Points)
		t.BestStreak = max(t.BestStreak, t.Streak)
	}
	wins := map[int]int{game.Attempts: 1}
	for attempts, count := range t.WinsByAttempts {
		wins[attempts] += count
	}
	t.WinsByAttempts = wins
	return t
}

// BeatsRecord reports whether t has a better best score than an earlier total. A
// first game has no record to beat.
func (t Total) BeatsRecord(before Total) bool {
	return before.Games > 0 && t.BestScore > before.BestScore
}

// MeanAttempts returns the mean number of attempts of a win, or 0 with no win.
func (t Total) MeanAttempts() float64 {
	sum := 0
	for attempts, wins := range t.WinsByAttempts {
		sum += attempts * wins
	}
	return float64(sum) / float64(max(t.Wins, 1))
}

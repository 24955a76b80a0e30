package home

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/play"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// showScores draws a player's table and the ranking, or the charts of one mode.
// The argument, if any, is a mode or a player.
func showScores(s *play.Session, argument console.Line) error {
	totals, err := s.Store.Totals()
	if unreadable(s, err) {
		return nil
	}
	s.Heading(scoresEntry)
	player := cmp.Or(findPlayer(totals, argument), s.Player())
	if entry, isMode := findMode(s, argument); isMode {
		totals = slices.DeleteFunc(totals, func(total store.Total) bool { return total.Mode != entry.Code })
		if own := totalsOf(s, totals, s.Player()); len(own) > 0 {
			totals = own
		}
		if entry.DrawProgress != nil {
			entry.DrawProgress(s, s.Player())
		}
		DrawScores(s, totals)
	} else if len(totals) == 0 {
		s.Console.Say(noScores)
	} else {
		drawOverview(s, totals, player)
	}
	return s.BackToMenu()
}

func checkScoresArgument(s *play.Session, argument console.Line) error {
	if _, isMode := findMode(s, argument); isMode {
		return nil
	}
	if totals, err := s.Store.Totals(); err != nil || findPlayer(totals, argument) != "" {
		return nil
	}
	return notModeOrPlayer.With(text.Excerpt(argument.Raw()))
}

func findMode(s *play.Session, name console.Line) (play.Entry, bool) {
	entry, found := s.Menu.Find(name.Raw())
	return entry, found && entry.IsMode()
}

// findPlayer returns the stored name that is the one typed, failing that one that
// differs only by case or accents, or "".
func findPlayer(totals []store.Total, name console.Line) (player string) {
	for _, total := range totals {
		if store.SamePlayer(total.Player, name.Raw()) || player == "" && text.Fold(total.Player) == name.Folded() {
			player = total.Player
		}
	}
	return player
}

// totalsOf returns one player's totals, in the order of the menu.
func totalsOf(s *play.Session, totals []store.Total, player string) []store.Total {
	rank := func(total store.Total) []int {
		entry, _ := s.Menu.Find(string(total.Mode))
		return []int{
			slices.IndexFunc(s.Menu, func(e play.Entry) bool { return e.Code == total.Mode }),
			slices.IndexFunc(entry.Variants, func(v play.Variant) bool { return v.Code == total.Variant }),
		}
	}
	own := slices.DeleteFunc(slices.Clone(totals), func(total store.Total) bool { return !store.SamePlayer(total.Player, player) })
	slices.SortStableFunc(own, func(a, b store.Total) int { return slices.Compare(rank(a), rank(b)) })
	return own
}

func drawOverview(s *play.Session, totals []store.Total, player string) {
	// frame is the rows around the table and the ranking, on a screen of 24.
	const screen, frame = 24, 10
	ranking := rankPlayers(totals)
	own := totalsOf(s, totals, player)
	if len(own) == 0 {
		own = totalsOf(s, totals, ranking[0].Player)
	}
	s.Console.Say(table(s, own)...)
	s.Console.Blank()
	drawRanking(s, ranking, own[0].Player, min(screen, s.Console.Height())-frame-len(own))
	s.Console.Say(s.Console.Paint(console.Faint, chartTip.With(scoresCode, own[0].Mode)))
}

// table returns a header and a row for each of one player's totals.
func table(s *play.Session, totals []store.Total) []text.Message {
	c, player := s.Console, play.PlayerName(totals[0].Player)
	if c.Plain {
		lines := []text.Message{player}
		for _, total := range totals {
			lines = append(lines, text.Labelled.With(modeName(s, total, true),
				rowInWords.With(total.Games, winRate(total.Wins, total.Games), meanAttempts(s, total), total.Streak, total.BestScore)))
		}
		return lines
	}
	wide := c.Width() >= play.WideScreen
	rows := [][]text.Message{{player, gamesColumn, winsShort, meanShort, streakColumn}}
	if wide {
		rows[0] = []text.Message{player, gamesColumn, winsColumn, meanColumn, streakColumn, recordColumn}
	}
	for _, total := range totals {
		row := []text.Message{modeName(s, total, wide), text.Literal(total.Games), winRate(total.Wins, total.Games),
			meanAttempts(s, total), text.Literal(total.Streak), text.Literal(total.BestScore)}
		rows = append(rows, row[:len(rows[0])])
	}
	lines := align(c, rows)
	lines[0] = c.Paint(console.Bold, lines[0])
	return lines
}

// align sets rows in columns: the first to the left, cut to fit, and the others to the right.
func align(c *console.Console, rows [][]text.Message) (lines []text.Message) {
	widths, used := make([]int, len(rows[0])), 0
	for i := range widths {
		for _, row := range rows {
			widths[i] = max(widths[i], c.Columns(row[i]))
		}
		used += widths[i]
	}
	slack, gaps := c.Width()-used, len(widths)-1
	gap := max(1, min(2, slack/gaps))
	widths[0] = max(2, widths[0]+min(0, slack-gap*gaps))
	for _, row := range rows {
		cells := []text.Message{c.Pad(c.Cut(row[0], widths[0]), widths[0])}
		for i, cell := range row[1:] {
			cells = append(cells, cell.Between(strings.Repeat(" ", gap+widths[i+1]-c.Columns(cell)), ""))
		}
		lines = append(lines, text.Join("", cells...))
	}
	return lines
}

// modeName returns a total's code, its title if there is room, and its variant.
func modeName(s *play.Session, total store.Total, titled bool) text.Message {
	parts := []text.Message{text.Literal(total.Mode)}
	entry, found := s.Menu.Find(string(total.Mode))
	if found && titled {
		parts = append(parts, entry.Title)
	}
	if i := slices.IndexFunc(entry.Variants, func(v play.Variant) bool { return v.Code == total.Variant }); i >= 0 {
		parts = append(parts, entry.Variants[i].Name)
	} else if total.Variant != "" {
		parts = append(parts, text.Literal(total.Variant))
	}
	return text.Join(" ", parts...)
}

func winRate(wins, games int) text.Message {
	return percent.With(int(math.Round(100 * float64(wins) / float64(max(games, 1)))))
}

func meanAttempts(s *play.Session, total store.Total) text.Message {
	if entry, _ := s.Menu.Find(string(total.Mode)); total.Wins == 0 || entry.HidesAttempts {
		return text.Literal("-")
	}
	tenths := int(math.Round(10 * total.MeanAttempts()))
	return decimal.With(tenths/10, tenths%10)
}

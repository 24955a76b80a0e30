// Package screens holds the menus and the modes: each reads a line, hands it to
// a game of pkg/, and draws the result. It holds no game rule.
package screens

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"go.uber.org/zap"

	"example.com/game/cmd/game/internal/config"
	"example.com/game/cmd/game/internal/console"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/text"
)

// The player's ways out of a screen, passed up as errors.
var (
	errMenu = errors.New("back to the menu")
	errQuit = errors.New("quit")
)

// wideScreen is the width from which the longest line of the menu fits.
const wideScreen = 72

// Session is one run of the program, with all that its screens are handed.
type Session struct {
	// Context ends with Ctrl-C. Whatever thinks for long must watch it.
	Context context.Context
	Console *console.Console
	Config  *config.Config
	Store   *store.Store
	Log     *zap.Logger
	Random  *rand.Rand
	Now     func() time.Time

	help        []text.Message // what "aide" says on the current screen
	storeWarned bool
}

// storeFailed warns of the store's first fault. None stops the play.
func (s *Session) storeFailed(err error) bool {
	if err == nil {
		return false
	}
	s.Log.Error("store failed", zap.Error(err))
	if !s.storeWarned {
		s.storeWarned = true
		s.Console.Warn(text.PlayGoesOn.With(err))
	}
	return true
}

// rule draws a horizontal line, except for a screen reader, which would spell it.
func (s *Session) rule() {
	if !s.Console.Plain {
		s.Console.Say(text.Literal(strings.Repeat("=", 29)))
	}
}

// banner draws a title between two rules.
func (s *Session) banner(title text.Message, indent int) {
	if s.Console.Plain {
		indent = 0
	}
	s.rule()
	s.Console.Say(s.Console.Paint(console.Bold, title).Between(strings.Repeat(" ", indent), ""))
	s.rule()
}

// heading starts a new screen with a centred banner.
func (s *Session) heading(title text.Message) {
	s.Console.Clear()
	s.banner(title, max(0, (29-s.Console.Columns(title))/2))
}

// backToMenu holds a screen until a key is pressed.
func (s *Session) backToMenu() error {
	s.rule()
	return s.Console.WaitKey(text.PressKeyFor)
}

package console

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/term"
)

// probe is a key that x/term only passes to its callback, along with the line so
// far, which it shows in no other way.
const probe = "\x00"

// filler follows each wide character in x/term's line, because x/term counts one
// column for every character. It is a noncharacter, and is never shown or returned.
const filler = "\ufdd0"

// editor reads from a terminal, with line editing and history. It stands between
// x/term and the terminal, in both directions.
type editor struct {
	keyboard *keyboard
	screen   *bufio.Writer
	terminal *term.Terminal

	prompt, unpaintedPrompt string
	shortcuts               map[Key]Line
	probed                  Key    // a key whose effect depends on the line, until onKey has seen it
	shortcut                Line   // what the line stands for
	queued                  string // keys for x/term that the player did not type
	carried                 string // the half-typed line that CtrlL interrupted
	timeUp                  bool
}

func newEditor(keyboard *keyboard, screen *bufio.Writer) *editor {
	e := &editor{keyboard: keyboard, screen: screen}
	e.terminal = term.NewTerminal(e, "")
	e.terminal.History = history{e.terminal.History}
	e.terminal.AutoCompleteCallback = e.onKey
	return e
}

// readLine reads a line after a prompt of one row, which row gives.
func (e *editor) readLine(prompt Prompt, row func() string, width int) (line string, err error) {
	e.shortcuts, e.shortcut, e.timeUp = prompt.Shortcuts, "", false
	e.queued, e.carried = e.queued+e.carried, ""
	e.setPrompt(row())
	if err := e.terminal.SetSize(width, 0); err != nil {
		return "", err
	}
	w := watch{deadline: prompt.Deadline, redraw: e.redraw}
	if prompt.Live != nil {
		w.tick = func() {
			if now := row(); now != e.prompt {
				e.setPrompt(now)
				e.redraw()
			}
		}
	}
	err = e.keyboard.whileRaw(w, func() (err error) {
		line, err = e.terminal.ReadLine()
		return cmp.Or(err, e.screen.Flush())
	})
	switch {
	case e.timeUp:
		return "", ErrTimeUp
	case e.shortcut != "":
		return string(e.shortcut), err
	case utf8.RuneCountInString(line) >= maxLineBytes:
		line += "…" // x/term drops what is typed past its own limit, so there may have been more
	}
	return strings.ReplaceAll(line, filler, ""), err
}

func (e *editor) setPrompt(prompt string) {
	e.prompt, e.unpaintedPrompt = prompt, unpainted(prompt)
	e.terminal.SetPrompt(e.unpaintedPrompt)
}

// redraw shows the prompt and the line again, with the cursor where it was.
func (e *editor) redraw() {
	_, _ = e.terminal.Write(nil)
	_ = e.screen.Flush() // an error sticks, and readLine reports it
}

// Write colours the prompt on its way from x/term to the screen. Given the
// colours, x/term would cut one at the screen's width and lose the cursor.
func (e *editor) Write(output []byte) (int, error) {
	painted := strings.Replace(string(output), e.unpaintedPrompt, e.prompt, 1)
	if _, err := io.WriteString(e.screen, strings.ReplaceAll(painted, filler, "")); err != nil {
		return 0, err
	}
	return len(output), nil
}

// Read hands x/term one key at a time, so that it keeps none past Enter.
func (e *editor) Read(p []byte) (int, error) {
	if err := e.screen.Flush(); err != nil {
		return 0, err
	}
	for e.queued == "" {
		switch key, err := e.keyboard.next(); {
		case errors.Is(err, ErrTimeUp):
			e.timeUp, e.queued = true, string(End)+ctrlU+enter
		case err != nil:
			return 0, err
		default:
			e.queue(forEditor(key))
		}
	}
	n := copy(p, e.queued)
	e.queued = e.queued[n:]
	return n, nil
}

func (e *editor) queue(key string) {
	switch {
	case e.shortcuts[Key(key)] != "", actsBackward(key), actsForward(key):
		e.probed, e.queued = Key(key), probe
	case key != "" && key[0] != escape && columns(key) == 2:
		e.queued = key + filler
	default:
		e.queued = key
	}
}

// actsBackward reports whether a key erases or crosses the character before the cursor.
func actsBackward(key string) bool {
	return key == "\x7f" || key == "\b" || key == "\x02" || Key(key) == Left
}

// actsForward reports whether a key erases or crosses the character at the cursor.
func actsForward(key string) bool {
	return key == "\x1b[3~" || key == ctrlD || key == "\x06" || Key(key) == Right
}

// onKey decides what the probed key does, now that the line is known.
func (e *editor) onKey(line string, cursor int, _ rune) (string, int, bool) {
	key, shortcut := string(e.probed), e.shortcuts[e.probed]
	_, size := utf8.DecodeRuneInString(line[cursor:])
	switch {
	case key == "":
	case shortcut != "" && (line == "" || e.probed == CtrlL):
		e.shortcut, e.carried, e.queued = shortcut, line, string(End)+ctrlU+enter
	case actsBackward(key) && strings.HasSuffix(line[:cursor], filler),
		actsForward(key) && strings.HasPrefix(line[cursor+size:], filler):
		e.queued = key + key
	default:
		e.queued = key
	}
	e.probed = ""
	return "", 0, false
}

// history leaves out empty and repeated lines.
type history struct{ term.History }

// Add implements [term.History].
func (h history) Add(line string) {
	if line != "" && (h.Len() == 0 || h.At(0) != line) {
		h.History.Add(line)
	}
}

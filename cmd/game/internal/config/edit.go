package config

import (
	"errors"
	"io/fs"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// Change sets a value for this run, or returns a [text.Message] that says why not.
func (c *Config) Change(setting Setting, value string) error {
	changed := c.Settings
	if err := setting.Set(&changed, value); err != nil {
		return err
	}
	if err := changed.check(); err != nil {
		return err
	}
	c.Settings = changed
	return nil
}

// Save writes one setting to the file, which it creates from the template if
// need be. All the rest of the file stays as it is, byte for byte.
func (c *Config) Save(setting Setting, language text.Language) error {
	if c.Path == "" {
		return noPlaceForConfig
	}
	file, err := textfile.Read(c.Path)
	if errors.Is(err, fs.ErrNotExist) {
		file.Text = Template(language)
	} else if err != nil {
		return text.CannotRead.With(c.Path, text.Cause(err))
	}
	file.Text = withValue(file, setting.Key, setting.Get(c.Settings))
	// A flag may hide from this run a conflict that would stop the next launch.
	next := New(c.Path)
	for e := range entries(file.Text) {
		next.take(e)
	}
	if err := next.check(); err != nil {
		return err
	}
	if err := file.Write(c.Path); err != nil {
		return text.CannotWrite.With(c.Path, text.Cause(err))
	}
	return nil
}

// withValue returns the file's text with the value that counts for a key
// replaced, or with a new last line if the key is not there.
func withValue(file textfile.File, key Key, value string) string {
	value = escape(value, file.CanHold)
	var last *entry
	for e := range entries(file.Text) {
		if setting, _ := e.setting(); setting.Key == key {
			last = &e
		}
	}
	if last == nil {
		return endLine(file) + string(key) + "=" + value + file.LineEnd()
	}
	before, after := file.Text[:last.start], file.Text[last.end:]
	if !last.separated {
		before += "="
	}
	if opensComment(after) {
		value += " " // the old value was empty, and a comment needs a space before it
	}
	return before + value + after
}

// endLine returns the file's text, ready to take a line of its own.
func endLine(file textfile.File) string {
	content := file.Text
	if content != "" && !strings.ContainsAny(content[len(content)-1:], "\r\n") {
		content += file.LineEnd()
	}
	if strings.HasSuffix(strings.TrimRightFunc(content, isBlank), `\`) {
		content += file.LineEnd() // or the new line would continue the last one
	}
	return content
}

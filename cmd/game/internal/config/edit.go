package config

import (
	"maps"
	"strings"

	"example.com/game/cmd/game/internal/text"
	"example.com/game/cmd/game/internal/textfile"
)

// Change sets a value for this run, or returns a [text.Message] that says why not.
func (c *Config) Change(setting Setting, value string) error {
	changed := *c
	if err := setting.Set(&changed.Settings, value); err != nil {
		return err
	}
	changed.origins = maps.Clone(c.origins)
	changed.origins[setting.Key] = origin{place: text.Literal(c.Path), inFile: true}
	changed.deriveDefaults()
	if err := changed.check(); err != nil {
		return err
	}
	*c = changed
	return nil
}

// Save writes one setting to the file, which it creates from the template if
// need be. All the rest of the file stays as it is, byte for byte.
func (c *Config) Save(setting Setting, language text.Language) error {
	if c.Path == "" {
		return noPlaceForConfig
	}
	var conflict error
	err := textfile.Update(c.Path, Template(language), func(file textfile.File) (string, error) {
		edited := withValue(file, setting.Key, setting.Get(c.Settings))
		// A flag may hide from this run a conflict that would stop the next launch.
		next := New(c.Path)
		next.read(edited)
		conflict = next.check()
		return edited, conflict
	})
	if err != nil && conflict == nil {
		return text.CannotWrite.With(c.Path, text.Cause(err))
	}
	return conflict
}

// withValue returns the file's text with the value that counts for a key
// replaced, or with a new last line if the key is not there.
func withValue(file textfile.File, key Key, value string) string {
	value = escape(value, file.CanHold)
	var last *Entry
	for _, section := range parse(file.Text) {
		for _, e := range section.Entries {
			if setting, _ := findIn(section.Name, e.Key); setting.Key == key {
				last = &e
			}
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

// Package page is the frame and the style of every HTML page. A page is one file
// that needs no network.
package page

import (
	"embed"
	"html/template"
	"io"
	"io/fs"

	"example.com/game/cmd/game/internal/text"
)

//go:embed *.html
var frames embed.FS

// Page is a document of some content.
type Page[T any] struct {
	Title   text.Message
	Content T
	// Files holds the page's templates, as *.html. They define "body", and may define
	// "style" and "script". In them, "say" puts a message in the reader's language.
	Files fs.FS
}

// Write writes the page in a language.
func (p Page[T]) Write(w io.Writer, language text.Language) error {
	return p.write(w, language, "frame.html")
}

func (p Page[T]) write(w io.Writer, language text.Language, shared ...string) error {
	t, err := template.New("frame.html").Funcs(template.FuncMap{
		"say":      func(m text.Message) string { return m.In(language) },
		"language": func() string { return languageCode.In(language) },
	}).ParseFS(frames, shared...)
	if err == nil {
		_, err = t.ParseFS(p.Files, "*.html")
	}
	if err != nil {
		return err
	}
	return t.Execute(w, p)
}

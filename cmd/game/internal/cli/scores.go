package cli

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"example.com/game/cmd/game/internal/home"
	"example.com/game/cmd/game/internal/store"
	"example.com/game/cmd/game/internal/subcmd"
	"example.com/game/cmd/game/internal/text"
)

func (a *app) scoresCommand() *cobra.Command {
	var asJSON, asCSV, forExcel bool
	cmd := &cobra.Command{Use: "scores", Short: a.Say(scoresShort), Args: subcmd.Arguments(0, 0)}
	cmd.Flags().BoolVar(&asJSON, "json", false, a.Say(subcmd.FlagJSON))
	cmd.Flags().BoolVar(&asCSV, "csv", false, a.Say(flagCSV))
	cmd.Flags().BoolVar(&forExcel, "excel", false, a.Say(flagExcel))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if asJSON && forExcel {
			return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--json", "--excel"))
		}
		if asCSV = asCSV || forExcel; asJSON && asCSV {
			return subcmd.MisuseOf(cmd, subcmd.FlagsExclude.With("--json", "--csv"))
		}
		session, err := a.session(cmd.Context())
		if err != nil {
			return err
		}
		defer func() { _ = session.Close() }() // what it prints is flushed, and checked, below
		if !asJSON && !asCSV {
			totals, err := session.Store.Totals()
			if err != nil {
				return err
			}
			home.DrawScores(session, totals)
			return session.Console.Flush()
		}
		results, err := session.Store.Results()
		switch {
		case err != nil:
			return err
		case asJSON:
			return writeScoresJSON(a.Stdout, results)
		}
		return writeScoresCSV(a.Stdout, results, forExcel)
	}
	return cmd
}

// exportedResult is a finished game as other programs read it. It is apart from
// the stored record, so that either can change without the other.
type exportedResult struct {
	Player   string        `json:"player"`
	Mode     store.Mode    `json:"mode"`
	Result   store.Outcome `json:"result"`
	Attempts int           `json:"attempts"`
	Score    int           `json:"score"`
	Assisted bool          `json:"assisted"`
	Finished string        `json:"finished"`
	Variant  store.Variant `json:"difficulty,omitempty"`
}

func writeScoresJSON(out io.Writer, results []store.Result) error {
	exported := make([]exportedResult, len(results))
	for i, r := range results {
		exported[i] = exportedResult{r.Player, r.Mode, r.Outcome, r.Attempts, r.Score, r.Assisted, r.Finished.Format(time.RFC3339), r.Variant}
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(exported)
}

// writeScoresCSV keeps to the columns of the first release, since other programs
// count on them. A French Excel wants a BOM, semicolons and CRLF.
func writeScoresCSV(out io.Writer, results []store.Result, forExcel bool) error {
	rows := [][]string{{"player", "mode", "result", "attempts", "score", "assisted", "finished"}}
	for _, r := range results {
		rows = append(rows, []string{
			spreadsheetText(r.Player), string(r.Mode), string(r.Outcome), strconv.Itoa(r.Attempts),
			strconv.Itoa(r.Score), strconv.FormatBool(r.Assisted), r.Finished.Format(time.RFC3339),
		})
	}
	writer := csv.NewWriter(out)
	if forExcel {
		if _, err := io.WriteString(out, "\ufeff"); err != nil {
			return err
		}
		writer.Comma, writer.UseCRLF = ';', true
	}
	return writer.WriteAll(rows)
}

// spreadsheetText puts an apostrophe wherever a spreadsheet could start a formula:
// at the start of the cell, and after a semicolon, where a French one starts another.
func spreadsheetText(name string) string {
	parts := strings.Split(text.Printable(name), ";")
	for i, part := range parts {
		if start := strings.TrimLeft(text.Normalize(part), `" `); start != "" && strings.ContainsAny(start[:1], "=+-@") {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}

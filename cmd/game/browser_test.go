//go:build unix

package main

import (
	"context"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"
)

// browse opens a page in headless Chromium, from a server of the test's own, and
// returns what it printed. A console message or any other request fails the test.
func browse(t *testing.T, page string, args ...string) string {
	t.Helper()
	var mu sync.Mutex
	var requests []string
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mu.Lock()
		defer mu.Unlock()
		requests = append(requests, r.URL.Path)
		_, _ = w.Write([]byte(page))
	}))
	defer server.Close()
	args = append(args, "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--enable-logging=stderr", "--user-data-dir="+t.TempDir())
	if os.Geteuid() == 0 { // Chromium's sandbox refuses root
		args = append(args, "--no-sandbox")
	}
	ctx, cancel := context.WithTimeout(t.Context(), hangTimeout)
	defer cancel()
	cmd := exec.CommandContext(ctx, "chromium", append(args, server.URL+"/page")...)
	var log strings.Builder
	cmd.Stderr = &log
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v\n%s", err, &log)
	}
	// The page's policy blocks a request to another host, and says so on the console.
	if messages := regexp.MustCompile(`.*:CONSOLE.*`).FindAllString(log.String(), -1); messages != nil {
		t.Errorf("the console says %q", messages)
	}
	if mu.Lock(); !slices.Equal(requests, []string{"/page"}) {
		t.Errorf("the requests were %q", requests)
	}
	mu.Unlock()
	return string(out)
}

func needChromium(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("chromium"); err != nil || testing.Short() {
		t.Skip("needs chromium, and is not short")
	}
	t.Parallel()
}

// reader presses keys and clicks, and notes after each step the move shown and where White's queen stands.
const reader = `<script>
const seen = [], press = key => document.dispatchEvent(new KeyboardEvent("keydown", {key}));
const click = move => [...document.querySelectorAll(".moves a")].find(a => a.textContent.includes(move)).click();
for (const act of [
  () => {}, () => press("ArrowRight"), () => press("End"), () => press("ArrowLeft"), () => click("Qh5"),
  () => click("Qf3"), () => press("ArrowRight"), () => press("ArrowRight"), () => document.querySelector("button").click(),
]) {
  act();
  const queen = document.querySelector(".position [href='#wQ']");
  seen.push(document.querySelector(".position title").textContent + " " + queen.getAttribute("x") + queen.getAttribute("y"));
}
document.body.textContent = "<<" + document.querySelector("h1").textContent + "|" + seen.join("|") + ">>";
</script>`

func TestAReviewIsSteppedThroughInABrowser(t *testing.T) {
	needChromium(t)
	u := newUser(t)
	const game = `[White "<img src=x onerror=alert(1)>"] [Black "Zoé"]
1. e4 {</script><img src=y>} e5 2. Qh5 (2. Qf3 d6) Nc6 3. Bc4 Nf6 4. Qxf7# 1-0`
	page, _ := u.run(u.command("game", "--lang", "en", "chess", "analyse", "-", "--nodes", "2000", "--html", "-"), game)
	shown := regexp.MustCompile(`<<(.*)>>`).FindStringSubmatch(html.UnescapeString(browse(t, page+reader, "--dump-dom")))
	want := "<img src=x onerror=alert(1)> – Zoé 1-0|Starting position 37|1. e4 37|4. Qxf7# 51|3... Nf6 73|2. Qh5 73|" +
		"2. Qf3 55|2... d6 55|2... d6 55|Starting position 37"
	if shown == nil || shown[1] != want {
		t.Errorf("got %q", shown)
	}
}

func TestAWorksheetPrintsSixPuzzlesToAPageThenTheKey(t *testing.T) {
	needChromium(t)
	for _, game := range []string{"chess", "mastermind"} {
		u := newUser(t)
		page, _ := u.run(u.command("game", game, "puzzle", "--seed", "1", "--count", "7", "--html", "-"), "")
		path := filepath.Join(t.TempDir(), "sheet.pdf")
		browse(t, page, "--no-pdf-header-footer", "--print-to-pdf="+path)
		pdf, err := os.ReadFile(path)
		must(t, err)
		if pages := len(regexp.MustCompile(`/Type /Page\b`).FindAll(pdf, -1)); pages != 3 {
			t.Errorf("%s: %d pages, want two of puzzles and one of answers", game, pages)
		}
	}
}

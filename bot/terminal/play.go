package terminal

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
)

// Config is what Play needs.
type Config struct {
	// In and Out get a prompt when they are os.Stdin and os.Stdout on a terminal.
	In  io.Reader
	Out io.Writer
	// JSON answers each line with one Outcome on one line, and prints nothing else.
	JSON        bool
	HistoryFile string // the prompt's past lines; empty keeps none between runs
	Greeting    string // plain text, printed first
	Opening     string // a line that is played after that, before any is read. JSON leaves its answer out
	// Guide, if set, gives a line of advice to print after a reply, or "".
	Guide func(Outcome) string
}

// Play answers lines until the input ends, a line is ":quit" or ctx ends. Only
// failing to read or write is an error.
func Play(ctx context.Context, session *Session, config Config) error {
	opening, err := session.interpret(ctx, config.Opening)
	if err != nil {
		return fmt.Errorf("playing %s: %w", config.Opening, err)
	}
	if opening.refused {
		return fmt.Errorf("playing %s: %s", config.Opening, opening.outcome().Private)
	}
	if config.JSON {
		encoder := json.NewEncoder(config.Out)
		encoder.SetEscapeHTML(false)
		return converse(ctx, session, plainLines(config.In), func(a answer) error { return encoder.Encode(a.outcome()) })
	}

	if greeting := strings.TrimRight(printable(config.Greeting), "\n"); greeting != "" {
		if _, err := fmt.Fprint(config.Out, greeting, "\n\n"); err != nil {
			return fmt.Errorf("writing the greeting: %w", err)
		}
	}
	read := plainLines(config.In)
	ink := plain
	if isInteractive(config) {
		prompt := openPrompt(ctx, session, config)
		defer prompt.close()
		read = prompt.read
		if os.Getenv("NO_COLOR") == "" {
			ink = coloured
		}
	}
	show := func(a answer) error {
		screen := a.screen(ink)
		if config.Guide != nil {
			if advice := config.Guide(a.outcome()); advice != "" {
				screen += ink.paint(yellow, advice) + "\n\n"
			}
		}
		_, err := io.WriteString(config.Out, screen)
		return err
	}
	if config.Opening != "" {
		if err := show(opening); err != nil {
			return fmt.Errorf("writing the opening: %w", err)
		}
	}
	return converse(ctx, session, read, show)
}

// lineSource waits for a line, and gives io.EOF after the last.
type lineSource func() (string, error)

func converse(ctx context.Context, session *Session, read lineSource, show func(answer) error) error {
	for ctx.Err() == nil {
		line, err := read.until(ctx)
		if errors.Is(err, io.EOF) {
			break
		}
		if err != nil {
			return fmt.Errorf("reading a line: %w", err)
		}
		result := session.answer(ctx, line)
		if err := show(result); err != nil {
			return fmt.Errorf("writing a reply: %w", err)
		}
		if result.quit {
			break
		}
	}
	return nil
}

// until ends the input when ctx ends. A read cannot be interrupted, so it is left behind.
func (read lineSource) until(ctx context.Context) (string, error) {
	type result struct {
		line string
		err  error
	}
	done := make(chan result, 1)
	go func() {
		line, err := read()
		done <- result{line, err}
	}()
	select {
	case got := <-done:
		return got.line, got.err
	case <-ctx.Done():
		return "", io.EOF
	}
}

// plainLines keeps just enough of an over-long line for the session to refuse it.
func plainLines(in io.Reader) lineSource {
	reader := bufio.NewReader(in)
	return func() (string, error) {
		var line []byte
		for {
			part, more, err := reader.ReadLine()
			if len(line) <= maxLineBytes {
				line = append(line, part...)
			}
			if errors.Is(err, io.EOF) && len(line) > 0 {
				return string(line), nil
			}
			if !more {
				return string(line), err
			}
		}
	}
}

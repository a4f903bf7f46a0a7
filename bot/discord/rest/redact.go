package rest

import (
	"context"
	"errors"
	"log/slog"
	"regexp"
	"strings"
)

const redacted = "[token]"

// interactionToken finds a token by its place in a route, or by how Discord's
// begin: "interaction:" in base 64.
var interactionToken = regexp.MustCompile(`(/(?:interactions|webhooks)/\d+/)[^/\s"?]+|aW50ZXJhY3Rpb246[\w=-]+`)

// Redact wraps a log handler so that no token reaches it: the bot's, an interaction's or a webhook's.
func Redact(handler slog.Handler, token string) slog.Handler {
	return redactor{next: handler, token: strings.TrimPrefix(strings.TrimSpace(token), "Bot ")}
}

type redactor struct {
	next  slog.Handler
	token string
}

func (r redactor) Enabled(ctx context.Context, level slog.Level) bool {
	return r.next.Enabled(ctx, level)
}

func (r redactor) Handle(ctx context.Context, record slog.Record) error {
	clean := slog.NewRecord(record.Time, record.Level, redactText(record.Message, r.token), record.PC)
	for attr := range record.Attrs {
		clean.AddAttrs(r.attr(attr))
	}
	return r.next.Handle(ctx, clean)
}

func (r redactor) WithAttrs(attrs []slog.Attr) slog.Handler {
	return redactor{next: r.next.WithAttrs(r.attrs(attrs)), token: r.token}
}

func (r redactor) WithGroup(name string) slog.Handler {
	return redactor{next: r.next.WithGroup(name), token: r.token}
}

func (r redactor) attrs(attrs []slog.Attr) []slog.Attr {
	clean := make([]slog.Attr, len(attrs))
	for i, attr := range attrs {
		clean[i] = r.attr(attr)
	}
	return clean
}

func (r redactor) attr(attr slog.Attr) slog.Attr {
	switch value := attr.Value.Resolve(); value.Kind() {
	case slog.KindGroup:
		return slog.GroupAttrs(attr.Key, r.attrs(value.Group())...)
	case slog.KindString, slog.KindAny:
		// Always as text: a handler could print more of a value than was checked here.
		return slog.String(attr.Key, redactText(value.String(), r.token))
	default:
		return slog.Attr{Key: attr.Key, Value: value}
	}
}

func redactText(text, token string) string {
	if token != "" {
		text = strings.ReplaceAll(text, token, redacted)
	}
	return interactionToken.ReplaceAllString(text, "${1}"+redacted)
}

// RedactError returns an error whose text holds no token.
func RedactError(err error, token string) error {
	if err == nil || errors.Is(err, ErrTokenRefused) {
		return err
	}
	return errors.New(redactText(err.Error(), token))
}

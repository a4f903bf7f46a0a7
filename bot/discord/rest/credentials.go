package rest

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"unicode"
)

var errNoToken = errors.New("no bot token: copy one from the Bot page at https://discord.com/developers/applications")

// ErrTokenRefused means that Discord does not accept the bot's token.
var ErrTokenRefused = errors.New("the bot token was refused by Discord: reset it on the Bot page at " +
	"https://discord.com/developers/applications and use the new one")

// CleanToken forgives what comes along when a token is pasted or read from a file.
func CleanToken(token string) (string, error) {
	token = strings.TrimPrefix(strings.TrimSpace(token), "Bot ")
	switch {
	case token == "":
		return "", errNoToken
	case strings.ContainsFunc(token, func(r rune) bool { return r <= ' ' || r >= unicode.MaxASCII }):
		return "", errors.New("the bot token has a space, a line break or a stray character in it: copy it again")
	}
	return token, nil
}

// ParseAddress reads the address of Discord's API. An empty one means Discord's own.
func ParseAddress(address string) (*url.URL, error) {
	base, err := url.Parse(strings.TrimRight(cmp.Or(address, "https://discord.com"), "/"))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("the Discord API address must look like https://host or http://host:port, not %q", address)
	}
	return base, nil
}

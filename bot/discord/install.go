package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log/slog"
	"net/http"

	"warpbot/bot/chat"
)

// install registers the commands, if Discord has others, and prints the invite link.
func install(ctx context.Context, api *client, commands []chat.Command, log *slog.Logger, out io.Writer) error {
	app, err := fetch[struct {
		ID       string `json:"id"`
		Endpoint string `json:"interactions_endpoint_url"`
	}](ctx, api, call{method: http.MethodGet, path: "/applications/@me"})
	if err != nil {
		return fmt.Errorf("asking Discord which application this is: %w", err)
	}
	if app.Endpoint != "" {
		log.Warn("no command will arrive until the Interactions Endpoint URL is cleared in the developer portal")
	}

	path, manifest := "/applications/"+app.ID+"/commands", Manifest(commands)
	registered, err := api.do(ctx, call{method: http.MethodGet, path: path})
	if err != nil {
		return fmt.Errorf("reading the registered commands: %w", err)
	}
	if !sameCommands(registered, manifest) {
		if _, err := api.do(ctx, call{method: http.MethodPut, path: path, body: manifest}); err != nil {
			return fmt.Errorf("registering the commands: %w", err)
		}
		log.Info("registered the commands", "count", len(commands))
	}
	fmt.Fprintf(out, "Invite the bot to a server:\nhttps://discord.com/oauth2/authorize?client_id=%s&scope=bot+applications.commands&permissions=%d\n",
		app.ID, invitePermissions)
	return nil
}

// sameCommands ignores order, and the ids and defaults that Discord adds.
func sameCommands(registered, manifest []byte) bool {
	var specs []commandSpec
	return json.Unmarshal(registered, &specs) == nil && bytes.Equal(encodeSpecs(specs), manifest)
}

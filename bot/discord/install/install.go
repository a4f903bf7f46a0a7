// Package install sets the application up with Discord: it registers the commands, and checks them and the developer
// portal's settings.
package install

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// application is the bot as the developer portal has it.
type application struct {
	ID             string                    `json:"id"`
	Name           string                    `json:"name"`
	Endpoint       string                    `json:"interactions_endpoint_url"`
	NeedsCodeGrant bool                      `json:"bot_require_code_grant"`
	Public         bool                      `json:"bot_public"`
	Installs       map[string]installContext `json:"integration_types_config"`
	DefaultInstall *installSettings          `json:"install_params"`
	CustomLink     string                    `json:"custom_install_url"`
	Guilds         *int                      `json:"approximate_guild_count"`
}

type installContext struct {
	Settings *installSettings `json:"oauth2_install_params"`
}

type installSettings struct {
	Scopes []string `json:"scopes"`
}

// installScopes is what the portal's install link asks of a server. It is empty if there is no link, or it does not say.
func (a application) installScopes() []string {
	if a.CustomLink != "" {
		link, err := url.Parse(a.CustomLink)
		if err != nil {
			return nil
		}
		if scope := link.Query().Get("scope"); scope != "" || !link.Query().Has("client_id") {
			return strings.Fields(scope)
		}
	}
	settings := cmp.Or(a.Installs[strconv.Itoa(installInGuild)].Settings, a.DefaultInstall)
	if settings == nil {
		return nil
	}
	return settings.Scopes
}

func fetchApplication(ctx context.Context, api *rest.Client) (application, error) {
	return rest.Fetch[application](ctx, api, rest.Call{Method: http.MethodGet, Path: "/applications/@me"})
}

func (a application) commandsPath() string { return "/applications/" + a.ID + "/commands" }

func (a application) invite() string { return wire.InviteLink(a.ID) }

// Register registers the commands, if Discord has others, and prints the invite link. It returns the slash commands' ids by name.
func Register(ctx context.Context, api *rest.Client, commands []chat.Command, log *slog.Logger, out io.Writer) (map[string]string, error) {
	app, err := fetchApplication(ctx, api)
	if err != nil {
		return nil, fmt.Errorf("asking Discord which application this is: %w", err)
	}
	if app.Endpoint != "" {
		log.Warn("no command will arrive until the Interactions Endpoint URL is cleared in the developer portal")
	}
	registered, err := fetchCommands(ctx, api, app)
	if err != nil {
		return nil, fmt.Errorf("reading the registered commands: %w", err)
	}
	if !registered.match(commands) {
		overwrite := rest.Call{Method: http.MethodPut, Path: app.commandsPath(), Body: registered.overwriteWith(commands)}
		registered, err = readCommands(ctx, api, overwrite)
		if err != nil {
			return nil, fmt.Errorf("registering the commands: %w", err)
		}
		log.Info("registered the commands", "count", len(commands))
	}
	fmt.Fprintf(out, "Invite the bot to a server:\n%s\n", app.invite())
	return registered.ids, nil
}

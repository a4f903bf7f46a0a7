package install

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/rest"
	"warpbot/bot/discord/wire"
)

// entryPoint is the type of the command that Discord gives an application with Activities switched on.
const entryPoint discordgo.ApplicationCommandType = 4

// registration is the commands that Discord has for the application.
type registration struct {
	ours []commandSpec
	ids  map[string]string // of the slash commands, by name
	// Discord refuses an overwrite that leaves out the Entry Point, so it goes back as it came.
	entryPoints []json.RawMessage
}

func fetchCommands(ctx context.Context, api *rest.Client, app application) (registration, error) {
	return readCommands(ctx, api, rest.Call{Method: http.MethodGet, Path: app.commandsPath() + "?with_localizations=true"})
}

// readCommands makes a call that Discord answers with the application's commands.
func readCommands(ctx context.Context, api *rest.Client, listing rest.Call) (registration, error) {
	listed, err := rest.Fetch[[]json.RawMessage](ctx, api, listing)
	if err != nil {
		return registration{}, err
	}
	found := registration{ids: map[string]string{}}
	for _, command := range listed {
		var spec struct {
			commandSpec
			ID string `json:"id"`
		}
		// What does not fit a spec is another program's command, and stays unlike any of ours.
		_ = json.Unmarshal(command, &spec)
		if spec.Type == entryPoint {
			found.entryPoints = append(found.entryPoints, command)
		} else {
			found.ours = append(found.ours, spec.commandSpec)
		}
		if spec.Type == discordgo.ChatApplicationCommand {
			found.ids[spec.Name] = spec.ID
		}
	}
	return found, nil
}

// match ignores order, and the ids and defaults that Discord adds.
func (r registration) match(commands []chat.Command) bool {
	return bytes.Equal(encodeSpecs(r.ours), Manifest(commands))
}

// overwriteWith is the body that replaces our commands with these.
func (r registration) overwriteWith(commands []chat.Command) []byte {
	if len(r.entryPoints) == 0 {
		return Manifest(commands)
	}
	var all []json.RawMessage
	for _, command := range commands {
		all = append(all, wire.Encode(newCommandSpec(command)))
	}
	return wire.Encode(append(all, r.entryPoints...))
}

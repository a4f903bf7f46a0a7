package install

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"warpbot/bot/chat"
	"warpbot/bot/discord/gateway"
	"warpbot/bot/discord/rest"
)

// Finding is the outcome of one check.
type Finding struct {
	Subject string
	Sound   bool
	Text    string // how it is, and how to mend it
}

// Diagnose asks Discord about all that stops a bot from answering. It changes nothing, and spends no sign-in.
func Diagnose(ctx context.Context, rawToken, apiURL string, commands []chat.Command) []Finding {
	token, err := rest.CleanToken(rawToken)
	if err != nil {
		return []Finding{{Subject: "Token", Text: err.Error()}}
	}
	base, err := rest.ParseAddress(apiURL)
	if err != nil {
		return []Finding{{Subject: "Discord", Text: err.Error()}}
	}
	api := rest.NewClient(base, token, rest.StandardTuning)
	defer api.HTTP.CloseIdleConnections()

	app, err := fetchApplication(ctx, api)
	if rest.RefusalIn(err).Status == http.StatusUnauthorized {
		return []Finding{{Subject: "Token", Text: rest.ErrTokenRefused.Error()}}
	}
	if err != nil {
		return []Finding{noGoodAnswer(err, token)}
	}
	findings := app.findings()
	registered, err := fetchCommands(ctx, api, app)
	if err != nil {
		return append(findings, noGoodAnswer(err, token))
	}
	advice, err := gateway.FetchAdvice(ctx, api)
	if err != nil {
		return append(findings, noGoodAnswer(err, token))
	}
	return append(findings, commandsFinding(registered.match(commands)), allowanceFinding(advice.SessionStartLimit))
}

func noGoodAnswer(err error, token string) Finding {
	const remedy = "check this machine's network and proxy, DISCORD_API_URL, and https://discordstatus.com"
	return Finding{Subject: "Discord", Text: fmt.Sprintf("no good answer (%v): %s", rest.RedactError(err, token), remedy)}
}

func finding(subject string, sound bool, ifSound, ifNot string) Finding {
	if sound {
		return Finding{subject, true, ifSound}
	}
	return Finding{subject, false, ifNot}
}

func (a application) findings() []Finding {
	portal := "https://discord.com/developers/applications/" + a.ID
	_, inGuilds := a.Installs[strconv.Itoa(installInGuild)]
	scopes := a.installScopes()
	return []Finding{
		{"Token", true, fmt.Sprintf("it belongs to the application %q", a.Name)},
		finding("Interactions Endpoint URL", a.Endpoint == "", "empty",
			"Discord sends every command there, and none to the bot: clear it at "+portal+"/information"),
		finding("Requires OAuth2 Code Grant", !a.NeedsCodeGrant, "off", "the invite link cannot add the bot: turn it off at "+portal+"/bot"),
		finding("Guild Install", inGuilds || len(a.Installs) == 0, "on", "no server can add the bot: tick it at "+portal+"/installation"),
		finding("Install Link", len(scopes) == 0 || slices.Contains(scopes, "bot"), "no server gets the commands alone from it",
			"it adds the commands without the bot, which then can post no late ping or deadline: add the scope bot under Guild Install at "+
				portal+"/installation"),
		publicFinding(a.Public, portal),
		finding("Servers", a.Guilds == nil || *a.Guilds > 0, "to add it to another, open "+a.invite(), "it is in none: open "+a.invite()),
	}
}

// publicFinding is sound either way, since that is the host's choice.
func publicFinding(public bool, portal string) Finding {
	if public {
		return Finding{"Public Bot", true, "on, so anyone can add it to a server; the switch is at " + portal + "/bot"}
	}
	return Finding{"Public Bot", true, "off, so only its owner can add it to a server"}
}

// commandsFinding is sound either way, since a first start or an upgrade has yet to register them.
func commandsFinding(current bool) Finding {
	if current {
		return Finding{"Commands", true, "registered"}
	}
	return Finding{"Commands", true, "not yet those of this version; `warpbot serve` registers them as it starts"}
}

func allowanceFinding(allowance discordgo.SessionInformation) Finding {
	left := fmt.Sprintf("%d of %d left today", allowance.Remaining, allowance.Total)
	reset := (time.Duration(allowance.ResetAfter) * time.Millisecond).Round(time.Minute)
	return finding("Sign-ins", allowance.Remaining > gateway.SignInReserve, left,
		fmt.Sprintf("%s, so the bot waits %v for more: look for a restart loop, or another program with this token", left, reset))
}

package bot

import (
	"strings"

	"warpbot/bot/campaign"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/rules"
)

// Spec is what the router must know of a command, a button or a form.
type Spec struct {
	Path string          // "flow add"; for a control, the command that it stands for
	Help string          // commands only
	Who  campaign.Access // GMs, unless it says otherwise

	Twin     string // another game's command for the same job, if that has another path
	ReadOnly bool   // it rolls nothing and saves nothing, and never waits for the writer
	Direct   bool   // it also works in a direct message
	Bulky    bool   // it reads or writes a whole file, so such requests take turns

	// Roam, if set, may take the call to another campaign of the guild. Who then goes by that one.
	Roam func(*Call) error
}

// NoOptions is the options of a command that has none.
type NoOptions struct{}

// Declaration is a command, a family of commands, or a control.
type Declaration struct {
	Spec
	Game campaign.Game // set by the Menu; empty for every game that has no declaration of its own at this path

	onMember bool // see MemberMenu
	route    route
	options  []option
	prepare  func(*Call) (handler, error) // nil unless it is Prepared
	run      handler                      // nil for a family
}

type handler func(*Call) (view.Answer, error)

// route is how a request finds its declaration.
type route struct {
	kind chat.RequestKind
	name string
}

func routeOf(request chat.Request) route {
	if request.Kind == chat.Press || request.Kind == chat.Submit {
		return route{request.Kind, request.Control.Name()}
	}
	return route{chat.Run, request.Path}
}

// Family declares a command or a group that only holds subcommands.
func Family(path, help string) Declaration {
	return Declaration{Spec: Spec{Path: path, Help: help}, route: route{chat.Run, path}}
}

// A handler takes a C: the *Call itself, or in a game's own declaration that game's Session.
func as[C any](c *Call) C {
	if plain, ok := any(c).(C); ok {
		return plain
	}
	return c.Session().(C)
}

// Command declares a slash command. The tagged fields of O are its options, as
// options.go describes; a mistake in them panics at start-up.
func Command[C, O any](spec Spec, run func(C, O) (view.Answer, error)) Declaration {
	return Declaration{Spec: spec, route: route{chat.Run, spec.Path}, options: optionsOf[C, O](),
		run: func(c *Call) (view.Answer, error) {
			values, err := bind[O](c)
			if err != nil {
				return view.Answer{}, err
			}
			return run(as[C](c), values)
		}}
}

type memberMenuOptions struct {
	Member chat.UserID `opt:"member,required" help:"Whose menu it is"`
}

// MemberMenu declares an entry of a member's context menu, whose name is the spec's Path.
func MemberMenu[C any](spec Spec, run func(C, chat.UserID) (view.Answer, error)) Declaration {
	d := Command(spec, func(c C, o memberMenuOptions) (view.Answer, error) { return run(c, o.Member) })
	d.onMember = true
	return d
}

// Prepared declares a command whose slow part, such as parsing a file, must not keep the guild's
// other writes waiting. prepare can only read, and comes after the permission check;
// run gets its result, in a campaign that may have moved on since.
func Prepared[C, O, P any](spec Spec, prepare func(C, O) (P, error), run func(C, P) (view.Answer, error)) Declaration {
	return Declaration{Spec: spec, route: route{chat.Run, spec.Path}, options: optionsOf[C, O](), run: runPrepared,
		prepare: func(c *Call) (handler, error) {
			values, err := bind[O](c)
			if err != nil {
				return nil, err
			}
			result, err := prepare(as[C](c), values)
			game := c.Campaign.Game
			return func(c *Call) (view.Answer, error) {
				if c.declaration.Game != "" && c.Campaign.Game != game {
					return view.Answer{}, errGameChanged
				}
				return run(as[C](c), result)
			}, err
		}}
}

var errGameChanged = rules.Refuse("This channel has changed its game meanwhile, so nothing was done. Try again.")

func runPrepared(c *Call) (view.Answer, error) { return c.prepared(c) }

// OnPress declares what the button or menu that carries a P does.
func OnPress[C any, P chat.Control](spec Spec, run func(C, P) (view.Answer, error)) Declaration {
	return control(chat.Press, spec, run)
}

// OnSubmit declares what the form that carries a P does.
func OnSubmit[C any, P chat.Control](spec Spec, run func(C, P) (view.Answer, error)) Declaration {
	return control(chat.Submit, spec, run)
}

// OnPreparedPress is Prepared for a button of any game.
func OnPreparedPress[P chat.Control, R any](
	spec Spec, prepare func(*Call, P) (R, error), run func(*Call, P, R) (view.Answer, error),
) Declaration {
	var blank P
	return Declaration{Spec: spec, route: route{chat.Press, blank.ControlName()}, run: runPrepared,
		prepare: func(c *Call) (handler, error) {
			payload, ok := chat.Unpack[P](c.Request.Control)
			if !ok {
				return nil, errUnknownRoute
			}
			result, err := prepare(c, payload)
			return func(c *Call) (view.Answer, error) { return run(c, payload, result) }, err
		}}
}

var errUnknownRoute = rules.Refuse("This version of Warpbot doesn't know that command or button. /help lists what there is.")

func control[C any, P chat.Control](kind chat.RequestKind, spec Spec, run func(C, P) (view.Answer, error)) Declaration {
	var blank P
	return Declaration{Spec: spec, route: route{kind, blank.ControlName()},
		run: func(c *Call) (view.Answer, error) {
			payload, ok := chat.Unpack[P](c.Request.Control)
			if !ok {
				return view.Answer{}, errUnknownRoute
			}
			if err := checkGiven(c.Request.Options); err != nil {
				return view.Answer{}, err
			}
			return run(as[C](c), payload)
		}}
}

// Describe returns it alone, without subcommands or another game's options.
func (d Declaration) Describe() chat.Command {
	if d.onMember {
		return chat.Command{Name: d.Path, Help: d.Help, OnMember: true}
	}
	command := chat.Command{Name: strings.TrimSpace(d.Path[len(parentOf(d.Path)):]), Help: d.Help, Direct: d.Direct}
	for _, o := range d.options {
		command.Options = append(command.Options, o.Option)
	}
	return command
}

// IsCommand reports whether it is a slash command that can be run.
func (d Declaration) IsCommand() bool { return d.route.kind == chat.Run && d.run != nil && !d.onMember }

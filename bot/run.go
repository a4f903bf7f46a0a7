package bot

import (
	"fmt"

	"warpbot/bot/chat"
	"warpbot/bot/view"
)

// This file lets a button or a form stand in for a typed command.

// become turns the call into another command, as if the member had typed it.
func (c *Call) become(path string, options []chat.Value) error {
	declared := c.router.catalog[route{chat.Run, path}]
	if declared == nil {
		return errUnknownRoute
	}
	d := declared.of(c.Campaign.Game)
	if !d.IsCommand() || d.Roam != nil {
		return errUnknownRoute
	}
	if err := c.admit(d); err != nil {
		return err
	}
	c.declaration, c.session = d, nil
	c.Request.Path, c.Request.Options = path, options
	return nil
}

// Run turns the call into another command, as if the member had typed it: that one's permission, options and journal entry apply.
// It takes no command that needs more of the router than the running one has, such as the writer or a file.
func (c *Call) Run(path string, options ...chat.Value) (view.Answer, error) {
	readOnly := c.declaration.ReadOnly
	if err := c.become(path, options); err != nil {
		return view.Answer{}, err
	}
	if d := c.declaration; d.prepare != nil || d.Bulky || d.ReadOnly != readOnly {
		return view.Answer{}, errUnknownRoute
	}
	return c.declaration.run(c)
}

// Look returns what a command tells this caller in private, and leaves the call as it is.
// The command must change nothing with these options.
func (c *Call) Look(path string, options ...chat.Value) (chat.Message, error) {
	looking := *c
	if err := looking.become(path, options); err != nil {
		return chat.Message{}, err
	}
	answer, err := looking.declaration.run(&looking)
	if err != nil {
		return chat.Message{}, err
	}
	for _, message := range answer.For(c.GM).Messages {
		if message.Private {
			return message, nil
		}
	}
	return chat.Message{}, fmt.Errorf("/%s has no private answer", path)
}

// OnUpload declares a form whose fields are the options of a Prepared command that reads a file.
// Its control is a P, of which pathOf tells the command. Once that has run, draw replaces the message that opened the form.
func OnUpload[P chat.Control](spec Spec, pathOf func(P) string, draw func(*Call) chat.Message) Declaration {
	var blank P
	spec.Bulky = true
	return Declaration{Spec: spec, route: route{chat.Submit, blank.ControlName()}, run: runPrepared,
		prepare: func(c *Call) (handler, error) {
			payload, ok := chat.Unpack[P](c.Request.Control)
			if !ok {
				return nil, errUnknownRoute
			}
			path := pathOf(payload)
			if err := c.become(path, c.Request.Options); err != nil {
				return nil, err
			}
			if c.declaration.prepare == nil {
				return nil, errUnknownRoute
			}
			rest, err := c.declaration.prepare(c)
			return func(c *Call) (view.Answer, error) {
				if err := c.become(path, c.Request.Options); err != nil {
					return view.Answer{}, err
				}
				c.RedrawAfter(func() chat.Message { return draw(c) })
				return rest(c)
			}, err
		}}
}

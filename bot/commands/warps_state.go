package commands

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/rules/warps"
)

type warpsStateOptions struct {
	Target bot.WarpsActors `opt:"target,required" help:"Whom; several with commas, or a group, e.g. Oskar" max:"300"`
	State  warps.State     `opt:"state,required" help:"Which state, e.g. Prone"`
}

func decreeing(path, help string, on bool) bot.Declaration {
	return bot.Command(warpsSpec(path, help), func(c *bot.Call, o warpsStateOptions) (view.Answer, error) {
		return forEachWarps(c, o.Target.All, func(who *warps.Character) error { return c.Warps().Decree(who, o.State, on) })
	})
}

var (
	_ = declare(decreeing("state add", "Put a state on someone", true))
	_ = declare(decreeing("state remove", "Take a state off someone", false))
)

type listWarpsStatesOptions struct {
	Of bot.WarpsMaybe `opt:"character" help:"One character's, with what each does, e.g. Mira"`
}

var _ = declare(bot.Command(readOnly(warpsSpec("state list", "List who has which states")), func(c *bot.Call, o listWarpsStatesOptions) (view.Answer, error) {
	if o.Of.Character != nil {
		return view.WarpsStates(c.Warps(), []*warps.Character{o.Of.Character}), nil
	}
	return view.WarpsStates(c.Warps(), append(c.Warps().PCs(), c.WarpsNPCs("")...)), nil
}))

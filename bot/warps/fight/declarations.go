// Package fight is WARPS's combat: rounds, Actions, attacks, defences and moves on a map.
package fight

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warps/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		actCommand, onActions, onPickActor, onPickDeed, onDeed,
		attackCommand, onAttack, onGroupAttack, onDefend, onAim, onPlace, onRetype, onYield, onAuto, initiativeSettleCommand,
		moveCommand, onIntend, onHead, onCloseIn, onAimWeapon,
		initiativeStartCommand, initiativeJoinCommand, onJoin, initiativeAddCommand, initiativeRemoveCommand, initiativeRevealCommand,
		initiativeSpotlightCommand, onSpotlight, initiativeNextCommand, initiativeEndCommand, onNext, initiativeShowCommand, onGMView,
		onAskSpotlight, onRemove, onClearExtras, onBreather,
		onPlayTurn, onLetStand,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellYielded), view.Tells(tellRetyped), view.Tells(tellScattered), view.Tells(tellWornDown), view.Tells(tellEluded),
		view.Tells(tellFullyBlocked), view.Tells(tellPierced), view.Tells(tellBefell), view.Tells(tellAttacked), view.Tells(tellTakenBack),
		view.Tells(tellDefended), view.Tells(tellStruck), view.Tells(tellWarded), view.Tells(tellMenaced), view.Tells(tellBypassed),
		view.Tells(tellShot), view.Tells(tellLoaded), view.Tells(tellLobbed), view.Tells(tellReminded), view.Tells(tellAnswered),
		view.Tells(tellAsked), view.Tells(tellTimedOut), view.Tells(tellTook), view.Tells(tellWithdrew), view.Tells(tellRoundBegan),
		view.Tells(tellActed), view.Tells(tellWillChanged), view.Tells(tellFightBegan), view.Tells(tellJoined), view.Tells(tellSpotlit),
		view.Tells(tellDid), view.Tells(tellMoved), view.Tells(tellItemUsed), view.Tells(tellFightEnded), view.Tells(tellLanded),
		view.Tells(tellTookOn), view.Tells(tellChose), view.Tells(tellGaveUp), view.Tells(tellRoundPassed), view.Tells(tellHandedBack),
	}
}

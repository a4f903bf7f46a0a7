// Package fight is Warp Field's encounter: turn order, the live card, and the attacks, actions and reactions of a turn.
package fight

import (
	"warpbot/bot"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/session"
)

// Declarations lists its commands, buttons and forms.
func Declarations() []bot.Declaration {
	return []bot.Declaration{
		onPressAbility, onPickAbility, onAimAbility, onReactWithAbility, onUseAbility,
		actCommand, onPressMove, onPickAct, onDoAct, onChooseAct, onAimAct, onAimChosen, onActOn,
		attackCommand, onPressAttack, onPressPool, onAttackOn, onPressAgain, onReact,
		onPressFullAttack, onEndFight,
		onPickTeam, onPickFlare, onAssist, onPickGuard,
		onSpendCritical, onSpendAllCritical, onPassTorch, onPickBearer,

		initiativeStartCommand, initiativeEndCommand, initiativeJoinCommand, onJoinFight, initiativeAddCommand, initiativeShowCommand,
		onGMView, initiativeMoveCommand, initiativeRemoveCommand, initiativeRevealCommand,
		initiativeNextCommand, onEndTurn, onBeginFight, initiativeSettleCommand, onSettle, initiativeJumpCommand, onJumpTurn,
		onPlayTurn, onTakeOver,
		onPickTarget, onPickActor,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellTurnBegan), view.Tells(tellReordered), view.Tells(tellEncounterStarted), view.Tells(tellRevealed),
		view.Tells(tellLeft), view.Tells(tellTurnEnded), view.Tells(tellEncounterEnded), view.Tells(tellJoined),
		view.Tells(tellRolledOff),
		view.Tells(tellPrompted), view.Tells(tellCriticalOffered), view.Tells(tellTorchPassed), view.Tells(tellCalled),
		view.Tells(tellWhispered), view.Tells(tellBroke), view.Tells(tellSaid), view.Tells(tellTossed), view.Tells(tellDid),
		view.Tells(tellOffered), view.Tells(tellWatching), view.Tells(tellStruck),
		view.Tells(tellCriticalRolled),
		view.Tells(tellTurnPlayed), view.Tells(tellChose), view.Tells(tellGaveUp), view.Tells(tellHandedBack),
		view.Tells(tellTimedOut),
	}
}

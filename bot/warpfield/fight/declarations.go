// Package fight is Warp Field's encounter: turn order, attacks, reactions, states and Flow.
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
		onPressFullAttack, onPickTeam, onEndFight,
		onSpendCritical, onSpendAllCritical, onPassTorch, onPickBearer,
		damageCommand, healCommand,
		flowFamily, flowShowCommand, flowAddCommand, flowSetCommand, flowSpendCommand, flowTeamUpCommand, flowGuardAssistCommand,
		onAssist, flowFlareCommand,
		initiativeStartCommand, initiativeEndCommand, initiativeJoinCommand, onJoinFight, initiativeAddCommand, initiativeShowCommand,
		onGMView, initiativeMoveCommand, initiativeRemoveCommand, initiativeRevealCommand,
		initiativeNextCommand, onEndTurn, onBeginFight, initiativeSettleCommand, onSettle, initiativeJumpCommand, onJumpTurn,
		oddsAttackCommand,
		oddsEncounterCommand,
		onPlayTurn, onTakeOver,
		pressureFamily, pressureShowCommand, pressureConcealCommand, pressureRevealCommand, pressureReadCommand, pressureSpareCommand,
		pressureRangeCommand,
		stateAddCommand, stateAscendCommand, stateRemoveCommand, stateListCommand,
		onPickTarget, onPickActor, onPickFlare,
	}
}

// Narrators lists the words for its facts.
func Narrators() []session.Narrator {
	return []session.Narrator{
		view.Tells(tellDamaged),
		view.Tells(tellTurnBegan), view.Tells(tellReordered), view.Tells(tellEncounterStarted), view.Tells(tellRevealed),
		view.Tells(tellLeft), view.Tells(tellTurnEnded), view.Tells(tellEncounterEnded), view.Tells(tellJoined),
		view.Tells(tellRolledOff),
		view.Tells(tellPrompted), view.Tells(tellCriticalOffered), view.Tells(tellTorchPassed), view.Tells(tellCalled),
		view.Tells(tellWhispered), view.Tells(tellBroke), view.Tells(tellSaid), view.Tells(tellTossed), view.Tells(tellDid),
		view.Tells(tellOffered), view.Tells(tellWatching), view.Tells(tellStruck), view.Tells(tellRaised), view.Tells(tellLowered),
		view.Tells(tellStateChanged), view.Tells(tellCriticalRolled),
		view.Tells(tellTurnPlayed), view.Tells(tellChose), view.Tells(tellGaveUp), view.Tells(tellHandedBack),
		view.Tells(tellFlowChanged),
		view.Tells(tellTimedOut),
	}
}

package tactician

import (
	"cmp"
	"slices"

	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content/states"
)

// What a state is taken to be worth, in HP. Their declarations are hooks, which can't be added up.
const (
	stateWorth     = 2
	cureWorth      = 3
	ascensionWorth = 10
)

// mostInArea is how many an area is taken to catch, since the bot does not know where in a zone they stand.
const mostInArea = 3

// weighAbilities leaves out reactions, and what the table has to apply by hand.
func (m *mind) weighAbilities() {
	for _, known := range m.me.Abilities {
		if known.Waiting > 0 || known.SP > m.me.SP || known.AP > m.me.AP || known.AP == 0 && known.RP > 0 {
			continue
		}
		a := known.InUse()
		use := powerUse{Choice: Choice{Kind: UseAbility, Name: a.Name, ap: a.AP}, power: &a.Power, ability: &a, liking: 1}
		if a.SP > 0 {
			use.liking *= m.style.scarce
		}
		if a.Recharge.Least > 0 {
			use.liking *= m.style.recharge
		}
		use.preview = func(targets []*wf.Character) (int, error) { return actions.PreviewAbility(m.g, m.me, &a, targets) }
		m.weighPower(use)
	}
}

func (m *mind) weighItems() {
	if m.style.noItems {
		return
	}
	for _, item := range m.me.Items {
		if item.Stash != "" || item.UseAP() > m.me.AP {
			continue
		}
		use := powerUse{Choice: Choice{Kind: UseItem, Name: item.Name, ap: item.UseAP()}, power: &item.Power, liking: 1}
		if item.Consumable {
			use.liking = m.style.scarce
		}
		use.preview = func(targets []*wf.Character) (int, error) { return actions.PreviewItem(m.g, m.me, item, targets) }
		m.weighPower(use)
	}
}

// powerUse is an ability or an item that has yet to be aimed.
type powerUse struct {
	Choice
	power   *wf.Power
	ability *wf.Ability // nil for an item
	liking  float64     // multiplies its worth
	preview func(targets []*wf.Character) (ap int, err error)
}

// feet is how far it goes.
func (use powerUse) feet() int {
	if extent := use.power.Extent(); extent.Shape != "" && extent.Shape != wf.Circle {
		return extent.Feet
	}
	if use.power.Range == 0 && use.ability != nil && use.ability.Melee() {
		return wf.MeleeReach
	}
	return cmp.Or(use.power.Range, actions.FarthestShot)
}

func (m *mind) weighPower(use powerUse) {
	choice := m.aimPower(use, func(other sighting) bool { return other.distance.Within(use.feet()) })
	m.consider(choice, func() (int, error) { return use.preview(choice.Targets) })
	if m.onMap && !use.power.Self {
		m.weighWalkToUse(use)
	}
}

// mark is what a Power is worth on one target.
type mark struct {
	sighting
	worth  float64
	reason string
}

// aimPower picks the targets, of those who are eligible, on whom a Power is worth most.
func (m *mind) aimPower(use powerUse, eligible func(sighting) bool) Choice {
	p, choice := use.power, use.Choice
	if m.onMap && p.Area && p.Extent().Shape != "" {
		return m.aimArea(use, eligible)
	}
	marks := m.marks(p, use.ability, eligible)
	most := p.Reaches()
	if p.Area {
		most = mostInArea
	}
	for _, target := range marks {
		if len(choice.Targets) < most && (!p.Area || m.together(target.sighting, marks[0].sighting)) {
			choice.Targets, choice.worth = append(choice.Targets, target.sheet), choice.worth+target.worth
		}
	}
	if choice.Targets == nil {
		return choice
	}
	choice.Why = marks[0].reason
	if len(choice.Targets) > 1 {
		choice.Why = "it reaches several at once"
	}
	for _, own := range p.OwnStates {
		if !actions.IsBoon(m.g, own) {
			choice.worth -= stateWorth
		}
	}
	choice.worth *= use.liking
	return choice
}

// together reports whether an area that has no size is taken to catch them both.
func (m *mind) together(one, other sighting) bool {
	const near = 10 // feet
	if m.onMap {
		return one.sheet == other.sheet || m.g.Measure(one.sheet, other.sheet, nil).Within(near)
	}
	return one.zone == other.zone
}

// marks lists those on whom a Power is worth something, the best first.
func (m *mind) marks(p *wf.Power, a *wf.Ability, eligible func(sighting) bool) (marks []mark) {
	near := !m.onMap && (p.Range > 0 && p.Range <= wf.MeleeReach || a != nil && a.Melee())
	if actions.Helpful(m.g, p) {
		for _, friend := range m.friends {
			if !eligible(friend) || friend.sheet != m.me && (p.Self || m.me.HP == 0 || near && m.apart(friend)) {
				continue
			}
			if help := m.helpTo(friend, p); help.worth > 0 {
				marks = append(marks, help)
			}
		}
		slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(b.worth, a.worth) })
		return marks
	}
	pushes := m.onMap && p.Push > 0 // where each foe stands then decides who is best
	for _, foe := range m.foes {
		if !eligible(foe) || near && m.apart(foe) {
			continue
		}
		if blow := m.harmTo(foe, p, a); blow.worth > 0 {
			marks = append(marks, blow)
		}
		if len(marks) == p.Reaches() && !pushes {
			break
		}
	}
	if pushes {
		slices.SortStableFunc(marks, func(a, b mark) int { return cmp.Compare(b.worth, a.worth) })
	}
	return marks
}

func (m *mind) harmTo(foe sighting, p *wf.Power, a *wf.Ability) mark {
	chance := m.landingChance(foe, p, a)
	damage := harm(meanOfFormula(p.Damage), foe)
	if m.stats.Inert != "" && p.DamageType == m.stats.Inert {
		damage = 0
	}
	blow := mark{sighting: foe, worth: chance * damage, reason: foe.why}
	if p.Half {
		blow.worth += (1 - chance) * damage / 2
	}
	for _, state := range p.States {
		if foe.has(state.ID) || actions.IsBoon(m.g, state) {
			continue
		}
		blow.worth += chance * stateWorth * m.style.hinder * float64(min(max(state.Stacks, 1), 2))
		if p.Damage == nil {
			blow.reason = "to hinder them"
		}
	}
	if push := m.pushWorth(foe, p.Push); push > 0 {
		blow.worth, blow.reason = blow.worth+chance*push, intoDanger
	}
	blow.worth *= foe.stake()
	return blow
}

// landingChance takes a foe to have +1 to resist or evade, since its skills don't show.
func (m *mind) landingChance(foe sighting, p *wf.Power, a *wf.Ability) float64 {
	bonus, dr := 0, cmp.Or(p.DR, wf.UsualDR)
	if a != nil && a.Proficiency != "" {
		bonus = a.Proficiency.Subject().Of(m.g.Operator(m.me)).Level
	}
	if a != nil && a.Attribute != "" && p.DR == 0 {
		dr = m.stats.Of(a.Attribute) + bonus
	}
	fails := min(max(float64(dr-2)/10, 0), 1)
	switch p.Trial() {
	case wf.ByAttack:
		return hitChance(float64(bonus), foe.guard)
	case wf.ByResist:
		return fails
	case wf.ByEvasion: // it may have no RP to evade with
		return (1 + fails) / 2
	default:
		return 1
	}
}

// helpTo gives the reason of the part that is worth most. With no foe about, only healing and cures are worth anything.
func (m *mind) helpTo(friend sighting, p *wf.Power) mark {
	help, greatest := mark{sighting: friend}, 0.0
	add := func(worth float64, reason string) {
		help.worth += worth
		if worth > greatest {
			greatest, help.reason = worth, reason
		}
	}
	if friend.down {
		add(2.5*meanOfFormula(p.Healing)*m.style.help, "to get them back up")
	} else if friend.hurt > 0.5 {
		add(friend.hurt*1.3*meanOfFormula(p.Healing)*m.style.help, "to heal the worst hurt")
	}
	for _, cure := range p.Cures {
		if friend.has(cure.ID) {
			add(cureWorth*m.style.help, "to end "+cure.ID.Name())
		}
	}
	if friend.down || len(m.foes) == 0 {
		return help
	}
	danger := 0.4
	if slices.ContainsFunc(m.foes, func(foe sighting) bool { return foe.aimedAt == friend.sheet.ID }) {
		danger = 0.9
	}
	if friend.gp == 0 {
		add(danger*meanOfFormula(p.Guard)*m.style.shield, "their guard is down")
	}
	if p.Barrier != nil && !m.knowsShielded(friend) {
		add(danger*meanOfFormula(p.Barrier)*m.style.shield, "to shield them")
	}
	for _, state := range slices.Concat(p.States, p.OwnStates) {
		if !friend.has(state.ID) && actions.IsBoon(m.g, state) {
			add(stateWorth*m.style.help, "to give "+state.ID.Name())
		}
	}
	if p.Ascend != nil && !m.me.Has(states.Ascended) {
		add(ascensionWorth, "to Ascend")
	}
	if p.Self {
		help.worth -= meanOfFormula(p.Damage)
	}
	return help
}

// knowsShielded reads a Barrier only where no secret crosses between the players and the GM.
func (m *mind) knowsShielded(friend sighting) bool {
	return friend.sheet.IsNPC() == m.me.IsNPC() && friend.sheet.Barrier > 0
}

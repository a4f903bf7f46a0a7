package warpfield_test

import (
	"errors"
	"flag"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"warpbot/bot/bottest"
	"warpbot/bot/warpfield"
	"warpbot/proptest"
	"warpbot/rules"
	"warpbot/rules/dice"
	"warpbot/rules/table"
	wf "warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/content/abilities"
	"warpbot/rules/warpfield/content/combat"
	"warpbot/rules/warpfield/content/gear"
	"warpbot/rules/warpfield/content/growth"
	"warpbot/rules/warpfield/content/skills"
	"warpbot/rules/warpfield/content/states"
	"warpbot/rules/warpfield/content/terrain"
	"warpbot/rules/warpfield/content/traits"
	"warpbot/rules/warpfield/content/weapons"
	"warpbot/rules/warpfield/foresight"
	"warpbot/rules/warpfield/houserules"
	"warpbot/rules/warpfield/turns"
)

var leastBouts = flag.Int("bouts", 20, "how many random fights to play at least")

const (
	mostBouts      = 300
	movesInABout   = 90
	movesInPeace   = 12
	companyAtLeast = 5 // other dealt effects that fire in the same fight
)

var ofFights = slices.Concat(states.Effects(), combat.Effects(), terrain.Effects(), weapons.Effects(), gear.Effects(), skills.Effects(),
	abilities.Effects(), traits.Effects(), growth.Effects())

func idOf(declared wf.Effect) wf.EffectID {
	if declared.ID == "" {
		return wf.Focus(declared.Of, declared.Level)
	}
	return declared.ID
}

func declaredAt(e *wf.Effect) int {
	return slices.IndexFunc(ofFights, func(declared wf.Effect) bool { return idOf(declared) == e.ID })
}

// needAMap is the rules that can't fire in these fights, which have none.
var needAMap = []wf.EffectID{"rule:Darkness", "rule:Doors", "rule:Sheer Drop", "rule:Out of the cold", "rule:Spreading fire"}

// dueToFire leaves out the rules, marks and symptoms of the GM's toolkit, which only their own commands reach,
// and the states, tags and classes that have no hook: those are dealt, but are only markers for other rules.
func dueToFire() (due []*wf.Effect) {
	for _, e := range allEffects() {
		kind := e.ID.Kind()
		marker := hookless(e) && slices.Contains([]wf.Kind{wf.StateKind, wf.TerrainKind, wf.ArmorKind}, kind)
		if !marker && !slices.Contains(needAMap, e.ID) && (handSizes[kind] > 0 || declaredAt(e) >= 0) {
			due = append(due, e)
		}
	}
	return due
}

// bout is one fight in memory, with the peace before and after it.
type bout struct {
	referee
	*meter
	random *rand.Rand
	// An effect with no hook is one that other rules ask for. It has fired when a
	// move comes out otherwise in the Book that is without it.
	absent map[wf.EffectID]*wf.Book

	world  wf.World
	cast   []table.CharacterID
	hands  map[table.CharacterID]hand
	offers []wf.Offered
	log    []string
}

var voice = warpfield.Voice()

// try plays in a sandbox, and returns all that the GM would read.
func (b *bout) try(book *wf.Book, seed uint64, who table.CharacterID, move gambit) (p *play, told string, err error) {
	g := &wf.Game{World: foresight.Sandbox(b.world), Book: book, Dice: dice.NewSeeded(seed),
		Action: table.ActionID(strconv.Itoa(len(b.log))), ByGM: true}
	p = &play{Game: g, random: rand.New(rand.NewPCG(seed, 1)), me: g.Character(who), cast: b.cast}
	if err := move(p, b.hands[who]); err != nil {
		_, refused := errors.AsType[*rules.Refusal](err)
		_, waiting := errors.AsType[*actions.Waiting](err)
		b.require(refused || waiting, "%v", err)
		return p, "", err
	}
	actions.Finish(g)
	story := voice.Begin(g, "gm")
	story.Narrate()
	answer := story.Answer()
	for _, message := range answer.For(true).Messages {
		bottest.CheckMessage(b.judge, message)
	}
	open, secret := answer.Transcript()
	return p, open + "\n" + secret, nil
}

// do keeps a move unless it is refused, and checks all that must hold after it.
func (b *bout) do(who table.CharacterID, move gambit) error {
	seed := b.random.Uint64()
	p, told, err := b.try(b.book, seed, who, move)
	if err != nil {
		return err
	}
	for _, id := range slices.Sorted(maps.Keys(b.absent)) {
		if !b.fired[id] && who != "" && b.game().Under(p.me, id) {
			if _, otherwise, _ := b.try(b.absent[id], seed, who, move); otherwise != told {
				b.fired[id] = true
			}
		}
	}
	b.world, b.log = p.World, append(b.log, told)
	for _, fact := range p.Facts {
		if offer, offered := fact.(wf.Offered); offered {
			b.offers = append(b.offers, offer)
		}
	}
	g := b.game()
	b.checkWorld(g, g.Characters(b.cast))
	return nil
}

func (b *bout) must(who table.CharacterID, move gambit) {
	b.judge.Helper()
	err := b.do(who, move)
	b.require(err == nil, "refused: %v", err)
}

func (b *bout) game() *wf.Game { return &wf.Game{World: b.world, Book: content.Book} }

func (b *bout) enlist(name string, player table.PlayerID, h hand) {
	var id table.CharacterID
	b.must("", func(p *play, _ hand) error {
		err := p.create(name, player, h)
		if err == nil {
			id = p.me.ID
		}
		return err
	})
	b.cast, b.hands[id] = append(b.cast, id), h
	b.must(id, (*play).arm)
	b.must(id, (*play).clothe)
	_ = b.do(id, (*play).combine)
}

func (b *bout) fight() {
	b.must("", func(p *play, _ hand) error {
		err := turns.StartEncounter(p.Game, "gm", anyOf(p.random, []wf.Side{"", "", wf.PartySide, wf.EnemySide}))
		for _, c := range p.Characters(p.cast) {
			if !p.Stats(c).Gone {
				err = errors.Join(err, turns.Join(p.Game, c, turns.Arrival{}))
			}
		}
		return errors.Join(err, turns.NextTurn(p.Game))
	})
	for _, id := range b.cast {
		for _, opening := range []gambit{(*play).steel, (*play).afflict, (*play).ascend, (*play).surround} {
			if b.random.IntN(3) > 0 {
				_ = b.do(id, opening)
			}
		}
	}
	for range movesInABout {
		b.step(fightGambits)
	}
	for presses := 0; actions.Prompts(b.game()) != nil; presses++ {
		b.require(presses < 2*wf.MaxStrikes, "the prompts never end")
		b.must("", (*play).answer)
	}
	b.must("", func(p *play, _ hand) error { return turns.EndEncounter(p.Game) })
}

func (b *bout) peace() {
	for range movesInPeace {
		b.step(peaceGambits)
	}
}

// step mostly presses what is in front of the table, and otherwise has the one whose turn it is make a move.
func (b *bout) step(gambits []gambit) {
	g, move := b.game(), anyOf(b.random, gambits)
	me := anyOf(b.random, turns.Acting(g))
	if me == nil || b.random.IntN(5) == 0 {
		me = g.Character(anyOf(b.random, b.cast))
	}
	switch press := b.random.IntN(6) > 0; {
	case actions.Prompts(g) != nil && b.random.IntN(5) == 0:
		move = (*play).guard
	case press && actions.Prompts(g) != nil:
		b.must("", (*play).answer)
		return
	case press && b.offers != nil:
		offer := anyOf(b.random, b.offers)
		b.offers, move = nil, func(p *play, _ hand) error { return p.accept(offer) }
	case me.Critical.Dice > 0 && b.random.IntN(2) == 0:
		move = (*play).spendCritical
	}
	_ = b.do(me.ID, move) // many are refused
}

func (b *bout) playOut(d *dealer) {
	b.must("", func(p *play, _ hand) error {
		houserules.Record.Set(p.Game, &houserules.Rulings{
			Flow: anyWord[houserules.FlowRuling](p.random), Grunts: anyWord[houserules.GruntRuling](p.random),
		})
		return nil
	})
	b.enlist("Ivy", "ivy", d.hand())
	b.enlist("Rook", "rook", d.hand())
	b.enlist("Tyrant", "", d.hand())
	b.enlist("Sentry", "", d.hand())
	b.peace()
	b.fight()
	b.peace()
}

// Two PCs and two NPCs get a hand of effects each, until every declaration has
// fired in company. To search harder: go test ./bot/warpfield -run InCompany -bouts 1000
func TestEveryEffectFiresInCompany(t *testing.T) {
	t.Parallel()
	d, absent := &dealer{due: dueToFire(), turns: map[wf.Kind]int{}}, map[wf.EffectID]*wf.Book{}
	for _, e := range d.due {
		if hookless(e) {
			absent[e.ID] = bookWithout(e.ID)
		}
	}
	var b *bout
	defer func() {
		if t.Failed() && b != nil {
			t.Logf("the fight ended with:\n%s", strings.Join(b.log[max(0, len(b.log)-6):], "\n\n"))
		}
	}()
	seed := 0
	for ; seed < *leastBouts || len(d.due) > 0 && seed < mostBouts; seed++ {
		d.random = rand.New(rand.NewPCG(uint64(seed), 0))
		m := newMeter(func(id wf.EffectID) bool {
			return id.Kind().OnSheet() || slices.Contains(d.due, content.Book.Effect(id))
		})
		b = newBout(t, d.random, m, absent)
		b.playOut(d)
		dealt := slices.DeleteFunc(slices.Collect(maps.Keys(m.fired)), func(id wf.EffectID) bool { return handSizes[id.Kind()] == 0 })
		if len(dealt) > companyAtLeast {
			d.due = slices.DeleteFunc(d.due, func(e *wf.Effect) bool { return m.fired[e.ID] })
			maps.DeleteFunc(absent, func(id wf.EffectID, _ *wf.Book) bool { return m.fired[id] })
		}
	}
	b = nil
	t.Logf("%d fights", seed)
	for _, e := range d.due {
		t.Errorf("in %d fights, %s never fired", seed, e.ID)
	}
}

// The fights above are the same in every run, so that every effect is sure to fire. These are new, and only have to hold together.
func TestNewFightsInCompanyHoldTogether(t *testing.T) {
	t.Parallel()
	proptest.WithSeed(t, proptest.NewSeed(), func(t *testing.T, seed uint64) {
		d := &dealer{random: rand.New(rand.NewPCG(seed, 0)), due: dueToFire(), turns: map[wf.Kind]int{}}
		for range *leastBouts / 10 {
			newBout(t, d.random, &meter{book: content.Book}, nil).playOut(d)
		}
	})
}

func newBout(t *testing.T, random *rand.Rand, m *meter, absent map[wf.EffectID]*wf.Book) *bout {
	return &bout{referee: referee{t}, meter: m, random: random, absent: absent, world: &emptyWorld{}, hands: map[table.CharacterID]hand{}}
}

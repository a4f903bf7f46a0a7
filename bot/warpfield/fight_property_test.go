package warpfield_test

import (
	"cmp"
	"fmt"
	"maps"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"warpbot/bot/bottest"
	"warpbot/bot/chat"
	"warpbot/bot/view"
	"warpbot/bot/warpfield/ability"
	"warpbot/bot/warpfield/fight"
	"warpbot/rules/dice"
	"warpbot/rules/warpfield"
	"warpbot/rules/warpfield/actions"
	"warpbot/rules/warpfield/content"
	"warpbot/rules/warpfield/turns"
	"warpbot/storage"
)

const movesInAFight = 45

// In these templates a word in capitals is drawn by brawl.word. ME is the
// character who acts, and the line is typed by its player.
var (
	placeholders = regexp.MustCompile(
		`\b(ME|WHO|MANY|FOE|HELD|ACT|UPGRADE|STATE|TAG|DAMAGE|ARMOR|LINING|PROPERTY|WEAPON|SKILL|MODE|ABILITY|ITEM|ENTRY)\b`)

	brawlSetUp = []string{
		":as nia", "/sheet create name:Nia str:3 agi:6 end:2 int:3 spd:4 cha:3 hp:{9|30}", ":as gm",
		"/npc create Rat str:2 agi:4 end:2 int:1 spd:2 cha:1 hp:{4|12}",
		"/npc create Tyrant tier:Boss str:{4|20|40} agi:6 end:5 int:3 spd:3 cha:3 hp:60",
		"/npc create Lurker tier:Elite hp:15", "/npc create Medic side:party hp:12",
		"/gear weapon Blade type:WEAPON damage:1d8 damage-type:DAMAGE properties:PROPERTY, PROPERTY character:Ivy, Nia, Tyrant",
		"/sheet proficiency WEAPON level:5 potential:true character:{Ivy|Nia}",
		"/sheet proficiency WEAPON level:5 potential:true character:Tyrant",
		"/sheet skill SKILL level:5 character:{Ivy|Rook}", "/sheet skill SKILL level:5 character:Nia",
		"/sheet skill SKILL level:5 character:Tyrant",
		"/ability learn ABILITY character:{Ivy|Rook|Nia}", "/ability learn ABILITY character:Tyrant",
		"/gear add ITEM count:3 character:Ivy, Rook, Tyrant",
		"/gear weapon Dart type:Handgun damage:2d4 damage-type:DAMAGE capacity:4 character:Rook, Sentry",
		"/terrain zone Pit tags:TAG, TAG", "/terrain zone Ledge tags:TAG", "/flow set {0|40|100|100}",
		"/initiative start{||| surprised:party| surprised:enemies}",
		"/initiative join Ivy", "/initiative join Rook", "/initiative join Nia", "/initiative add Tyrant",
		"/initiative add Rat count:{2|3} group:Pack", "/initiative add {Sentry|Medic|Lurker hidden:true}", "/initiative next",
	}
	typedAttacks = []string{
		"/attack FOE character:ME{|| times:2| free:true| edge:advantage inspired:1| cover:half distance:5| weapon:Unarmed detected:true}",
		"/attack FOE character:ME mod:9 free:true{|| times:3}",
		"/attack {party|enemies|Pack|FOE, WHO} character:ME mod:5{| free:true}{| times:2}",
		"/attack FOE character:ME mode:{reaction|pooled|pooled times:2|plunging height:15|plunging height:60 free:true}",
		"/attack {FOE|FOE, WHO} mode:MODE character:ME{| free:true}", "/ability use ABILITY{| target:FOE| target:WHO} character:ME{| free:true}",
		"/gear use ITEM{| target:WHO} character:ME", "/{check SKILL dr:8 npc:FOE|contest SKILL against:WHO} character:ME",
		"/act ACT character:ME{| target:WHO}{| zone:Pit}{| amount:2}{| free:true}",
		"/flow team-up {WHO|party|party} character:ME", "/flow flare {10|30} character:ME",
		"/flow guard-assist character:{Ivy|Rook|Nia|ME}{|| watch:true| watch:true| watch:false| ally:WHO amount:10}",
		"/pressure {conceal|reveal|read WHO} character:ME", "/check {Acrobatics|Stealth} dr:6 character:ME{| inspired:1}",
		"/state {add|remove} ME state:STATE", "/initiative jump ME",
	}
	decrees = []string{
		"/state add MANY state:STATE{| stacks:2| stacks:99}{| rounds:1| rounds:2}{| source:WHO}",
		"/state add MANY state:STATE", "/state add ME state:STATE", "/state remove MANY state:HELD{| stacks:1}",
		"/state ascend {ME|MANY} {str:25|end:4|agi:3|spd:2} upgrades:UPGRADE, UPGRADE{| rounds:1}{| source:Relic}",
		"/damage MANY amount:{1|3|2d6|40} type:DAMAGE", "/heal MANY amount:{2|1d8|99}{|| type:GP| type:Barrier}",
		"/gear weapon {Blade|Dart} type:{Sword|Handgun} damage:{1|1d6|3d6+2} damage-type:DAMAGE character:MANY",
		"/gear {armor Coat class:ARMOR properties:LINING|unequip free:true|equip Coat free:true|drop Coat|drop Blade} character:WHO",
		"/terrain zone {Pit|Ledge} tags:TAG, TAG", "/terrain move MANY zone:{Pit|Pit|Ledge|none}", "/terrain {clear Pit|show}",
		"/sheet set {hp|gp|ap|rp|barrier|fatigue|end|agi|spd|max-hp} value:{0|1|2|5} character:WHO",
		"/sheet set {reactions value:ask|reactions value:auto|reactions value:never|away value:yes|away value:no} character:WHO",
		"/sheet set {body value:mechanical|body value:both|side value:party|side value:enemies|name value:Stray|immune " +
			"value:DAMAGE} character:WHO",
		"/flow {add 40|set 0|set 100}", "/pressure {show|range WHO within:false|range WHO within:true}", "/state list{| WHO}",
		"/initiative {join WHO|add WHO|add WHO hidden:true|add Rat count:1 group:Pack|add Rat count:1 group:Pack hidden:true|reveal WHO}",
		"/initiative {remove WHO|remove ME|move WHO position:1|move ME position:3|show}",
		"/initiative {next|next|next|settle|settle}", "/initiative next",
		"/{sheet delete WHO|npc delete WHO|sheet give @rook character:WHO|npc copy WHO|initiative end}", "/undo{| ENTRY}", "/undo ENTRY",
	}
)

// move is a typed line, or else a press of the control with this label.
type move struct {
	member chat.UserID
	line   string
	label  string
	back   int // how many posts with controls are newer than the one pressed
}

func (m move) String() string {
	if m.line != "" {
		return fmt.Sprintf("%s: %s", m.member, m.line)
	}
	return fmt.Sprintf("%s: [%s], %d back", m.member, m.label, m.back)
}

// post is a message with controls, and who alone sees it, if not everyone.
type post struct {
	chat.Message
	owner chat.UserID
}

// offer is a button, or an entry of a menu.
type offer struct {
	label  string
	id     chat.ControlID
	picked []string
}

// pressed is the control that an entry stands for, or else the offer's own.
func (o offer) pressed() chat.ControlID {
	return view.AsPressed(chat.Request{Kind: chat.Press, Control: o.id, Picked: o.picked}).Control
}

func offersIn(rows []chat.Row) (offers []offer) {
	for _, row := range rows {
		for _, b := range row.Buttons {
			offers = append(offers, offer{b.Label, b.ID, nil})
		}
		if row.Menu != nil {
			for _, choice := range row.Menu.Choices {
				offers = append(offers, offer{choice.Label, row.Menu.ID, []string{choice.Value}})
			}
		}
	}
	return offers
}

// brawl is a table at which every post stays within reach, however old.
type brawl struct {
	*bottest.Table
	referee
	random *rand.Rand
	posts  []post // newest first
	drawn  int    // the version of the newest live card among them
	now    *snapshot
	me     *warpfield.Character
	weapon warpfield.WeaponType // what the masters fight with
}

func newBrawl(tb *bottest.Table, seed uint64) *brawl {
	b := &brawl{Table: tb, referee: referee{tb.T}, random: rand.New(rand.NewPCG(seed, 0))}
	b.Dice, b.me, b.weapon = dice.NewSeeded(seed), &warpfield.Character{}, anyOf(b.random, warpfield.WeaponTypes())
	b.SetUp("party")
	for _, template := range brawlSetUp {
		b.mustDraw(template)
	}
	b.keepPosts("gm")
	b.now = snapshotOf(b.Table)
	return b
}

// mustDraw draws again if the rules refuse what it drew, such as three of an item that nobody can carry two of.
func (b *brawl) mustDraw(template string) {
	b.T.Helper()
	const secondChances = 5
	for range secondChances {
		if b.Do(b.fill(template)).OK {
			return
		}
	}
	b.Must(b.fill(template))
}

func anyOf[T any](random *rand.Rand, all []T) (one T) {
	if len(all) > 0 {
		one = all[random.IntN(len(all))]
	}
	return one
}

func (b *brawl) fill(template string) string {
	line := bottest.Choose(template, func(among []string) string { return anyOf(b.random, among) })
	return placeholders.ReplaceAllStringFunc(line, b.word)
}

// word draws content from the Book, so that a new declaration is dealt in by itself.
func (b *brawl) word(placeholder string) string {
	kinds := map[string]warpfield.Kind{
		"STATE": warpfield.StateKind, "TAG": warpfield.TerrainKind, "DAMAGE": warpfield.DamageKind, "ARMOR": warpfield.ArmorKind,
		"LINING": warpfield.LiningKind, "PROPERTY": warpfield.PropertyKind,
	}
	var names []string
	switch placeholder {
	case "ME":
		return b.me.Name
	case "WHO":
		return anyOf(b.random, b.now.characters).Name
	case "MANY":
		return b.fill("{WHO|WHO|WHO|FOE|WHO, WHO|Pack|party}")
	case "FOE":
		for _, foe := range b.now.game().LivingInSight(b.me.Side.Opposite()) {
			names = append(names, foe.Presence.Name)
		}
		return cmp.Or(anyOf(b.random, names), b.word("WHO"))
	case "HELD":
		for _, c := range b.now.characters {
			for _, state := range c.States {
				names = append(names, state.ID.Name())
			}
		}
		return cmp.Or(anyOf(b.random, names), b.word("STATE"))
	case "ACT":
		for _, act := range actions.Acts(b.now.game(), b.me, nil) {
			names = append(names, string(act.Name))
		}
		return anyOf(b.random, append(names, anyOf(b.random, content.Book.ActNames().Words())))
	case "WEAPON":
		return string(b.weapon)
	case "SKILL":
		return string(anyOf(b.random, warpfield.Skills).Skill)
	case "MODE":
		return string(anyOf(b.random, append(actions.Modes(b.now.game(), b.me, b.me.Wielded()), warpfield.CommonModes[0])).Name)
	case "ABILITY":
		return cmp.Or(anyOf(b.random, b.me.AbilityNames()), anyOf(b.random, samples(warpfield.AbilityShelf)).Name)
	case "ITEM":
		return cmp.Or(anyOf(b.random, b.me.UsableItems()), anyOf(b.random, samples(warpfield.ItemShelf)).Name)
	case "ENTRY":
		return strconv.Itoa(anyOf(b.random, b.now.standing[:5]).Number)
	case "UPGRADE":
		return chosen(b.random, anyOf(b.random, content.Book.OfKind(warpfield.UpgradeKind)), b.me).String()
	}
	return anyOf(b.random, content.Book.OfKind(kinds[placeholder])).ID.Name()
}

// draw picks the next move: more often than not a press of something recent.
func (b *brawl) draw() move {
	g := b.now.game()
	b.me = anyOf(b.random, turns.Acting(g))
	if b.me == nil || b.random.IntN(4) == 0 {
		b.me = anyOf(b.random, b.now.characters)
	}
	m := move{member: memberFor(b.me)}
	switch chance := b.random.IntN(100); {
	case g.Encounter() == nil && chance < 30:
		return move{member: "gm", line: "/initiative start"}
	case turns.Acting(g) == nil && chance < 60:
		return move{member: "gm", line: b.fill("/initiative {join WHO|add WHO|next}")}
	case chance < 25:
		return move{member: "gm", line: b.fill(anyOf(b.random, decrees))}
	case chance < 45:
		m.line = b.fill(anyOf(b.random, typedAttacks))
	default:
		m = b.drawPress(m.member)
	}
	if b.random.IntN(8) == 0 && (m.line != "" || b.posts[m.back].owner == "") {
		m.member = anyOf(b.random, []chat.UserID{"gm", "ivy", "rook", "nia", "stranger"})
	}
	return m
}

// drawPress leans toward open prompts and the controls of the turn, or few presses would do anything.
func (b *brawl) drawPress(member chat.UserID) move {
	m := move{member: member, back: min(anyOf(b.random, []int{0, 0, 0, 1, 2, b.random.IntN(20)}), len(b.posts)-1)}
	g := b.now.game()
	switch threat := anyOf(b.random, actions.Prompts(g)); {
	case b.random.IntN(3) == 0:
	case threat != nil && b.random.IntN(4) > 0:
		m.member, m.back = anyOf(b.random, []chat.UserID{memberFor(threat.Defender), memberFor(threat.Defender), "nia"}),
			max(b.promptOf(threat), 0)
	default:
		if back, card := b.liveCard(); back >= 0 {
			m.member, m.back = memberFor(fight.Actors(card, g)[0]), back
			wanted := anyOf(b.random, []string{"Attack", "Full attack", "Again", "End turn", ""})
			if fight.Actors(card, g)[0].AP < 2 {
				wanted = "End turn"
			}
			for _, o := range offersIn(b.posts[back].Rows) {
				name, _, _ := strings.Cut(o.label, " · ")
				if name == wanted && (card.Target != "" || wanted == "End turn") {
					m.label = o.label
					return m
				}
			}
		}
	}
	post := b.posts[m.back]
	m.member = cmp.Or(post.owner, m.member)
	m.label = anyOf(b.random, offersIn([]chat.Row{anyOf(b.random, append(post.Rows[:1:1], post.Rows...))})).label
	return m
}

func memberFor(c *warpfield.Character) chat.UserID { return chat.UserID(cmp.Or(c.Player, "gm")) }

// liveCard finds the newest post whose Ability button still works, or -1.
func (b *brawl) liveCard() (back int, card fight.TurnCard) {
	g := b.now.game()
	back = slices.IndexFunc(b.posts, func(p post) bool {
		return slices.ContainsFunc(offersIn(p.Rows), func(o offer) bool {
			press, ok := chat.Unpack[fight.PressAbility](o.pressed())
			card = fight.TurnCard(press)
			if !ok || fight.Actors(card, g) == nil {
				return false
			}
			actor := fight.Actors(card, g)[0].ID
			slot, _ := g.Encounter().Find(actor)
			return slot.Card == card.Card && g.Encounter().MayAct(actor)
		})
	})
	return back, card
}

// promptOf finds the newest post on which a waiting attack can still be answered, or -1.
func (b *brawl) promptOf(threat *warpfield.Threat) int {
	since := slices.Max(append(slices.Collect(maps.Values(threat.Volley.Answered)), threat.Since))
	return slices.IndexFunc(b.posts, func(p post) bool {
		return p.owner == "" && slices.ContainsFunc(offersIn(p.Rows), func(o offer) bool {
			react, ok := chat.Unpack[fight.React](o.pressed())
			return ok && react.Volley == threat.Volley.ID && react.Step >= since
		})
	})
}

// play makes a move, and returns the answer without its ids, which are random.
func (b *brawl) play(m move) string {
	b.Last = chat.Reply{Refused: true} // in case the terminal sends nothing
	if m.line != "" {
		b.Must(":as " + string(m.member))
		b.Do(m.line)
	} else {
		b.press(m)
	}
	b.keepPosts(m.member)
	var answer strings.Builder
	answer.WriteString(b.WholeCard())
	for _, message := range b.Last.Messages {
		fmt.Fprintln(&answer, message.Private, message.Pings, message.Text, cmp.Or(message.Card, &chat.Card{}).Texts())
		for _, o := range offersIn(message.Rows) {
			fmt.Fprintf(&answer, "[%s]", o.label)
		}
	}
	return answer.String()
}

func (b *brawl) press(m move) {
	offers := offersIn(b.posts[m.back].Rows)
	at := slices.IndexFunc(offers, func(o offer) bool { return o.label == m.label })
	if at < 0 {
		b.T.Fatalf("%v: there is no such control", m)
	}
	r := bottest.Pressing(m.member, chat.Button{ID: offers[at].id})
	r.Picked = offers[at].picked
	r.Source = chat.Source{Public: b.posts[m.back].owner == "", Private: b.posts[m.back].owner != "", Card: b.posts[m.back].LiveID()}
	r = view.AsPressed(r)
	var playing *warpfield.Autoplay
	if _, reacts := chat.Unpack[fight.React](r.Control); reacts {
		if e := snapshotOf(b.Table).encounter; e != nil {
			playing = e.Autoplay
		}
	}
	switch reply := b.Handle(b.T.Context(), r); {
	case reply.Saved && r.Control.Name() == (fight.React{}).ControlName():
		react, _ := chat.Unpack[fight.React](r.Control)
		action := react.Volley
		if playing != nil { // a turn that the bot plays is one action
			action = playing.Action
		}
		b.require(snapshotOf(b.Table).standing[0].PartOf == string(action), "an answer is no part of its attack's action")
	case reply.Form != nil:
		r = bottest.Request(m.member, "", ability.AbilityBox, "Sword", ability.CostBox, "1", ability.KindBox, "Mental", ability.RollBox, "0")
		r.Kind, r.Control = chat.Submit, reply.Form.ID
		b.Handle(b.T.Context(), r)
	}
}

// isRefresh finds the GM's view, whose one button would otherwise draw many of the presses.
func isRefresh(o offer) bool { return o.id == chat.Pack(view.GMView{Refresh: true}) }

// keepPosts keeps each drawing of the live card, so that the older ones are pressed as if their edits were lost.
func (b *brawl) keepPosts(caller chat.UserID) {
	if live := b.Last.Live; live != nil && live.Card != nil && live.Version != b.drawn {
		card := *live.Card
		card.Rows = card.Controls()
		b.posts, b.drawn = slices.Insert(b.posts, 0, post{Message: card}), live.Version
	} else if live != nil && live.Card == nil {
		b.drawn = 0
	}
	for _, message := range b.Last.Messages {
		p := post{Message: message}
		if message.Private {
			p.owner = caller
		}
		if message.Rows != nil && !slices.ContainsFunc(offersIn(message.Rows), isRefresh) {
			b.posts = slices.Insert(b.posts, 0, p)
		}
	}
}

// checked plays a move, and checks all that must hold after any.
func (b *brawl) checked(m move) string {
	before, answer := b.now, b.play(m)
	b.now = snapshotOf(b.Table)
	g := b.now.game()
	b.require(!b.Last.Refused || b.now.history() == before.history(), "a refusal changed something")
	if m.member == "gm" && (m.line == "/initiative settle" || m.label == string(warpfield.TakeIt)) {
		b.checkSettled(m, before)
	}
	b.checkWorld(g, b.now.characters)
	for _, threat := range actions.Prompts(g) {
		shown := b.promptOf(threat) >= 0 || strings.Contains(b.WholeCard(), "Show mine")
		b.require(shown, "the card has no prompt for the attack that waits on %s", threat.Defender.Name)
	}
	return answer
}

func (b *brawl) checkSettled(m move, before *snapshot) {
	for _, threat := range actions.Prompts(before.game()) {
		if m.line != "" {
			// A turn that the bot is playing may go on to a new attack.
			waits := slices.ContainsFunc(b.now.encounter.Queue, func(v *warpfield.Volley) bool { return v.ID == threat.Volley.ID })
			b.require(!waits, "attacks wait after the GM has settled them")
		} else if b.Last.Refused && b.Last.Messages[0].Rows == nil && m.back == b.newestCard() { // so the posts are as they were
			b.require(b.promptOf(threat) != m.back, "the GM can't answer a live prompt")
		}
	}
}

// history names the actions that are in force.
func (s *snapshot) history() string {
	var numbers []int
	for _, entry := range s.standing {
		numbers = append(numbers, entry.Number)
	}
	return fmt.Sprint(numbers)
}

// takeEveryAttack has the GM clear the queue by its buttons alone.
func (b *brawl) takeEveryAttack(play func(move)) {
	for presses := 0; actions.Prompts(b.now.game()) != nil; presses++ {
		b.require(presses < 2*warpfield.MaxStrikes, "the prompts never end")
		back, label := b.newestCard(), string(warpfield.TakeIt)
		if !slices.ContainsFunc(offersIn(b.posts[back].Rows), func(o offer) bool { return o.label == label }) {
			label = string(warpfield.Pass)
		}
		play(move{member: "gm", label: label, back: back})
	}
}

func (b *brawl) newestCard() int {
	return slices.IndexFunc(b.posts, func(p post) bool { return p.LiveID() != 0 })
}

// undoLatest takes back one action, which must take its presses along.
func (b *brawl) undoLatest(play func(move)) {
	latest := b.now.standing[0]
	action := cmp.Or(latest.PartOf, latest.Request)
	play(move{member: "gm", line: "/undo"})
	if !b.Last.Saved && !b.Last.Refused {
		play(move{member: "gm", label: b.posts[0].Rows[0].Buttons[0].Label})
	}
	b.require(b.now.standing[0].Number < latest.Number, "the undo itself changed something: %+v", b.now.standing[0])
	b.require(!slices.ContainsFunc(b.now.standing, func(e storage.Entry) bool { return e.Request == action || e.PartOf == action }),
		"a part of entry %d's action is still in force", latest.Number)
}

// The fight is played at two tables, one of which keeps restarting. Then it is
// undone, and whenever the same actions are in force the records must be the same.
func TestRandomFights(t *testing.T) {
	t.Parallel()
	bottest.CheckProperty(t, func(t *rapid.T) {
		seed := rapid.Uint64Min(1<<32).Draw(t, "seed")
		b, twin := newBrawl(kit.Table(t), seed), newBrawl(kit.Table(t), seed)
		start, records := b.now.standing[0].Number, map[string]string{b.now.history(): b.State()}
		playAlone := func(m move) string {
			t.Log(m)
			answer := b.checked(m)
			history, got := b.now.history(), b.State()
			if want, seen := records[history]; seen && got != want {
				t.Fatalf("with the same actions in force, the records are\n%s\nand were\n%s", got, want)
			}
			records[history] = got
			return answer
		}
		playBoth := func(m move) {
			if b.random.IntN(8) == 0 {
				twin.Restart()
			}
			want, got := playAlone(m), twin.play(m)
			b.require(got == want, "with restarts:\n%s\nwithout:\n%s", got, want)
		}
		for range movesInAFight {
			playBoth(b.draw())
		}
		b.takeEveryAttack(playBoth)
		b.Restart()
		for b.now.standing[0].Number > start {
			b.undoLatest(func(m move) { playAlone(m) })
		}
	})
}

package main

var warpFieldMission = demo{
	table:    "/play\n:press My character\n:press Torva Kesh",
	greeting: missionGreeting,
	opening:  "/mission start name:The Late Showing gm:False",
}

// warpFieldSandbox's characters are our own samples.
var warpFieldSandbox = demo{
	table: `:as ayla
/sheet create name:Ayla str:3 agi:4 end:4 int:3 spd:4 cha:3 hp:30 being:Human
/sheet skill skill:Stealth level:2 potential:true
/sheet skill skill:Technology level:1 uses:99
/sheet set field:flow-generation value:4
/gear weapon name:Saber type:Sword damage:1d8 damage-type:Slashing
:as bram
/sheet create name:Bram str:6 agi:2 end:6 int:2 spd:3 cha:2 hp:45 being:Human
/sheet skill skill:Athletics level:2
/sheet skill skill:Stealth flaw:weak
/sheet set field:flow-generation value:3
/gear weapon name:Maul type:Hammer damage:1d10 damage-type:Bludgeoning
/gear armor name:Plate class:Heavy
/sheet set field:gp value:8
:as cleo
/sheet create name:Cleo str:2 agi:3 end:3 int:5 spd:3 cha:5 hp:22 being:Human
/sheet skill skill:Persuasion level:2
/sheet set field:flow-generation value:5
/gear weapon name:Flare gun type:Handgun damage:1d6 damage-type:Pyro max-range:60
:as gm
/npc create name:Drone str:3 agi:2 end:3 int:1 spd:3 cha:1 hp:18
/sheet set character:Drone field:body value:mechanical
/sheet skill character:Drone skill:Perception level:2
/gear weapon character:Drone name:Zapper type:Handgun damage:1d6 damage-type:Voltaic
/npc create name:Warden tier:Elite hp:60
/sheet use name:Ayla`,
	greeting: `A throwaway table with our sample party, Ayla, Bram and Cleo, and two NPCs,
Drone and Warden. You are the GM, and hold Ayla's sheet. Tab completes. Try:

  /sheet show
  /check Technology dr:6
  /contest Stealth against:Drone their-skill:Perception
  /roll 4d6kh3 for luck
  /library list
  /npc create Prowler tier:Soldier role:sniper

":as bram" makes you a player, /undo takes a step back, and :quit leaves.
For a first fight, with a hint at each step:

  /initiative start`,
	hints: []demoHint{
		after(`\[Evade\]`, `":press Evade" dodges for 1 RP; or ":press Take it". As GM you can answer for anyone.`),
		after(`\[Take it\]`, `":press Auto" picks the best reaction; or press one yourself.`),
		after(`\[Relentless\]`, `":press Roll all" spends the Critical Dice on the next attack; or press an effect for one die.`),
		after(`The encounter is over`, `"/sheet show" has the scars. Warden is a harder fight, with terrain in /help terrain.`),
		after(`\[End fight\]`, `":press End fight" closes the fight with a summary.`),
		after(`: Dead`, `"/initiative end" closes the fight with a summary, unless both sides have more.`),
		after(`AP [01]/\d+|That takes \d+ AP|\n\[Ability\]`, `":press End turn", since an attack takes 2 AP. What is left becomes RP.`),
		after(`can't do that`, `":press End turn", and "/state list" says what holds them.`),

		after(`(?s)(Hit|Miss) on .*\[Attack`, `":press End turn" keeps the AP as RP for reactions; or ":press Again".`),
		after(`Aiming at`, `":press Attack" costs 2 AP; or ":press Full attack" spends them all.`),
		after(`\[Attack`, `"/initiative end", since nobody is left to attack.`),
		after(`Roll initiative!`, `":press Join" rolls for Ayla. Others can come too: "/initiative join Bram".`),
		after(`Ayla · Initiative`, `"/initiative add Drone" brings an enemy; add count:3 group:yes for a pack.`),
		after(`Initiative`, `":press Begin" starts round 1.`),
	},
}

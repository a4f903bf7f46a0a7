package main

var warpsMission = demo{
	table:    "/campaign create name:Arthia game:WARPS\n/play\n:press My character\n:press Hedda",
	greeting: missionGreeting,
	opening:  "/mission start name:The Troll of Eelwick gm:False",
}

// warpsSandbox is made of the sample library's entries.
var warpsSandbox = demo{
	table: `/campaign create name:Arthia game:WARPS
:as hedda
/warps create Hedda
:press Hedda
:press Finish
:as ilvane
/warps create Ilvane
:press Ilvane
:press Finish
:as gm
/library spawn Bandit
/library spawn Grey Wolf
/sheet use name:Hedda`,

	greeting: `A throwaway WARPS table with our sample party, Hedda and Ilvane, and two NPCs,
Bandit and Grey Wolf. You are the GM, and hold Hedda's sheet. Tab completes. Try:

  /sheet show
  /check Str+Fort dr:2
  /train Bulwark 2
  /warps reward Minor quest
  /library list
  /warps create Nia

":as ilvane" makes you a player, /undo takes a step back, and :quit leaves.
For a first fight, with a hint at each step:

  /initiative start`,

	hints: []demoHint{
		after(`takes a Breather`, `"/sheet show" has the Wounds that are left. Grey Wolf is another foe, and /warps loot D rolls a find.`),
		after(`The fight is over`, `":press Take a Breather" clears Harm and Stamina.`),
		after(`\[(Block with .+?)\]`, `":press $1" takes successes off the Hit; or ":press Dodge". As GM you can answer for anyone.`),
		after(`Incoming: `, `":press Auto" picks the best defence; or press one yourself.`),
		after(`Hit Box: .*\n\[(.+?)\]`, `":press $1" spends the Hit on that Body Area. The Head and the Torso end a fight.`),
		after(`is (KO|Dying|Dead)\b`, `":press End fight" closes it with a summary, unless both sides have more.`),
		after(`Everyone has acted`, `":press Next round" gives everyone a new Action.`),
		after(`(?s)Yet to act: [^\n]*Hedda.*\[(Attack (?:Bandit|Grey Wolf).*?)\]`,
			`":press $1" is Hedda's one Action this round; ":press Actions" has the others.`),
		after(`Yet to act: .*(Bandit|Grey Wolf)`, `":press Attack Hedda" has the next NPC attack her.`),
		after(`A fight begins`, `":press Join" brings in Hedda. Others can come too: "/initiative join Ilvane".`),
		after(`In the fight: (Hedda|Ilvane)`, `"/initiative add Bandit" brings an enemy; add count:3 group:yes for a gang.`),
		after(`In the fight: `, `":press Begin" starts round 1.`),
	},
}

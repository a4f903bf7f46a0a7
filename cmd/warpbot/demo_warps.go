package main

// warpsDemo is made of the sample library's entries.
var warpsDemo = demo{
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
  /train Fighter 2
  /warps reward Minor quest
  /library list

For a fight:

  /initiative start
  /initiative add Bandit
  :press Join
  :press Begin
  :press Attack Bandit

":as ilvane" makes you a player, /undo takes a step back, and :quit leaves.
To make a character of your own by menus:

  /warps create Nia`,
}

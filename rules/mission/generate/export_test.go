package generate

// Unrehearsed is the mission of a recipe with its fights on one rung of their ladders. It plays none of them.
func (g Generator) Unrehearsed(recipe Recipe, rung int) (*Result, error) {
	size := g.Party()
	draft, err := g.Kit().Compose(recipe, size)
	if err != nil {
		return nil, err
	}
	t, result := &tuning{Generator: g, draft: draft}, &Result{Mission: draft.Mission, Parts: draft.Parts}
	for i, beat := range draft.beats {
		scene := &draft.Mission.Scenes[i]
		if scene.Map == nil {
			continue
		}
		l := ladderOf(g.Kit(), draft.foes, beat.Led, size, recipe.Seed+i)
		if err := t.cast(scene, l, rung%l.rungs()); err != nil {
			return nil, err
		}
		result.Fights = append(result.Fights, Fight{Scene: scene})
	}
	result.NPCs = t.madeFor(result.Fights)
	return result, nil
}

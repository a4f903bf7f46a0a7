// Package mapstore keeps a campaign's map as records, so undo, exports and deletion take it along with the rest.
package mapstore

import (
	"warpbot/bot/records"
	"warpbot/rules/battlemap"
	"warpbot/rules/grid"
	"warpbot/rules/table"
	"warpbot/storage"
)

var (
	layouts = storage.Kind[records.Sole, battlemap.Layout]{Name: battlemap.LayoutRecord.Kind}
	walls   = storage.Kind[records.Sole, battlemap.Walls]{Name: battlemap.WallsRecord.Kind}
	pieces  = storage.Kind[records.Sole, battlemap.Pieces]{Name: battlemap.PiecesRecord.Kind}
	images  = storage.Kind[battlemap.ImageID, Image]{Name: "map:image"}
)

// Records lists the kinds that a map is stored in.
func Records() []records.Kind {
	return []records.Kind{records.Of(layouts), records.Of(walls), records.Of(pieces), records.Of(images)}
}

// Map is a campaign's. What is changed in its Pieces is kept. Its large parts are loaded only when they are asked for.
type Map struct {
	Layout *battlemap.Layout
	Pieces *battlemap.Pieces
	scope  storage.Scope
}

// In returns nil if the campaign has no map.
func In(scope storage.Scope) *Map {
	m := &Map{Layout: layouts.Get(scope, records.TheOne), Pieces: pieces.Get(scope, records.TheOne), scope: scope}
	if m.Layout == nil || m.Pieces == nil {
		return nil
	}
	return m
}

// Repaint changes the layout, unless that would take it past a map's limits.
func (m *Map) Repaint(change func(*battlemap.Layout)) error {
	err := battlemap.Repaint(m.scope, change)
	m.Layout = battlemap.LayoutRecord.In(m.scope)
	return err
}

// Board is the whole truth of it.
func (m *Map) Board() *grid.Board { return battlemap.BoardIn(m.scope) }

// Walls are only to be read.
func (m *Map) Walls() battlemap.Walls {
	if stored := battlemap.WallsRecord.In(m.scope); stored != nil {
		return *stored
	}
	return battlemap.Walls{}
}

// Image is nil if the map has none.
func (m *Map) Image() *Image { return images.Peek(m.scope, m.Layout.Image) }

// Plan is a map that is yet to be stored.
type Plan struct {
	Terrain grid.Terrain
	Walls   []grid.Segment
	Image   *Image            // or nil
	Kept    battlemap.ImageID // in place of that, one that is stored
	Starts  map[table.Side]grid.Area
	Look    battlemap.Look
}

// PlanOf is a map that has a layout, and no walls of segments yet.
func PlanOf(layout battlemap.Layout) Plan {
	return Plan{Terrain: layout.Terrain, Kept: layout.Image, Starts: layout.Starts, Look: layout.Look}
}

// Vet refuses a plan that is past a map's limits.
func (p Plan) Vet() error {
	if err := (&battlemap.Layout{Terrain: p.Terrain, Starts: p.Starts}).Vet(); err != nil {
		return err
	}
	return (&battlemap.Walls{Segments: p.Walls}).Vet()
}

// Replace makes a plan the campaign's map, with nobody on it. One that has walls of segments begins under fog.
func Replace(scope storage.Scope, id table.Token, plan Plan) *Map {
	layout := &battlemap.Layout{Map: id, Terrain: plan.Terrain, Starts: plan.Starts, Look: plan.Look}
	if plan.Image != nil {
		layout.Image = KeepImage(scope, plan.Image)
	} else if plan.Kept != "" && images.Get(scope, plan.Kept) != nil { // an undo of its import now has to take this back first
		layout.Image = plan.Kept
	}
	layouts.Put(scope, records.TheOne, layout)
	walls.Put(scope, records.TheOne, &battlemap.Walls{Map: id, Segments: plan.Walls})
	pieces.Put(scope, records.TheOne, &battlemap.Pieces{Map: id, Fog: len(plan.Walls) > 0})
	DropUnusedImages(scope)
	return In(scope)
}

// Clear leaves the campaign with no map.
func Clear(scope storage.Scope) {

	layouts.Put(scope, records.TheOne, nil)
	walls.Put(scope, records.TheOne, nil)
	pieces.Put(scope, records.TheOne, nil)
	DropUnusedImages(scope)
}

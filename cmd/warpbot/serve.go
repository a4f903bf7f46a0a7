package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"warpbot/bot"
	"warpbot/bot/discord"
	"warpbot/bot/discord/rest"
	"warpbot/monitor"
	"warpbot/rules/dice"
	"warpbot/storage"
	"warpbot/storage/disk"
)

func (p process) serve(ctx context.Context) (err error) {
	token, err := p.token()
	if err != nil {
		return err
	}
	backups, err := p.makesBackups()
	if err != nil {
		return err
	}
	file := p.database()
	claim, err := file.Claim()
	if err != nil {
		return err
	}
	defer claim.Close()
	store, err := storage.Open(ctx, string(file))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, store.Close()) }()
	// Migrations leave 4 MiB buffers in a sync.Pool, which takes two collections to empty. Till then they set the heap's size.
	runtime.GC()
	debug.FreeOSMemory()
	log := slog.New(rest.Redact(slog.NewTextHandler(p.err, nil), token))
	log.Info("the database is open", "path", file, "version", release(), "backups", backups)

	router := bot.New(store, menu(), dice.NewRandom(), log)
	config := discord.Config{
		Token:  token,
		APIURL: p.getenv(apiVariable),
		Bot:    router,

		Guilds: router,
		Alarms: router,
		Posts:  router,
		Log:    log,
		Out:    p.out,
	}
	if address := p.getenv(monitorVariable); address != "" {
		lastBackup := func() time.Time { return file.NewestBackup().Day }
		watch, err := monitor.Start(address, monitor.Database{Fault: store.Fault, LastBackup: lastBackup})
		if err != nil {
			return fmt.Errorf("%s needs a free host:port, such as 127.0.0.1:9464: %w", monitorVariable, err)
		}
		defer watch.Close()
		log.Info("serving health and metrics", "address", watch.Address)
		config.Bot = watch.Measure(router)
		config.Connected = watch.SetConnected
	}

	var chores sync.WaitGroup
	defer chores.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()

	rotation := disk.Rotation{File: file, Days: bot.BackupDays, Off: !backups, Log: log}
	chores.Go(func() { rotation.Run(ctx) })
	return discord.Serve(ctx, config)
}

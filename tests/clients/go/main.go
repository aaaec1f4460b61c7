// Plays a round at the URL given, with no arguments beyond the required ones.
package main

import (
	"context"
	"fmt"
	"net/http"
	"os"

	api "github.com/GIT_USER_ID/GIT_REPO_ID"
)

func must[T any](answer T, _ *http.Response, err error) T {
	if err != nil {
		panic(err)
	}
	return answer
}

func main() {
	settings := api.NewConfiguration()
	settings.Servers = api.ServerConfigurations{{URL: os.Args[1]}}
	client := api.NewAPIClient(settings)
	created := must(client.GamesAPI.CreateGame(context.Background()).Execute())
	id, t := created.Game.Id, created.Tokens
	tokens := map[string]string{
		"host": t.Host, "north": *t.North, "east": *t.East, "south": *t.South, "west": *t.West,
	}
	as := func(role string) context.Context {
		return context.WithValue(context.Background(), api.ContextAccessToken, tokens[role])
	}

	round := must(client.RoundsAPI.Deal(as("host"), id).Execute()).Game.GetRound()
	for round.GetTurn() != "" {
		seat := as(round.GetTurn())
		move := must(client.RoundsAPI.ListLegalMoves(seat, id).Execute()).LegalMoves[0]
		played := must(client.RoundsAPI.Play(seat, id).PlayRequest(*api.NewPlayRequest(move)).Execute())
		round = played.Game.GetRound()
	}
	tokens["host"] = must(client.HostingAPI.ReplaceToken(as("host"), id, "host").Execute()).GetToken()
	must(client.HostingAPI.Pause(as("host"), id).Execute())
	must(client.HostingAPI.Resume(as("host"), id).Execute())
	must(client.HostingAPI.Finish(as("host"), id).FinishRequest(*api.NewFinishRequest("void")).Execute())
	must(client.GamesAPI.Rematch(as("north"), id).Execute())

	teams := round.GetResult().Teams
	fmt.Println(teams.NorthSouth.CardPoints + teams.EastWest.CardPoints)
	for _, event := range must(client.EventsAPI.ListEvents(as("north"), id).Execute()).Events {
		fmt.Println(event.Type)
	}
}

import java.util.Map;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

/** Plays a round at the URL given, with no arguments beyond the required ones. */
public class Play {
    static String token = "";

    public static void main(String[] arguments) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(arguments[0]);
        client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
        GamesApi games = new GamesApi(client);
        RoundsApi rounds = new RoundsApi(client);

        CreatedGame created = games.createGame(null, null, null, null);
        String id = created.getGame().getId();
        Tokens all = created.getTokens();
        Map<String, String> tokens = Map.of(
            "north", all.getNorth(), "east", all.getEast(),
            "south", all.getSouth(), "west", all.getWest());

        token = all.getHost();
        Round round = rounds.deal(id, null, null, null, null).getGame().getRound();
        while (round.getTurn() != null) {
            token = tokens.get(round.getTurn());
            String move = rounds.listLegalMoves(id, null, null).getLegalMoves().get(0);
            round = rounds.play(id, new PlayRequest().move(move), null, null, null).getGame().getRound();
        }
        HostingApi hosting = new HostingApi(client);
        token = all.getHost();
        token = hosting.replaceToken(id, TokenRole.OF_HOST, null, null, null).getToken();
        hosting.pause(id, null, null, null, null);
        hosting.resume(id, null, null, null, null);
        hosting.finish(id, new FinishRequest().ending(HostEnding.AS_VOID), null, null, null);
        games.rematch(id, null, null, null, null);

        TeamResults teams = round.getResult().getTeams();
        System.out.println(teams.getNorthSouth().getCardPoints() + teams.getEastWest().getCardPoints());
        for (Event event : new EventsApi(client).listEvents(id, null, null, null, null, null, null).getEvents()) {
            System.out.println(event.getType());
        }
    }
}

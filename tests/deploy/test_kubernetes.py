"""The manifests on a real kubelet, applied as the manual says, and reached through the Ingress."""

import json
import ssl
from base64 import b64decode
from secrets import token_hex
from types import SimpleNamespace

import httpx
import pytest
import trustme
import yaml

from tests.deploy.leftovers import watched_node
from tests.deploy.tables import tables_in_play
from tests.support.client import Game, connect, ok, refusal
from tests.support.processes import ROOT, eventually
from tests.support.receiver import API_KEY, as_back_end

pytestmark = pytest.mark.timeout(1200)

INGRESS = SimpleNamespace(url="http://localhost")
RESTRICTED = [f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn")]
AUTHORITY = trustme.CA()
RESTART_ALL, RESTART_THE_REFEREE = "restart deployment,statefulset", "restart deployment/"


@pytest.fixture(scope="module")
def node():
    with watched_node() as node, node.network():
        [image] = yaml.safe_load((ROOT / "k8s/base/kustomization.yaml").read_text())["images"]
        tag = f"{image['name']}:{image['newTag']}"
        node.sh("/scripts/start-docker; /scripts/start-kubernetes")
        node.sh(f"docker build --tag {tag} .; docker save {tag} | ctr -n k8s.io images import -")
        node.sh(f"kubectl label namespace default {' '.join(RESTRICTED)}")

        node.edit("k8s/base/ingress.yaml", "ristiklappi.example.com", "localhost")
        certificate = AUTHORITY.issue_cert("localhost")
        certificate.cert_chain_pems[0].write_to_path(node.folder / "tls.crt")
        certificate.private_key_pem.write_to_path(node.folder / "tls.key")
        node.follow("kubectl apply -k k8s")
        settle(node)
        yield node


def get(node, what):
    return json.loads(node.sh(f"kubectl get {what} --output json"))


def pods(node):
    return {pod["metadata"]["uid"] for pod in get(node, "pods")["items"]}


def wait_for_pods(node, count, state):
    """Waits until there are this many pods, all in this state, and returns their names."""

    def names():
        rows = [row.split() for row in node.sh("sleep 1; kubectl get pods").splitlines()[1:]]
        return [" ".join(row[1:3]) for row in rows] == [state] * count and [row[0] for row in rows]

    return eventually(names, 300)


def settle(node):
    """Waits until only two referees and Redis are left, and the Ingress reaches a referee."""
    node.sh("kubectl rollout status deployment,statefulset --timeout 600s")
    wait_for_pods(node, 3, "1/1 Running")
    with connect(INGRESS, holds_to_spec=False) as api:
        eventually(lambda: api.get("/readyz").is_success, 60)


def secret(node, key):
    return b64decode(get(node, "secret ristiklappi")["data"][key]).decode()


def change_secret(node, changes):
    node.sh(f"kubectl patch secret ristiklappi --patch '{json.dumps({'stringData': changes})}'")


def apply_strictly(node, layout):
    node.sh(f"kubectl apply --validate=strict --warnings-as-errors -k {layout}")
    settle(node)


def test_the_pods_are_ready_where_only_restricted_ones_may_run(node):
    before = pods(node)
    apply_strictly(node, "k8s")
    assert pods(node) == before
    assert len(before) == 3  # The autoscaler asks for the second referee, even with no metrics.
    with pytest.raises(AssertionError, match="violates PodSecurity"):
        node.sh("kubectl run loose --image=none")


def test_the_ingress_serves_the_manuals_certificate_and_no_metrics(node, own):
    trust = ssl.create_default_context()
    AUTHORITY.configure_trust(trust)
    api = own(httpx.Client(base_url="https://localhost", verify=trust, trust_env=False, timeout=40))
    ok(api.get("/readyz"))
    assert refusal(api.get("/metrics")) == (404, "not_found")
    logs = node.sh("kubectl logs --selector app.kubernetes.io/name=ristiklappi --tail -1")
    assert '"/readyz"' in logs
    assert "X-Forwarded-For" not in logs


def test_a_rolling_restart_fails_no_request_and_doubles_no_move(node):
    before = pods(node)
    with tables_in_play(INGRESS, API_KEY, count=16) as tables:
        node.follow(RESTART_THE_REFEREE)
        settle(node)
    assert len(pods(node) - before) == 2
    assert [table.failures for table in tables] == [[]] * len(tables)
    assert all(table.streams_opened > 1 for table in tables)


def test_nothing_is_lost_with_rediss_pod_and_its_address_stays(node):
    before, address = pods(node), get(node, "service ristiklappi-redis")["spec"]["clusterIP"]
    with tables_in_play(INGRESS, API_KEY):
        node.sh("kubectl delete pod ristiklappi-redis-0")
        settle(node)
    assert len(pods(node) - before) == 1
    assert address.startswith("10.96.0.")


def test_a_changed_secret_takes_effect_by_the_manuals_step(node, own):
    anybody = own(connect(INGRESS))
    game = Game.dealt(anybody)
    node.follow("kubectl patch secret")
    password = token_hex(24)
    change_secret(node, {"api-keys": API_KEY, "redis-password": password})
    node.follow(RESTART_ALL)
    settle(node)

    assert refusal(anybody.post("/v1/games")) == (401, "api_key_required")
    ok(own(as_back_end(INGRESS)).post("/v1/games"))
    ok(own(as_back_end(INGRESS, secret(node, "RISTIKLAPPI_APP_CLUB_KEYS"))).get("/v1/games"))
    game.move()
    asked = node.sh("kubectl exec ristiklappi-redis-0 -- redis-cli config get requirepass")
    assert asked.split() == ["requirepass", password]


def test_a_backup_goes_out_and_comes_back(node, own):
    game = Game.dealt(own(as_back_end(INGRESS)))
    log = game.log("south")
    restore = node.back_up("kubectl exec -i deploy/ristiklappi --")
    node.sh("kubectl exec ristiklappi-redis-0 -- redis-cli flushall")
    assert refusal(game.get()) == (404, "game_not_found")
    node.sh(restore)
    assert game.log("south") == log


def test_pods_wait_for_redis_and_do_not_hold_up_a_drain_meanwhile(node):
    node.sh("kubectl scale statefulset ristiklappi-redis --replicas 0")
    wait_for_pods(node, 2, "1/1 Running")
    node.sh("kubectl delete pods --all")
    for pod in wait_for_pods(node, 2, "0/1 Running"):
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod}}
        command = f"kubectl create --raw /api/v1/namespaces/default/pods/{pod}/eviction -f -"
        assert "Success" in node.sh(command, input=json.dumps(eviction))
    node.sh("kubectl scale statefulset ristiklappi-redis --replicas 1")
    settle(node)


def test_the_overlay_uses_the_redis_that_the_secret_names(node, own):
    """It leaves the overlay in place, so it comes last. Another database is the outside Redis."""
    api = own(as_back_end(INGRESS))
    game = Game(api)
    url = f"redis://:{secret(node, 'redis-password')}@ristiklappi-redis:6379/1"
    change_secret(node, {"redis-url": url})
    for _ in range(2):
        apply_strictly(node, "k8s/overlays/outside-redis")
    assert refusal(game.get()) == (404, "game_not_found")
    Game.dealt(api).move()

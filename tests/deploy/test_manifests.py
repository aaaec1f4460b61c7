"""What the manifests and compose.yaml say, checked without a cluster."""

import shutil
import subprocess
from functools import cache

import pytest
import yaml

from service.settings import read_settings
from tests.support.client import Game, connect
from tests.support.forking import ForkedServer
from tests.support.processes import BIN, ROOT, RedisServer

RENDER = ["kustomize", "build"] if shutil.which("kustomize") else ["kubectl", "kustomize"]
OF_THE_REFEREE = {
    *("ConfigMap", "Deployment", "Service", "Ingress"),
    *("HorizontalPodAutoscaler", "PodDisruptionBudget", "NetworkPolicy"),
}
KINDS = {"k8s": {*OF_THE_REFEREE, "StatefulSet"}, "k8s/overlays/outside-redis": OF_THE_REFEREE}

every_layout = pytest.mark.parametrize("folder", KINDS)


@cache
def rendered(folder):
    return subprocess.check_output([*RENDER, ROOT / folder], text=True)


def the(kind, folder="k8s"):
    [found] = [each for each in yaml.safe_load_all(rendered(folder)) if each["kind"] == kind]
    return found


def container_of(workload):
    [container] = workload["spec"]["template"]["spec"]["containers"]
    return container


@every_layout
def test_the_manifests_are_valid(folder, tmp_path):
    (tmp_path / "all.yaml").write_text(rendered(folder))
    command = [BIN / "kubernetes-validate", "--strict", tmp_path / "all.yaml"]
    run = subprocess.run(command, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout
    # The validator only warns about a kind that it does not know.
    assert "WARN" not in run.stdout + run.stderr
    assert {each["kind"] for each in yaml.safe_load_all(rendered(folder))} == KINDS[folder]


@every_layout
def test_only_the_start_up_probe_asks_redis(folder):
    container = container_of(the("Deployment", folder))
    probes = {
        name: probe["httpGet"]["path"] for name, probe in container.items() if "Probe" in name
    }
    assert probes == {
        "startupProbe": "/readyz",
        "readinessProbe": "/healthz",
        "livenessProbe": "/healthz",
    }


@every_layout
def test_every_variable_is_a_setting(folder):
    names = [each["name"] for each in container_of(the("Deployment", folder))["env"]]
    configured = the("ConfigMap", folder)["data"]
    assert "REDIS_URL" in [*names, *configured]
    assert read_settings(dict.fromkeys(names, "") | configured, {}).trusted_proxies == 1
    assert read_settings(configured, {}).redis_wait_seconds > 0


@every_layout
def test_the_secret_may_hold_any_setting_and_a_second_one_is_optional(folder):
    defaults, *secrets = container_of(the("Deployment", folder))["envFrom"]
    assert "configMapRef" in defaults
    assert secrets == [
        {"secretRef": {"name": "ristiklappi-apps", "optional": True}},
        {"secretRef": {"name": "ristiklappi"}},
    ]
    # The Secret's short names become variables too, and must not be taken for slips.
    short = ("redis-password", "redis-url", "api-keys", "webhook-url", "webhook-secrets")
    assert read_settings(dict.fromkeys(short, "a value"), {}) == read_settings({}, {})


@pytest.mark.parametrize("port", [6378, 6379, 6380, 10000, 15001, 25061, 26379])
def test_the_overlay_lets_the_referee_reach_the_ports_of_managed_redis(port):
    rules = the("NetworkPolicy", "k8s/overlays/outside-redis")["spec"]["egress"]
    to_anywhere = [each for rule in rules if "to" not in rule for each in rule["ports"]]
    assert any(each["port"] <= port <= each.get("endPort", each["port"]) for each in to_anywhere)


@every_layout
def test_prometheus_reaches_the_metrics_and_the_ingress_does_not(folder):
    pod = the("Deployment", folder)["spec"]["template"]
    port = read_settings(the("ConfigMap", folder)["data"], {}).metrics_port
    ports = {each["name"]: each["containerPort"] for each in pod["spec"]["containers"][0]["ports"]}
    assert int(pod["metadata"]["annotations"]["prometheus.io/port"]) == ports["metrics"] == port

    objects = {
        (each["kind"], each["metadata"]["name"]): each["spec"]
        for each in yaml.safe_load_all(rendered(folder))
        if "spec" in each
    }
    let_in = {
        source["namespaceSelector"]["matchLabels"]["kubernetes.io/metadata.name"]: allowed["port"]
        for rule in objects["NetworkPolicy", "ristiklappi"]["ingress"]
        for source in rule["from"]
        for allowed in rule["ports"]
    }
    assert let_in == {"ingress": ports["http"], "monitoring": port}
    assert [each["targetPort"] for each in objects["Service", "ristiklappi"]["ports"]] == ["http"]
    assert all(spec["selector"] for (kind, _), spec in objects.items() if kind == "Service")


@pytest.mark.parametrize("password", ["secret", "a/b+c=", "p@ss w%41#?&\n"])
def test_the_service_takes_the_redis_that_the_manifests_describe(own, password):
    arguments = container_of(the("StatefulSet"))["args"]
    stand_ins = {"$(REDISCLI_AUTH)": password, "/data": "."}
    redis = own(RedisServer(*(stand_ins.get(each, each) for each in arguments)))
    variables = {each["name"]: each for each in container_of(the("Deployment"))["env"]}
    secret = variables["RISTIKLAPPI_REDIS_PASSWORD"]["valueFrom"]
    assert secret == container_of(the("StatefulSet"))["env"][0]["valueFrom"]
    url = the("ConfigMap")["data"]["REDIS_URL"].replace("ristiklappi-redis:6379", "127.0.0.1")
    server = own(ForkedServer(f"{url}:{redis.port}", redis_password=password))
    Game.dealt(own(connect(server))).move()
    assert "warning" not in server.log


def test_the_service_takes_the_redis_that_compose_describes(own):
    services = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]
    redis = own(RedisServer(*services["redis"]["command"][1:]))
    assert redis.client.config_get("appendfsync", "save") == {"appendfsync": "always", "save": ""}
    in_the_manifests = container_of(the("StatefulSet"))["args"]
    assert in_the_manifests[in_the_manifests.index("--save") + 1] == ""
    assert in_the_manifests[in_the_manifests.index("--maxmemory") + 1] == "1gb"
    assert redis.client.info()["maxmemory"] == 2**30
    assert "warning" not in own(ForkedServer(redis.url)).log

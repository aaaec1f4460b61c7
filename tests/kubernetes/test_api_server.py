"""The manifests, applied to a real API server in a namespace that enforces `restricted`."""

import json
from contextlib import closing
from functools import partial
from uuid import uuid4

import pytest

from tests.kubernetes.control_plane import ControlPlane
from tests.support.processes import ROOT, eventually

pytestmark = pytest.mark.timeout(600)


@pytest.fixture(scope="module")
def control_plane(tmp_path_factory):
    with closing(ControlPlane(tmp_path_factory.mktemp("kubernetes"))) as control_plane:
        control_plane.start()
        yield control_plane


@pytest.fixture
def kubectl(control_plane):
    name = str(uuid4())
    control_plane.kubectl("create", "namespace", name)
    levels = (f"pod-security.kubernetes.io/{mode}=restricted" for mode in ("enforce", "warn"))
    control_plane.kubectl("label", "namespace", name, *levels)
    return partial(control_plane.kubectl, f"--namespace={name}")


def apply(kubectl, layout):
    kubectl("apply", "--validate=strict", "--warnings-as-errors", "-k", ROOT / layout)


def pods_of(kubectl, app, count):
    def pods():
        told = kubectl("get", "pods", "-l", f"app.kubernetes.io/name={app}", "-o", "json")
        names = [each["metadata"]["name"] for each in json.loads(told)["items"]]
        return len(names) == count and names

    return eventually(pods, 120)


@pytest.mark.parametrize(("layout", "redises"), [("k8s", 1), ("k8s/overlays/outside-redis", 0)])
def test_a_layout_applies_twice_and_its_pods_are_admitted(kubectl, layout, redises):
    for _ in range(2):
        apply(kubectl, layout)
    assert pods_of(kubectl, "ristiklappi", 2)  # The autoscaler asks for the second.
    assert not redises or pods_of(kubectl, "ristiklappi-redis", redises)


def test_the_namespace_does_refuse_a_pod_that_is_not_restricted(kubectl):
    eventually(lambda: kubectl("get", "serviceaccount", "default"), 60, (AssertionError,))
    with pytest.raises(AssertionError, match="violates PodSecurity"):
        kubectl("run", "loose", "--image=none")


def test_redis_has_an_address_that_outlives_its_pod(kubectl):
    apply(kubectl, "k8s")
    service = json.loads(kubectl("get", "service", "ristiklappi-redis", "-o", "json"))
    assert service["spec"]["clusterIP"].startswith("192.0.2.")


def test_a_node_can_be_drained_while_no_pod_is_ready(kubectl):
    apply(kubectl, "k8s/overlays/outside-redis")
    pods = pods_of(kubectl, "ristiklappi", 2)
    unready = {"status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "False"}]}}
    for pod in pods:
        kubectl("patch", "pod", pod, "--subresource=status", "-p", json.dumps(unready))
    namespace = kubectl("get", "pod", pods[0], "-o", "jsonpath={.metadata.namespace}")
    for pod in pods:
        eviction = {"apiVersion": "policy/v1", "kind": "Eviction", "metadata": {"name": pod}}
        path = f"/api/v1/namespaces/{namespace}/pods/{pod}/eviction"
        assert "Success" in kubectl("create", "--raw", path, "-f", "-", input=json.dumps(eviction))

"""Runs etcd, an API server and a controller manager on loopback. With no kubelet, no pod starts."""

import json
import subprocess
from contextlib import ExitStack

from tests.support.processes import ROOT, clean_environment, eventually, free_port, run

PROGRAMS = ROOT / ".tools/kubernetes/bin"


class ControlPlane:
    def __init__(self, folder):
        self._folder, self._stack = folder, ExitStack()
        self._config = folder / "kubeconfig"

    def start(self):
        folder, port = self._folder, free_port()
        etcd, peers = (f"http://127.0.0.1:{free_port()}" for _ in range(2))
        key, tokens = folder / "accounts.key", folder / "tokens.csv"
        run("openssl", "genrsa", "-out", key, "2048")
        tokens.write_text("a-token,admin,admin,system:masters\n")
        self._write_config(port)
        self._run(
            *("etcd", f"--data-dir={folder / 'etcd'}", "--unsafe-no-fsync"),
            *(f"--listen-client-urls={etcd}", f"--advertise-client-urls={etcd}"),
            *(f"--listen-peer-urls={peers}", f"--initial-advertise-peer-urls={peers}"),
            f"--initial-cluster=default={peers}",
        )
        self._run(
            *("kube-apiserver", f"--etcd-servers={etcd}", f"--cert-dir={folder}"),
            *("--bind-address=127.0.0.1", "--advertise-address=127.0.0.1", f"--secure-port={port}"),
            *(f"--token-auth-file={tokens}", "--endpoint-reconciler-type=none"),
            *(f"--service-account-key-file={key}", f"--service-account-signing-key-file={key}"),
            *("--service-account-issuer=tests", "--service-cluster-ip-range=192.0.2.0/24"),
        )
        eventually(lambda: self.kubectl("get", "--raw", "/readyz"), 180, (AssertionError,))
        self._run(
            *("kube-controller-manager", f"--kubeconfig={self._config}", "--secure-port=0"),
            *("--leader-elect=false", f"--service-account-private-key-file={key}"),
        )

    def kubectl(self, *arguments, input=None):
        options = (f"--kubeconfig={self._config}", f"--cache-dir={self._folder / 'cache'}")
        return run(PROGRAMS / "kubectl", *options, *arguments, input=input)

    def close(self):
        self._stack.close()

    def _write_config(self, port):
        cluster = {"server": f"https://127.0.0.1:{port}", "insecure-skip-tls-verify": True}
        config = {
            "apiVersion": "v1",
            "kind": "Config",
            "clusters": [{"name": "tests", "cluster": cluster}],
            "users": [{"name": "admin", "user": {"token": "a-token"}}],
            "contexts": [{"name": "tests", "context": {"cluster": "tests", "user": "admin"}}],
            "current-context": "tests",
        }
        self._config.write_text(json.dumps(config))

    def _run(self, program, *options):
        log = self._stack.enter_context((self._folder / f"{program}.log").open("w"))
        output = {"stdout": log, "stderr": log, "env": clean_environment()}
        process = self._stack.enter_context(
            subprocess.Popen([PROGRAMS / program, *options], **output)
        )
        self._stack.callback(process.kill)

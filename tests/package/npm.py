"""Runs npm and the programs that it installs."""

from tests.support.processes import ROOT, clean_environment, run

TSC = ROOT / "scripts/javascript/node_modules/.bin/tsc"
_QUIET = {
    "NEXT_TELEMETRY_DISABLED": "1",
    "npm_config_audit": "false",
    "npm_config_fund": "false",
    "npm_config_prefer_offline": "true",
    "npm_config_update_notifier": "false",
}


def environment(**variables):
    return clean_environment(**_QUIET, **variables)


def npm(*arguments, cwd, **variables):
    return run("npm", *arguments, cwd=cwd, env=environment(**variables))

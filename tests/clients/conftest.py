import pytest

from tests.support.manual import block_with
from tests.support.processes import run


@pytest.fixture
def generate(server, tmp_path):
    """Runs the manual's command for a platform, which must give no warning."""

    def generate(generator):
        commands = block_with("docs/mobile.md", "openapi-generator-cli").replace("\\\n", "")
        [command] = [line for line in commands.splitlines() if f" -g {generator} " in line]
        output = run("sh", "-c", f"SPEC={server.url}/openapi-3.0.json; {command}", cwd=tmp_path)
        assert [line for line in output.splitlines() if " WARN " in line or " ERROR " in line] == []
        return tmp_path / command.split(" -o ")[1].split()[0]

    return generate

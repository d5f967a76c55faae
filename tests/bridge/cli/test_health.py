"""`operation-bridge health` fails when, and only when, a table cannot be played."""

import re

import pytest
from typer.testing import CliRunner

from operation_bridge.cli import app
from testbed.bridge import Bridge
from testbed.broker import Broker
from testbed.ports import HOST, free_port
from testbed.supervisor import Supervisor
from testbed.table import Table


@pytest.fixture
def den(tmp_path):
    with (
        Broker(tmp_path / "broker", users={"bridge": "secret"}) as broker,
        Bridge(tmp_path / "bridge", broker, user="bridge") as bridge,
    ):
        yield bridge


def health(*arguments, **variables):
    result = CliRunner().invoke(app, ["health", *arguments], env=variables)
    return result.exit_code, result.output.strip()


def health_of(bridge, tables="den", **changes):
    variables = bridge.extra_variables | changes
    return health(OPERATION_BROKER=bridge.url, OPERATION_TABLE=tables, **variables)


def test_every_table_must_be_served(den):
    assert health_of(den) == (0, "Online: den.")
    assert health_of(den, "den,attic") == (1, "Online: den.\nError: No bridge is serving: attic.")

    code, said = health_of(den, OPERATION_PASSWORD="wrong")
    assert code == 1
    assert "refused the user name or password" in said


def test_a_broker_that_is_down_is_named():
    code, said = health("--broker", f"mqtt://{HOST}:{free_port()}")
    assert code == 1
    assert "cannot be reached" in said


def test_the_app_is_judged_by_its_options_once_there_is_a_broker(den, tmp_path):
    with Supervisor(tmp_path / "app") as supervisor:
        code, said = health(**supervisor.variables)
        assert code == 0
        assert "There is no MQTT broker yet" in said

        supervisor.provide(den.broker, "bridge")
        assert health(**supervisor.variables) == (1, "Error: No bridge is serving: default.")

        supervisor.service = None
        supervisor.set_options(tables=["den"], broker=den.url, username="bridge", password="secret")
        assert health(**supervisor.variables) == (0, "Online: den.")


def test_a_stopped_mosquitto_app_is_no_reason_to_restart_the_bridge(broker, tmp_path):
    with Supervisor(tmp_path / "app") as supervisor:
        supervisor.provide(broker)
        broker.stop()  # its service stays listed
        code, said = health(**supervisor.variables)
    assert code == 0
    assert "cannot be reached" in said


def test_a_damaged_file_and_a_rival_are_named_and_the_other_table_is_served(
    broker, table, tmp_path
):
    tables = ["attic", "den", "loft"]
    with Supervisor(tmp_path / "app") as supervisor:
        supervisor.provide(broker)
        supervisor.set_options(tables=tables)
        (supervisor.data / "attic.sqlite3").write_bytes(b"not a database" * 1000)
        settings = ["--broker", broker.url, "--data-dir", str(supervisor.data)]
        with Bridge(tmp_path / "app", broker, tables=tables).launch() as second:
            second.wait_for(lambda: len(list(supervisor.data.glob("*.trouble"))) == 2, "refusals")
            table.spy.expect("operation/loft/bridge/status")
            assert Table(table.spy, "loft").command("start", players=["Ada"])["phase"] == "ready"

            code, said = health(*settings, OPERATION_TABLE=",".join(tables))
            assert code == 1
            assert said.startswith("Online: loft.")
            assert re.search("The table attic is not served. .* is damaged", said)
            assert "The table den is not served. Another bridge already serves" in said
            assert health(**supervisor.variables) == (0, said.replace("Error: ", ""))
        assert list(supervisor.data.glob("*.trouble")) == []
    assert second.wait_for_exit() == 0
    assert table.command("start", players=["Ben"])["phase"] == "ready"

import pytest

from operation_bridge.config.edition_file import load_editions
from operation_bridge.config.settings import load_settings
from operation_bridge.config.text_file import ConfigError
from operation_bridge.service.bridge import describe


@pytest.fixture
def load(tmp_path):
    def from_text(text, **flags):
        path = tmp_path / "bridge.toml"
        path.write_bytes(text.encode())
        return load_settings(path, **flags)

    return from_text


def test_a_flag_beats_the_environment_which_beats_the_file(load, monkeypatch):
    monkeypatch.setenv("OPERATION_PREFIX", "from-environment")
    monkeypatch.setenv("OPERATION_TABLE", "den, attic")
    monkeypatch.setenv("OPERATION_USERNAME", "from-environment")
    settings = load('prefix = "file"\nusername = "file"\nname = "file"', username="flag", table=[])
    assert (settings.username, settings.prefix, settings.name) == (
        "flag",
        "from-environment",
        "file",
    )
    assert settings.table == ["den", "attic"]
    with pytest.raises(ConfigError, match="Choose one table"):
        _ = settings.only_table


def test_the_file_reads_the_same_as_windows_saves_it(load, tmp_path):
    text = '\ufeffBroker = " MQTT://hub:1884 "\r\n\r\nData-Dir = "games"\r\nTABLES = "den"\r\n'
    settings = load(text + 'Log_Level = "DEBUG"\r\nedition_file = "a, b.csv"\r\n')
    assert (str(settings.make_broker()), settings.table) == ("mqtt://hub:1884", ["den"])
    assert (settings.data_dir, settings.log_level) == (tmp_path / "games", "debug")
    assert settings.edition_file == [tmp_path / "a, b.csv"]


def test_a_password_comes_from_a_file_or_the_url_and_is_never_shown(load, tmp_path):
    (tmp_path / "secret").write_bytes(b"\xef\xbb\xbfhunter2\r\n")
    from_file = load('username = "me"\npassword_file = "secret"')
    from_url = load('broker = "mqtts://me:hunter%32@[::1]"')
    from_flag = load('username = "me"\npassword_file = "gone"', password="hunter2")
    for settings in (from_file, from_url, from_flag):
        broker = settings.make_broker()
        assert (broker.username, broker.password) == ("me", "hunter2")
        assert "hunter" not in f"{settings!r} {broker!r} {broker}"
    assert str(from_url.make_broker()) == "mqtts://[::1]:8883"


SENSOR = '[[sensor]]\nreads = "contact"\ntopic = "a"\n'


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('\nbrocker = "x"', "line 2: brocker is not a setting. Did you mean broker"),
        ('broker = "http://me:hunter2@hub"', "line 1: broker: should look like mqtt://"),
        ('broker = "hub:port"', "line 1: broker: should look like"),
        ("password = hunter2", "line 1: .* quotes"),
        ('data_dir = "C:\\Users"', "line 1: .* single quotes"),
        ('\ntables = ["den", "a/#"]', "line 2: table: 'a/#' must be"),
        ('table = "../etc"', "line 1: table"),
        ("format = 2", "line 1: format"),
        (SENSOR + SENSOR.replace('"a"', '"a/#"'), "line 6: topic: name one topic"),
        (SENSOR + "invertt = true", "line 4: .* Did you mean invert"),
        ('table = ["a", "b"]\n' + SENSOR, "each .* must name its table"),
        ('password = "hunter2"', "no user name"),
        ('ca_file = "ca.pem"', "must begin with mqtts://"),
        ('broker = "mqtts://hub"\nca_file = "ca.pem"', "CA certificate .* cannot be read"),
        (
            'broker = "mqtts://hub"\ncert_file = "bridge.toml"',
            "client certificate .* cannot be read",
        ),
        ('broker = "mqtts://hub"\nkey_file = "key.pem"', "no client certificate"),
    ],
)
def test_bad_settings_get_their_line_and_cause(load, text, message):
    with pytest.raises(ConfigError, match=message) as caught:
        load(text).make_broker()
    assert "hunter" not in str(caught.value)


def test_a_sensor_belongs_to_the_table_that_it_names(load):
    settings = load('table = ["a", "b"]\n' + SENSOR + 'table = "b"')
    assert (settings.sensors_of("a"), settings.sensors_of("b")) == ([], settings.sensor)


def test_a_bad_environment_is_named(monkeypatch):
    monkeypatch.setenv("OPERATION_SENSOR", "{")
    with pytest.raises(ConfigError, match=r"environment .*sensor"):
        load_settings(None)


@pytest.mark.parametrize(
    ("flags", "name"),
    [
        ({"table": ["default"]}, "Operation"),
        ({"table": ["den"]}, "Operation den"),
        ({"table": ["den"], "name": "Clinic"}, "Clinic"),
        ({"table": ["den", "attic"], "name": "Clinic"}, "Clinic den"),
    ],
)
def test_a_tables_name(flags, name):
    assert describe(load_settings(None, **flags), flags["table"][0], load_editions([])).name == name


def test_one_table_flag_may_name_several():
    assert load_settings(None, table=["den, loft", "attic"]).table == ["den", "loft", "attic"]

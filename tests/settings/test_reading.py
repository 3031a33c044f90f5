import json

import pytest

CLEAN = """[rules]
preset = "classic"
patterns = ["top_bottom", "four_in_a_row"]
slap_in = true

[[seat]]
slap = 5
flip = 19

[[seat]]
slap = 27

[players]
names = ["Zoë", "O'Neil"]
"""


@pytest.fixture
def read(ratscrew, tmp_path):
    def settings(content, *options):
        path = tmp_path / "ratscrew.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return ratscrew("settings", "--config", path, *options)

    return settings


def test_the_defaults(ratscrew):
    settings = json.loads(ratscrew("settings", "--json").out)
    assert settings["rules"]["patterns"] == ["double", "sandwich"]
    assert settings["seat"][5] == {"slap": 26, "flip": 4, "lamp": 25}
    assert (settings["table"], settings["buttons"]) == (
        {"pace_ms": 1000, "wait_s": 5},
        {"host": 27, "settle_ms": 2, "normally_closed": []},
    )


def test_given_seats_replace_the_default_ones_and_may_take_the_host_pin(read):
    settings = json.loads(read(CLEAN, "--json").out)
    assert settings["seat"] == [
        {"slap": 5, "flip": 19, "lamp": None},
        {"slap": 27, "flip": None, "lamp": None},
    ]
    assert settings["buttons"]["host"] is None
    assert settings["rules"]["patterns"] == ["top_bottom", "four_in_a_row"]


def test_party_adds_its_two_patterns_in_the_tables_order(read):
    rules = json.loads(read('[rules]\npatterns = ["hoagie", "tens"]', "--json").out)["rules"]
    assert rules["patterns"] == ["double", "sandwich", "tens", "hoagie"]


def test_a_framebuffer_turns_the_default_lamps_off(read):
    settings = json.loads(read('[screen]\noutput = "/dev/fb1"', "--json").out)
    assert {seat["lamp"] for seat in settings["seat"]} == {None}


@pytest.mark.parametrize(
    "saved",
    [
        pytest.param(CLEAN.encode("utf-8-sig"), id="byte-order mark"),
        pytest.param(CLEAN.encode("utf-16"), id="UTF-16"),
        pytest.param(CLEAN.encode("cp1252"), id="Windows-1252"),
        pytest.param(CLEAN.replace("\n", "\r\n"), id="CRLF"),
        pytest.param(CLEAN.replace('"classic"', "“classic”").replace('"Zoë"', "‘Zoë’"), id="curly quotes"),
        pytest.param(CLEAN.replace(" ", "\u00a0"), id="no-break spaces"),
        pytest.param(CLEAN.replace("preset", "Preset").replace("classic", "CLASSIC"), id="letter case"),
        pytest.param(CLEAN.replace("classic", "ｃｌａｓｓｉｃ"), id="full-width letters"),
        pytest.param(
            CLEAN.replace("true", "True").replace("[[seat]]", "[[Seat]]", 1), id="True and a heading"
        ),
        pytest.param(
            CLEAN.replace("top_bottom", "Top-Bottom").replace("_in_a_", " in a "), id="pattern names"
        ),
        pytest.param(CLEAN.replace("= 5", '= "BOARD29"').replace("19", '"gpio19"'), id="pin names"),
    ],
)
def test_a_file_as_people_save_it_reads_like_the_clean_one(read, saved):
    assert json.loads(read(saved, "--json").out) == json.loads(read(CLEAN, "--json").out)


def test_a_button_on_the_power_buttons_pin_gets_a_warning(read):
    told = read("[[seat]]\nslap = 3\n[[seat]]\nslap = 6", "--json")
    assert (told.status, json.loads(told.out)["seat"][0]["slap"]) == (0, 3)
    assert "is the power button's" in told.err
    assert read("").err == ""


def test_what_is_printed_can_be_read_back(read):
    assert read(read(CLEAN).out, "--json").out == read(CLEAN, "--json").out


def test_a_time_limit_is_printed_only_if_it_was_given(read):
    assert "time_limit_s" not in read("").out
    assert "time_limit_s = 0" in read("[rules]\ntime_limit_s = 0").out


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[table]\n\npase_ms = 3", ["line 3", "pase_ms", "nearest is pace_ms"]),
        ("[tabel]", ["line 1", "nearest is table"]),
        ("pace_ms = 3", ["[table]"]),
        ("[rules]\npenalty_cards = 11", ["line 2", "0 to 10"]),
        ("[rules]\npenalty_cards = 2.5", ["whole number"]),
        ("[rules]\npenalty_cards = true", ["whole number"]),
        ('[rules]\npatterns = ["sandwhich"]', ["sandwhich", "nearest is sandwich"]),
        ("[rules]\npatterns = []", ["at least one"]),
        ("[rules]\npreset = party", ["line 2", "quotes"]),
        ("[screen]\nrotate = 45", ["0, 90, 180, 270"]),
        ("[buttons]\nhost = 5", ["line 2", "GPIO5 is already"]),
        ("[[seat]]\nslap = 5", ["2 to 6"]),
        ("[[seat]]\nslap = 5\n[[seat]]\nflip = 6", ["slap is missing"]),
        ("[[seat]]\nslap = 5\n[[seat]]\nslap = 28", ["line 4", "28", "0 to 27"]),
        ('[[seat]]\nslap = 5\n[[seat]]\nslap = "BOARD29"', ["line 4", "GPIO5 is already"]),
        ('[[seat]]\nslap = 5\n[[seat]]\nslap = "BOARD1"', ["BOARD1", "no such GPIO"]),
        (f'[players]\nnames = ["{"x" * 200}"]', ["1 to 16"]),
        ('[players]\nnames = ["Adalbert, Bartholomew"]', ["1 to 16", "its own quotes"]),
        ('[[rules.custom]]\nname = "Long"\ncards = ["6", "?", "9"]', ["line 3", '"6 ? 9"']),
        (CLEAN.encode("utf-16-le"), ["byte-order mark", "Save it as UTF-8"]),
        (r"{\rtf1\ansi", ["plain text"]),
    ],
)
def test_a_mistake_is_refused_by_name(read, text, words):
    refusal = read(text, "--json")
    assert (refusal.status, refusal.out, len(refusal.err.splitlines())) == (2, "", 1)
    assert [word for word in ("ratscrew.toml", *words) if word.lower() not in refusal.err.lower()] == []

import pytest

from cardgen.catalog import load_deck, load_project
from cardgen.core import limits
from tests.catalog.helpers import (
    create_project,
    get_only_error,
    make_one_card_pack,
    write_data_file,
)

BILLION_LAUGHS = "l0: &l0 [x, x]\n" + "".join(
    f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    "pack",
    [
        make_one_card_pack("name: A\ncopies: 1000000000"),
        make_one_card_pack(f"name: A\ncopies: {'9' * 5000}"),
        make_one_card_pack(f"name: A\ntext: {'a' * (limits.MAX_TEXT_LENGTH + 1)}"),
        make_one_card_pack(f"name: A\neffect: [{'skip, ' * (limits.MAX_EFFECT_STEPS + 1)}]"),
        BILLION_LAUGHS,
        f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 100}]",
        "a: " + "[" * 50 + "]" * 50,
        f"cards: [{'x, ' * (limits.MAX_DESIGNS + 1)}]",
        "#" * (limits.MAX_FILE_BYTES + 1),
    ],
    ids=range(9),
)
def test_pack_over_a_limit_is_rejected(tmp_path, pack):
    assert "limit" in get_only_error(create_project, tmp_path, pack).message


def test_max_copies_is_allowed(tmp_path):
    assert (
        create_project(tmp_path, make_one_card_pack("name: A\ncopies: 1000")).cards["a"].copies
        == 1000
    )


def test_each_colour_expansion_over_design_limit_is_rejected(tmp_path):
    game = "colours:\n" + "".join(f"- {{id: c{n}, hex: '123456'}}\n" for n in range(101))
    pack = "cards:\n" + "".join(f"- {{id: k{n}, name: K, each_colour: true}}\n" for n in range(100))
    assert "10,000 designs" in get_only_error(create_project, tmp_path, pack, game).message


def test_deck_over_card_limit_is_rejected(tmp_path):
    pack = "cards:\n" + "".join(f"- {{id: k{n}, name: K, copies: 1000}}\n" for n in range(21))
    assert "21,000 cards" in get_only_error(load_deck, create_project(tmp_path, pack)).message


@pytest.mark.parametrize("invalid_id", ["../up", "a/b", "a\\b", ".", "two words", "x" * 65])
def test_an_id_cannot_be_a_path(tmp_path, invalid_id):
    pack = f"cards: [{{id: '{invalid_id}', name: A}}]"
    assert "cannot be an id" in get_only_error(create_project, tmp_path, pack).message


@pytest.mark.parametrize("key", ["art: '{}'", "back: {{art: '{}'}}"])
@pytest.mark.parametrize(
    "path", ["../x.png", "art/../../x.png", "..\\x.png", "C:\\x.png", "out/x.png"]
)
def test_image_outside_project_is_rejected(tmp_path, key, path):
    directory = tmp_path / "game"
    directory.mkdir()
    (directory / "out").symlink_to(tmp_path)
    diagnostic = get_only_error(
        create_project, directory, make_one_card_pack(f"name: A\n{key.format(path)}")
    )
    assert "not inside the project" in diagnostic.message


def test_font_outside_project_is_rejected(tmp_path):
    (tmp_path / "f.ttf").touch()
    game = f"fonts: [{{id: f, regular: '{tmp_path / 'f.ttf'}'}}]"
    diagnostic = get_only_error(
        create_project, tmp_path / "game", make_one_card_pack("name: A"), game
    )
    assert "not inside the project" in diagnostic.message


def test_symlink_to_file_outside_project_is_rejected(tmp_path):
    (tmp_path / "elsewhere.yaml").write_text("name: Elsewhere")
    pack = write_data_file(tmp_path / "game", "packs/p.yaml", make_one_card_pack("name: A"))
    pack.with_name("q.yaml").symlink_to(tmp_path / "elsewhere.yaml")
    assert "outside the project" in get_only_error(load_project, tmp_path / "game").message

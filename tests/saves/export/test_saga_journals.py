"""A saga's exports keep its tales apart."""

import re

from saves.export.formats import FORMATS
from tests.engine.saga.test_sagas import begin, played, worlds

TALES = 4


def exported(format):
    return FORMATS[format].render(played("gothic", "statless")[0].timeline, True)


def test_markdown_puts_scenes_under_their_tale():
    parts = re.findall("^## (.*)", text := exported("markdown"), re.M)
    assert parts[1::2] == ["Between tales"] * TALES
    assert all(" tale: " in part for part in parts[::2])
    assert "\n### 1. " in text


def test_the_web_page_lists_the_tales():
    links = re.findall(r'<a href="#(s\d+)">(.*?)</a>', text := exported("html"))
    assert len(links) == TALES
    for id, title in links:
        assert re.search(rf'<h2 id="{id}" class="tale">.*{re.escape(title)}</h2>', text)


def test_lonelog_gives_each_tale_a_session_and_a_thread_and_each_scene_a_number():
    text = exported("lonelog")
    assert re.findall(r"^## Session (\d)", text, re.M) == list("12345")
    scenes = [int(number) for number in re.findall(r"^### S(\d+)", text, re.M)]
    assert scenes == list(range(1, len(scenes) + 1))
    saga, *tales = re.findall(r"\[Thread:(.*)\|Open\]", text)
    assert len(tales) == TALES
    assert re.findall(r"\[Thread:(.*)\|Closed\]", text) == [*tales, saga]


def test_lonelog_calls_each_tales_people_by_their_own_names():
    text = exported("lonelog")
    met = {
        world.people[id].name
        for _, world in worlds(played("gothic", "statless")[0])
        for id in world.scene.present
        if not world.people[id].nameless
    }
    assert [name for name in met if f":{name[0].upper()}{name[1:]}" not in text] == []


def test_a_saga_is_exported_in_the_middle_of_a_tale():
    game, _ = begin()
    while not game.world.outer:
        game.answer(game.prompt.default)
    nemesis = game.world.outer.people["villain"].name
    before, _ = FORMATS["lonelog"].render(game.timeline, True).split("## Session 2")
    assert f"[N:{nemesis[0].upper()}{nemesis[1:]}" in before
    assert game.world.people["villain"].name not in before

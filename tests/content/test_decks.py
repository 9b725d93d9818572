"""The settings hold enough for twenty evenings, and any hand that is dealt from them is whole."""

import tomllib

import pytest

from content.check.references import reference_problems
from content.dealing import Card, table, with_cards, with_truth
from content.library import deck, plots
from content.lore import lore_of
from content.toml_types import shaped
from engine.story.adventure import Adventure, SceneKind
from engine.story.plot import Tie
from tests.games import GENERATED

pytestmark = pytest.mark.parametrize("setting", GENERATED)


def read(paths):
    return [Card(path, tomllib.loads(path.read_text(encoding="utf-8"))) for path in paths]


def missing(setting, plot, cards=()):
    """What a plot and some cards name between them without declaring it."""
    adventure, problems = shaped(with_cards(plot | {"lore": lore_of(setting)}, cards), Adventure)
    return [problem.fault for problem in problems or reference_problems(adventure)]


def under_each_truth(plot):
    truths = list(table(plot, "truths"))
    dealt = ({"truth": truth, "truths": truths} for truth in truths or [""])
    return [with_truth(plot, each["truth"]) | {"dealt": each} for each in dealt]


def test_no_plot_counts_on_a_card_being_in_its_hand(setting):
    faults = {
        path.stem: found
        for path, plot in read(plots(setting))
        for told in under_each_truth(plot)
        if (found := missing(setting, told))
    }
    assert faults == {}


def test_no_card_counts_on_another(setting):
    plot = under_each_truth(read(plots(setting))[0].document)[0]
    cards = read(deck(setting))
    faults = {card.path.stem: found for card in cards if (found := missing(setting, plot, [card]))}
    assert faults == {}


def test_there_are_ten_plots_of_several_shapes_with_truths_moves_and_every_tie(setting):
    found = [plot for _, plot in read(plots(setting))]
    assert len(found) >= 10
    assert len({plot.get("shape", "quest") for plot in found}) >= 4
    assert {plot["past"]["tie"] for plot in found if "past" in plot} == set(Tie)
    for plot in found:
        assert len(table(plot, "truths")) >= 2, plot["title"]
        assert plot.get("moves"), plot["title"]
        assert all(len(told["scenes"]) >= 5 for told in under_each_truth(plot)), plot["title"]


def test_there_are_sixty_deck_scenes_of_every_kind_and_fifteen_pay_off_threads(setting):
    scenes, payoffs = [], 0
    for _, card in read(deck(setting)):
        threads = {id for id, thing in table(card, "things").items() if thing["kind"] == "thread"}
        for scene in (scene for scene in card["scenes"].values() if "kind" in scene):
            when = scene.get("when", [])
            payoffs += bool(threads & ({when} if isinstance(when, str) else set(when)))
            scenes.append(scene["kind"])
    assert len(scenes) >= 60
    assert payoffs >= 15
    assert set(scenes) == set(SceneKind)


@pytest.mark.parametrize("prize", ["secret", "way", "tool"])
def test_a_plot_with_no_tags_can_still_be_dealt_each_prize(setting, prize):
    plot = under_each_truth(read(plots(setting))[0].document)[0] | {"lore": lore_of(setting)}
    cards = [card for card in read(deck(setting)) if not card.document.get("needs")]
    adventure, _ = shaped(with_cards(plot, cards), Adventure)
    assert any(scene.kind and prize in scene.prizes for scene in adventure.scenes.values())

"""Loads adventures from their files."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from attrs import evolve, frozen

from content.check.advice import advice
from content.check.flow import flow_problems
from content.check.references import reference_problems
from content.check.tales import tale_advice, truth_problems
from content.dealing import (
    BORROWED,
    Card,
    Deal,
    hand,
    scene_key,
    suits,
    table,
    with_cards,
    with_truth,
)
from content.files import Document, parse, read_text
from content.library import NEMESES, REGION, SETTINGS, SETTINGS_FOLDER, deck, plots
from content.problems import (
    ContentError,
    Problem,
    Weight,
    closest,
    located,
    not_caused_by,
    report,
    suggest,
)
from content.regions import as_saga
from content.shapes import SUPPLIED, shaped
from engine.story.adventure import Adventure


@frozen
class Loaded:
    """An adventure, and the one document that a game keeps so that it never needs the files."""

    adventure: Adventure
    source: Document
    advice: tuple[str, ...] = ()
    """What a thorough load would have the author look at, each with its file and line."""


def _read(path: Path) -> tuple[str, Document]:
    text = read_text(path)
    return text, parse(path, text)


_bundled = cache(_read)


def lore_of(setting: str) -> Document:
    """The document of a setting's names, gear, foes and tables."""
    return _bundled(SETTINGS_FOLDER / setting / "setting.toml")[1]


def truths_in(plot: Path) -> list[str]:
    """The truths of one of a setting's plots."""
    return list(table(_bundled(plot)[1], "truths"))


def load_adventure(
    path: Path, trusted: bool = False, thorough: bool = False, deal: Deal | None = None
) -> Loaded:
    """The adventure in a file. Only the game's own, which its tests check, are `trusted`.

    A `deal` picks its truth and its hand. Without one, every truth is checked with the whole deck.
    A `thorough` load also refuses dead ends, which play can cope with, and gathers advice.
    """
    text, plot = _bundled(path) if trusted else _read(path)
    texts, problems = {path: text}, list(truth_problems(plot))
    for key in plot.keys() & SUPPLIED:
        problems.append(Problem((key,), f"There is no key {key!r} here.", "Remove it."))
    given = str(plot.get("setting", "")).strip().lower()
    setting = closest(given, SETTINGS) or SETTINGS[0]
    if given != setting:
        fault = f"There is no setting {given!r}." if given else "The key 'setting' is missing."
        problems.append(Problem(("setting",), fault, suggest(given, SETTINGS)))
    plot = plot | {"setting": setting, "lore": lore_of(setting)}
    if path.parent.name == NEMESES:
        file = path.parent.with_name(REGION)
        texts[file], region = _bundled(file)
        others = {each.stem: _bundled(each)[1] for each in plots(setting)}
        plot = as_saga(plot, region, others, deal or Deal(0))
    truths, loaded = list(table(plot, "truths")), []
    for truth in [deal.truth(path.stem, truths)] if deal else truths or [""]:
        own = with_truth(plot, truth)
        # Anyone else's plot may name what a card declares, and so has the whole deck.
        cards = _cards(own, deal if trusted else None, texts) if own.get("borrows") is True else []
        source = with_cards(own, cards)
        stale = [id for id in table(source, "scenes") if deal and deal.read.get(scene_key(id))]
        dealt = {"id": path.stem, "truth": truth, "truths": truths, "stale": stale}
        source |= {"dealt": dealt | {"personal": bool(deal and deal.read)}}
        adventure, found = shaped(source, Adventure)
        if adventure and not trusted:
            # Whoever writes one of the game's own plots can edit its deck, and wants its lines.
            parts = BORROWED if SETTINGS_FOLDER not in path.resolve().parents else ()
            foreign = {(k, id) for k in parts for id in table(source, k).keys() - table(own, k)}
            found += not_caused_by(found, _problems(adventure, foreign, thorough))
        problems += (_under_truth(problem, plot, truth) for problem in found)
        loaded += [Loaded(adventure, source)] if adventure else []
    if faults := [problem for problem in problems if problem.weight is not Weight.ADVICE]:
        raise report(faults, texts)
    return evolve(loaded[0], advice=tuple(located(problems, texts)) if problems else ())


def _cards(plot: Document, deal: Deal | None, texts: dict[Path, str]) -> list[Card]:
    """The hand that is dealt to a plot, or else every card that suits it."""

    def opened(path: Path) -> Card:
        texts[path], document = _bundled(path)
        return Card(path, document)

    files = deck(plot["setting"])
    if deal:
        return hand(plot, map(opened, deal.shuffled(files)))
    return [card for card in map(opened, files) if suits(card.document, plot)]


def _under_truth(problem: Problem, plot: Document, truth: str) -> Problem:
    """A problem at its place in the file, which is under a truth if that replaced the part."""
    own = table(table(plot, "truths"), truth)
    if len(problem.place) > 1 and problem.place[1] in table(own, str(problem.place[0])):
        return evolve(problem, place=("truths", truth, *problem.place))
    return problem


def _problems(
    adventure: Adventure, borrowed: set[tuple[str, str]], thorough: bool
) -> Iterator[Problem]:
    """Every problem, at a line that the author can edit."""
    for problem in reference_problems(adventure):
        if problem.place[:2] in borrowed:
            fix = "Declare what Writing tales lists under The deck."
            yield Problem(("borrows",), f"In the borrowed scenes: {problem.fault}", fix)
        else:
            yield problem
    advised = (*advice(adventure), *tale_advice(adventure)) if thorough else ()
    for problem in (*flow_problems(adventure, thorough), *advised):
        if problem.place[:2] not in borrowed:
            yield problem
        elif problem.weight is Weight.DEAD_END:
            yield evolve(problem, place=("route",), fix="End the route with a scene or an ending.")


def from_source(source: Document) -> Loaded:
    """The adventure in a document that a saved game kept, or that a menu put together."""
    adventure, problems = shaped(dict(source), Adventure)
    if adventure and not problems:
        problems = reference_problems(adventure)
    if adventure is None or problems:
        place = ".".join(map(str, problems[0].place))
        raise ContentError(f"The adventure is damaged at {place}: {problems[0].fault}")
    return Loaded(adventure, source)

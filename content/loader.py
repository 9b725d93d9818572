"""Loads adventures from their files. The checker is imported only for those that need it."""

from pathlib import Path

from attrs import evolve

from content.check.tales import truth_problems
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
from content.files import Document
from content.library import (
    NEMESES,
    deck,
    folder_of,
    id_of,
    is_ours,
    region_of,
    saga_plots,
    setting_around,
    settings,
)
from content.lore import lore_of, opened, read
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
from content.toml_types import SUPPLIED, shaped
from engine.base.records import record
from engine.story.adventure import Adventure


@record
class Loaded:
    """An adventure, and the one document that a game keeps so that it never needs the files."""

    adventure: Adventure
    source: Document
    advice: tuple[str, ...] = ()
    """What a thorough load would have the author look at, each with its file and line."""


def load_adventure(
    path: Path,
    trusted: bool = False,
    thorough: bool = False,
    deal: Deal | None = None,
    setting: Path | None = None,
    home: Path | None = None,
) -> Loaded:
    """The adventure in a file. Only the game's own, which its tests check, are `trusted`.

    A `deal` picks its truth and its hand. Without one, every truth is checked with the whole deck.
    A `thorough` load also refuses dead ends, which play can cope with, and gathers advice.
    A `setting` is the folder that it is played in, if it has been borrowed.
    Given the data folder as `home`, the file can name one of the player's settings.
    """
    setting = setting or setting_around(path)
    trusted = trusted and is_ours(path) and is_ours(setting or path)
    text, plot = opened(path) if trusted else read(path)
    texts, problems = {path: text}, list(truth_problems(plot))
    for key in plot.keys() & SUPPLIED:
        problems.append(Problem((key,), f"There is no key {key!r} here.", "Remove it."))
    folder = setting or _named_setting(plot, home, problems)
    plot = plot | {"setting": id_of(folder), "lore": lore_of(folder)}
    files = deck(folder) if plot.get("borrows") is True else []
    # A player's plot may name what a card of their own declares, and one outside any setting may
    # name any card's. Either has the whole deck.
    ours = [is_ours(each) for each in {file.parent for file in files}]
    dealt_a_hand = (trusted or setting) and all(ours)
    # With only a hand, or a deck that it was not written for, a plot may have parts left idle.
    whole = not (deal and setting and ((files and dealt_a_hand) or is_ours(path)))
    # Whoever can edit the deck wants its lines.
    editable = is_ours(path.resolve()) or not any(ours)
    if path.parent.name == NEMESES:
        file = region_of(folder)
        texts[file], region = opened(file)
        others = {each.stem: opened(each)[1] for each in saga_plots(folder)}
        plot = as_saga(plot, region, others, deal or Deal(0))
    truths, loaded = list(table(plot, "truths")), []
    for truth in [deal.truth(path.stem, truths)] if deal else truths or [""]:
        own = with_truth(plot, truth)
        cards = _cards(own, files, deal if dealt_a_hand else None, texts)
        source = with_cards(own, cards)
        stale = [id for id in table(source, "scenes") if deal and deal.read.get(scene_key(id))]
        dealt = {"id": path.stem, "truth": truth, "truths": truths, "stale": stale}
        source |= {"dealt": dealt | {"personal": bool(deal and deal.read)}}
        adventure, found = shaped(source, Adventure)
        if adventure and not trusted:
            from content.check.adventures import adventure_problems

            parts = () if editable else BORROWED
            foreign = {(k, id) for k in parts for id in table(source, k).keys() - table(own, k)}
            found += not_caused_by(found, adventure_problems(adventure, foreign, thorough, whole))
        problems += (_under_truth(problem, plot, truth) for problem in found)
        loaded += [Loaded(adventure, source)] if adventure else []
    if faults := [problem for problem in problems if problem.weight is not Weight.ADVICE]:
        raise report(faults, texts)
    return evolve(loaded[0], advice=tuple(located(problems, texts)) if problems else ())


def _named_setting(plot: Document, home: Path | None, problems: list[Problem]) -> Path:
    """The folder of the setting that a file asks for, or of a stand-in if it has the name wrong."""
    given, known = str(plot.get("setting", "")).strip().lower(), settings(home)
    if given not in known:
        fault = f"There is no setting {given!r}." if given else "The key 'setting' is missing."
        problems.append(Problem(("setting",), fault, suggest(given, known)))
    return folder_of(given if given in known else closest(given, known) or known[0], home)


def _cards(
    plot: Document, files: list[Path], deal: Deal | None, texts: dict[Path, str]
) -> list[Card]:
    """The hand that is dealt to a plot, or else every card that suits it."""

    def card_in(path: Path) -> Card:
        texts[path], document = opened(path)
        return Card(path, document)

    if deal:
        return hand(plot, map(card_in, deal.shuffled(files)))
    return [card for card in map(card_in, files) if suits(card.document, plot)]


def _under_truth(problem: Problem, plot: Document, truth: str) -> Problem:
    """A problem at its place in the file, which is under a truth if that replaced the part."""
    own = table(table(plot, "truths"), truth)
    if len(problem.place) > 1 and problem.place[1] in table(own, str(problem.place[0])):
        return evolve(problem, place=("truths", truth, *problem.place))
    return problem


def from_source(source: Document, trusted: bool = False) -> Loaded:
    """The adventure in a document that a saved game kept, or that a menu put together."""
    adventure, problems = shaped(dict(source), Adventure)
    if adventure and not problems and not trusted:
        from content.check.references import reference_problems

        problems = reference_problems(adventure)
    if adventure is None or problems:
        place = ".".join(map(str, problems[0].place))
        raise ContentError(f"The adventure is damaged at {place}: {problems[0].fault}")
    return Loaded(adventure, source)

"""A game as one web page that needs no other file."""

from collections.abc import Iterator
from html import escape
from importlib.resources import files
from itertools import groupby

from engine.base.text import capital
from engine.dice.rolls import Mark, Throw
from engine.state import events as e
from engine.state import fight_events as f
from engine.state.aside_events import OracleAsked
from engine.state.people import State
from engine.state.saga_events import TaleOpened
from engine.state.timeline import Timeline
from engine.state.world import World
from saves.export.figures import OUTCOMES, figures
from saves.export.passages import (
    UNFINISHED,
    Part,
    Passage,
    appendix,
    byline,
    divides_a_saga,
    paragraphs,
    passages,
    sentence,
)

MOST_PIPS = 24


def render(timeline: Timeline, mechanics: bool) -> str:
    """The page, in the colours of its setting, light or dark as the reader's browser is."""
    world, story = timeline.world.outermost, passages(timeline, mechanics)
    title = escape(world.premise.title)
    closing = OUTCOMES[world.result] if world.result else UNFINISHED
    lines = (
        "<!DOCTYPE html>",
        f'<html lang="en" data-setting="{escape(world.premise.setting)}">',
        '<head><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title>",
        f"<style>\n{files(__package__).joinpath('page.css').read_text('utf-8')}</style></head>",
        f'<body><header><p class="small">{escape(byline(world))}</p><h1>{title}</h1>',
        f'<p class="goal">{escape(world.premise.goal)}</p>',
        *_contents(story),
        "</header><main>",
        *_story(story, mechanics),
        f'<p class="closing small">{closing}</p></main><footer>',
        *(line for rows in appendix(world) for line in _definitions(*rows)),
        *(() if world.free_play else _cast(world)),
        *_definitions("The game in figures", figures(timeline) if mechanics else []),
        '<p class="small">Played in Lonehand</p></footer></body></html>',
    )
    return "\n".join(lines) + "\n"


def _heading(passage: Passage) -> tuple[str, str]:
    """The small words over a heading, and its title."""
    if isinstance(entry := passage.entry, e.SceneEntered):
        return f"Scene {entry.visit}", escape(entry.title)
    return "Epilogue" if isinstance(entry, e.Ended) else "", escape(passage.text)


def _contents(story: list[Passage]) -> Iterator[str]:
    """Links to the scenes or, in a saga, to the tales."""
    headings = list(enumerate((passage for passage in story if passage.part is Part.HEADING), 1))
    if len(headings) > 1:
        tales = [(n, h) for n, h in headings if isinstance(h.entry, TaleOpened)]
        links = (f'<a href="#s{n}">{_heading(h)[1]}</a>' for n, h in tales or headings)
        yield f"<nav>{' · '.join(links)}</nav>"


def _story(story: list[Passage], mechanics: bool) -> Iterator[str]:
    headings = 0
    for ruled, run in groupby(story, lambda p: p.part in (Part.MECHANIC, Part.TACTIC)):
        if ruled:
            yield from ('<div class="rules">', *map(_rule, run), "</div>")
            continue
        for passage in run:
            if passage.part is Part.HEADING:
                headings += 1
                over, title = _heading(passage)
                kind = ' class="tale"' if divides_a_saga(passage) else ""
                yield f'<h2 id="s{headings}"{kind}><span class="small">{over}</span> {title}</h2>'
            else:
                yield _told(passage, mechanics)


def _told(passage: Passage, mechanics: bool) -> str:
    entry = passage.entry
    if passage.part is Part.DEED:
        return f'<p class="deed">{escape(sentence(passage.text))}</p>'
    if isinstance(entry, OracleAsked):
        roll = f' <span class="basis">{escape(entry.roll)}</span>' if mechanics else ""
        asked = f"<p><i>{escape(entry.question)}</i><br>{escape(entry.answer)}{roll}</p>"
        return f'<aside><span class="small">The oracle</span>{asked}</aside>'
    prose = "".join(f"<p>{'<br>'.join(map(escape, p))}</p>" for p in paragraphs(passage.text))
    if passage.part is Part.NOTE:
        return f'<aside><span class="small">Note</span>{prose}</aside>'
    return prose


def _rule(passage: Passage) -> str:
    text = escape(passage.text)
    match entry := passage.entry:
        case e.Rolled():
            tone = {True: "good", False: "bad", None: ""}[entry.good]
            verdict = f'<p class="verdict {tone}">{escape(entry.verdict)}</p>'
            return "".join(map(_throw, entry.throws)) + (verdict if entry.verdict else "")
        case e.ClockMoved() if 0 <= entry.value <= entry.size <= MOST_PIPS:
            pips = "●" * entry.value + "○" * (entry.size - entry.value)
            return f'<p>{text} <span class="clock" aria-hidden="true">{pips}</span></p>'
        case f.RoundBegan():
            return f'<p class="small">{text}</p>'
        case e.Answered():
            return f'<p class="tactic">{text}</p>'
    return f"<p>{text}</p>"


def _throw(throw: Throw) -> str:
    basis = escape(", ".join(filter(None, (throw.who, throw.basis))))
    dice = "".join(_die(face, mark, throw.sides) for face, mark in throw.dice)
    return (
        f'<p class="throw"><span class="basis">{basis}</span> '
        f'<span class="dice">{dice}</span> <span>{escape(throw.result)}</span></p>'
    )


def _die(face: str, mark: Mark, sides: int) -> str:
    name = mark.name.lower()
    pips = f" pips p{face}" if sides == 6 and face in tuple("123456") else ""
    title = face if mark is Mark.PLAIN else f"{face}, {name}"
    return f'<span class="die {name}{pips}" title="{title}">{face}</span> '


def _cast(world: World) -> Iterator[str]:
    rows = []
    others = (person for person in world.people.values() if person.id not in world.party)
    for person in (*world.members, *others):
        if person.state is not State.UNMET and not person.nameless:
            fate = "dead" if person.state is State.DEAD else person.standing
            role = "hero" if person.hero else ""
            about = ", ".join(filter(None, (person.trade, role, fate)))
            rows.append((capital(person.name), capital(about)))
    return _definitions("The cast", rows)


def _definitions(title: str, rows: list[tuple[str, str]]) -> Iterator[str]:
    if rows:
        yield f'<h3 class="small">{title}</h3><dl>'
        yield from (f"<dt>{escape(name)}</dt><dd>{escape(words)}</dd>" for name, words in rows)
        yield "</dl>"

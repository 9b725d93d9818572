"""Finding one's way about a long game: its notes and scenes, narrowed by typing."""

from functools import partial

from engine.base.text import one_line
from engine.gm import asides
from engine.play.game import Game
from tui.forms.form import Ask, Field, Form, Leave, Next, Read, Say
from tui.views.scenes import ToldScene, told_scenes

SHORT = 70


def find(game: Game) -> Form:
    """Every note and scene, the latest first."""
    fields = [
        Field(_short(note.text), partial(_open, game, n), "", one_line(note.text), heading="Notes")
        for n, note in reversed(asides.notes(game).items())
    ]
    fields += [
        Field(f"Scene {scene.title}", partial(_read, scene), "", scene.gist, heading="Scenes")
        for scene in reversed(told_scenes(game.timeline))
    ]
    intro = "Type any words of a note or a scene. Pick a note to correct or delete it."
    return Form("Find", fields, intro, search=True)


def _short(text: str) -> str:
    line = one_line(text)
    return line if len(line) <= SHORT else f"{line[: SHORT - 1]}…"


def _read(scene: ToldScene) -> Next:
    return Read(scene.title, scene.lines or ["Nothing happened here."])


def _open(game: Game, number: int) -> Next:
    text = asides.notes(game)[number].text

    def correct(typed: str) -> Next:
        asides.correct_note(game, number, typed)
        return Leave.BACK

    def delete() -> Next:
        asides.delete_note(game, number)
        return Say("The note is deleted.", back=1)

    fields = [
        Field("Read it", partial(Read, f"Note {number}", text.split("\n"))),
        Field("Correct it", Ask(f"Note {number}, corrected", correct, text)),
        Field("Delete it", delete),
    ]
    return lambda: Form(f"Note {number}", fields, aside=text.split("\n"))

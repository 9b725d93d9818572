"""What the game master works from."""

from engine.base.records import record
from engine.state.people import Person
from engine.state.world import World
from engine.story.adventure import Adventure, Beat, Scene
from engine.story.setting import Role
from engine.systems.seam.system import System

_UNSCRIPTED = Scene(title="", beats=(Beat(),))


@record(eq=False)
class Script:
    """An adventure and the rules that it is played under."""

    adventure: Adventure
    system: System

    def scene(self, world: World) -> Scene:
        """The scene being played. In free play it is a blank one."""
        return self.adventure.scenes.get(world.scene.id, _UNSCRIPTED)

    def beat(self, world: World) -> Beat:
        """The beat being played."""
        return self.scene(world).beats[world.scene.beat]

    def role(self, world: World, name: str) -> Role | None:
        """The person whom the adventure calls by that name here."""
        return self.scene(world).people.get(name) or self.adventure.people.get(name)

    def person_id(self, world: World, name: str) -> str:
        """The id of whoever plays that role here."""
        id = f"{world.scene.id}.{name}" if name in self.scene(world).people else name
        return world.roles.get(id, id)

    def person(self, world: World, name: str) -> Person:
        """Whoever plays that role here."""
        return world.people[self.person_id(world, name)]

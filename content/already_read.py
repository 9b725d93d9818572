"""What a player has read of a tale, in the terms that dealing goes by."""

from content.dealing import plot_key, scene_key
from engine.state.world import World
from engine.story.adventure import Adventure


def read_in(adventure: Adventure, world: World) -> set[str]:
    """The keys of a game's plot and truth, and of the deck's scenes that it has come to."""
    dealt, scenes = adventure.dealt, adventure.scenes
    drawn = (scene_key(id) for id in world.visits if id in scenes and scenes[id].kind)
    return {plot_key(dealt.id), plot_key(dealt.id, dealt.truth), *drawn} if dealt.id else set()

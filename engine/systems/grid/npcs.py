"""Sheets for everyone who is not a hero. No budget or prerequisite binds them."""

from engine.base.records import record
from engine.base.vocabulary import Kind, Style, Threat
from engine.dice.dice import Dice
from engine.state.people import Profile, Sheet
from engine.systems.grid import abilities as a
from engine.systems.grid import traits as t
from engine.systems.grid.heroes import built


@record
class _Mould:
    column: tuple[int, int, int]
    """The stats of each column, from the top row down."""
    attack_stat: int
    attack_skill: int
    wary: int
    """The rank of the minor skills that they oppose heroes with."""
    armour: int
    extra_hp: int


_MOULDS = {
    Threat.WEAK: _Mould((2, 1, 1), 3, 2, 0, t.NO_ARMOUR, 0),
    Threat.ORDINARY: _Mould((2, 2, 2), 3, 2, 0, t.LIGHT, 1),
    Threat.TOUGH: _Mould((2, 3, 3), 5, 4, 1, t.MEDIUM, 1),
    Threat.DEADLY: _Mould((3, 3, 3), 5, 5, 2, t.MEDIUM, 2),
}
_WARY_SKILLS = ("Searching", "Debate", "Oratory", "Labour", "Athletics")
_MELEE_TRICKS: tuple[a.Ability, ...] = (a.PARRY, a.CHARGE, a.OPPORTUNIST, a.THROW, a.TAUNT)
_RANGED_TRICKS = (a.SURE_SHOT, a.QUICK, a.TAUNT)
_VETERAN_TRICKS = (a.SECOND_WIND, a.CRUSHER, a.FLANKER)
"""What deadly foes gain with rank, since their stat and skill can rise no further."""
_SPELLS = (a.WARD, a.DREAD, a.MEND)
_NATURES = {
    Kind.BEAST: (a.CHARGE, a.FLANKER),
    Kind.VAMPIRE: (a.LEECH,),
    Kind.ZOMBIE: (a.IRON_GUT,),
    Kind.SKELETON: (a.IRON_GUT,),
    Kind.MACHINE: (a.IRON_GUT,),
}


def npc(dice: Dice, profile: Profile, rank: int) -> Sheet:
    """Roll someone's sheet, stiffened for heroes with `rank` adventures behind them."""
    mould, style = _MOULDS[profile.threat], profile.style
    weapon = t.MAGIC if style is Style.MAGIC else style.title()
    stats = dict(zip(t.STATS, mould.column * 3, strict=True))
    stats[dice.pick(t.MAGIC_STATS)] += 1
    weakness = dice.pick(t.MAGIC_STATS)
    stats[weakness] = max(stats[weakness] - 1, 1)
    attack_stat = t.COMBAT_STATS.get(weapon, t.MAGIC_STATS)[0]
    stats[attack_stat] = min(t.TOP_RANK, mould.attack_stat + rank // 4)
    skill = min(t.TOP_RANK, mould.attack_skill + (rank + 1) // 3)
    skills = {weapon: skill, **dict.fromkeys(_WARY_SKILLS, mould.wary)}
    if style is Style.MAGIC:
        skills[dice.pick(tuple(t.USUAL_SCHOOLS))] = skill
    if style.ranged:
        skills["Unarmed"] = skill - 1
    abilities = list(_NATURES.get(profile.kind, ()))
    if profile.threat.rung >= Threat.TOUGH.rung:
        abilities += _tricks(dice, profile)
    elif style is not Style.UNARMED:
        abilities.append(a.FIRST_BLOOD if style.ranged else a.FLANKER)
    if profile.threat is Threat.DEADLY:
        abilities += _VETERAN_TRICKS[: rank // 2]
    for ability in abilities:
        if ability.skill and ability.skill[0] in (t.GRAPPLING, t.TACTICS, t.MAGIC):
            skills.setdefault(ability.skill[0], min(2, skill) if ability is a.LEECH else skill)
    extra_hp = min(t.TOP_RANK, mould.extra_hp + (rank + 1) // 2)
    known = dict.fromkeys(abilities)
    return built(tuple(stats.values()), mould.armour, skills, *known, extra_hp=extra_hp)


def _tricks(dice: Dice, profile: Profile) -> list[a.Ability]:
    style, deadly = profile.style, profile.threat is Threat.DEADLY
    options = _SPELLS if style is Style.MAGIC else _RANGED_TRICKS if style.ranged else _MELEE_TRICKS
    if profile.kind is Kind.BEAST or profile.kind.fearless:
        options = tuple(trick for trick in options if trick is not a.TAUNT)
    tricks = [a.AT_BAY, dice.pick(options)]
    if deadly:
        tricks += [a.LAST_STAND] if style.ranged else [a.CLEAVE, a.SWEEP]
    return tricks

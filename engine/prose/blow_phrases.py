"""The words of fights. A sentence is an attack followed by a result; see `blows.narrate`."""

from engine.base.vocabulary import Kind, Style

ATTACKS = {
    Style.UNARMED: (
        "{a.wade} in at {t} with both fists",
        "{a.throw} an elbow at {t}",
        "{a.drop} a shoulder and {a.-charge} {t}",
        "{a.feint} left and {a.-swing} at {t}",
        "{a.snatch} at {t} and {a.-bring} up a knee",
        "{a.aim} a short, mean kick at {t}",
    ),
    Style.KNIFE: (
        "{a.come} in low at {t} with the {weapon}",
        "{a.swap} the {weapon} to the other hand and {a.-jab} at {t}",
        "{a.crowd} {t}, {weapon} held close",
        "{a.flick} the {weapon} at {t}",
        "{a.show} {t} an empty hand, then the {weapon}",
        "{a.slash} backhand at {t}",
    ),
    Style.BLADE: (
        "{a.lunge} at {t} with the {weapon}",
        "{a.bring} the {weapon} round at {t} in a flat arc",
        "{a.feint} high at {t} and {a.-strike} low",
        "{a.press} {t} hard with the {weapon}",
        "{a.wait} for {t} to move, then {a.-whip} the {weapon} across",
        "{a.step} inside {t.s} guard with the {weapon}",
    ),
    Style.HEAVY: (
        "{a.heave} the {weapon} up over {t}",
        "{a.swing} the {weapon} at {t} from the hips",
        "{a.shove} in close and {a.-ram} the {weapon} at {t}",
        "{a.plant} both feet and {a.-sweep} the {weapon} at {t}",
        "{a.bear} down on {t}, {weapon} first",
        "{a.put} {a.their} whole weight behind a swing at {t}",
    ),
    Style.SIDEARM: (
        "{a.snap} off a shot at {t}",
        "{a.steady} the {weapon} on a forearm and {a.-shoot} at {t}",
        "{a.shoot} at {t} from the hip",
        "{a.swing} the {weapon} on to {t} and {a.-let} fly",
        "{a.lean} out and {a.-try} a shot at {t}",
        "{a.give} {t} half a second's aim",
    ),
    Style.LONGARM: (
        "{a.draw} a bead on {t}",
        "{a.let} out half a breath and {a.-shoot} at {t}",
        "{a.track} {t} with the {weapon} and {a.-let} fly",
        "{a.drop} to one knee for a shot at {t}",
        "{a.lead} {t} by a hand's breadth and {a.-shoot}",
        "{a.bring} the {weapon} up and {a.-take} the shot at {t}",
    ),
    Style.MAGIC: (
        "{a.turn} the {weapon} on {t}",
        "{a.loose} the {weapon} at {t} with a crack like river ice",
        "The air puckers between {a} and {t}",
        "{a.point} at {t}, and every shadow jumps",
        "{a.s} {weapon} rises to a whine and leaps at {t}",
        "A smell of storms runs ahead of {a.s} {weapon}",
    ),
}

NATURAL_ATTACKS = {
    Kind.BEAST: (
        "{a.come} at {t} in a low rush",
        "{a.circle} once and {a.-spring} at {t}",
        "{a.go} for {t.s} legs",
        "{a.turn} on {t}, all {weapon}",
    ),
    Kind.SKELETON: (
        "{a.clatter} in at {t}",
        "{a.rake} at {t} with what is left of a hand",
        "{a.fold} at the wrong joints and {a.-snatch} at {t}",
    ),
    Kind.ZOMBIE: (
        "{a.lurch} at {t} with both arms out",
        "{a.topple} towards {t}, mouth first",
        "{a.paw} for a hold on {t}",
    ),
    Kind.VAMPIRE: (
        "{a.be} beside {t} without having crossed the floor",
        "{a.reach} for {t.s} throat, almost politely",
        "{a.drop} on {t} from above",
    ),
    Kind.SPIRIT: (
        "{a.pour} towards {t} like cold from a cellar",
        "{a.reach} into the place where {t.be} standing",
        "{a.gather} into a shape and {a.-fall} on {t}",
    ),
    Kind.MACHINE: (
        "{a.swivel} and {a.-drive} at {t}",
        "{a.click} twice and {a.-lash} out at {t}",
        "{a.grind} forward at {t}",
    ),
}

MISSED_BLOWS = (
    ", but {t.be} no longer there.",
    ", and {t.turn} it aside.",
    "; {t.give} ground just in time.",
    ", but the footing spoils it.",
    ", and it falls an inch short.",
    "; {t.duck}, more by luck than craft.",
    ", and {t.see} it coming all the way.",
    ", but it finds only air.",
    "; {t.sway} back out of reach.",
)

MISSED_SHOTS = (
    ", but it goes wide.",
    ". Something breaks, a long way behind {t}.",
    "; it strikes between {t.s} feet.",
    ", but {t.have} just moved.",
    ". It passes close enough for {t} to hear.",
    ", a hair too high.",
    "; {t.flinch}, untouched.",
    ", but too soon.",
    ". It makes a great deal of noise and no difference.",
)

# For each kind of body: grazes, hits, and blows that fell it.
_FLESH = (
    (
        ". It only just connects.",
        ", and it glances off {t.s} arm.",
        "; it stings {t}, no more.",
        ". {t.twist} away from the worst of it.",
        ", and {t.come} off with a graze.",
        ". It costs {t} some cloth and a little skin.",
        "; {t.swear}, more angry than hurt.",
    ),
    (
        ". It catches {t} under the ribs.",
        ", and {t.stagger}.",
        "; {t.grunt} and {t.-clutch} at the place.",
        ". The shock runs down to {t.s} heels.",
        ", and there is blood on the ground.",
        ". It spins {t} half round.",
        ", and {t.s} arm goes dead to the elbow.",
        ". {t.make} a small, surprised noise.",
        "; {t.drop} to one knee and {t.-get} up slowly.",
        ". It lands where it was meant to.",
        ", and {t.s} face turns the colour of lard.",
    ),
    (
        ", and {t.fold} up.",
        ". {t.take} one more step and {t.-go} down.",
        "; {t.s} knees give way.",
        ". {t.hit} the ground and {t.-stay} there.",
        ", and {t.sit} down hard, then {t.-tip} sideways.",
    ),
)
_BEAST = (
    (", and {t.shy} from the sting.", ". It barely slows {t}.", "; {t.shake} it off."),
    (", and {t.shriek}.", ". {t.roll} right over and {t.-come} up again.", "; {t.come} up lame."),
    (", and {t.drop} in mid-stride.", ". {t.kick} twice and {t.-lie} still."),
)
_DEAD = (
    (". {t.do} not appear to notice.", ", and a scrap of {t} comes away.", "; {t.sway}."),
    (", and something in {t} snaps.", ". It leaves a hole in {t}.", "; {t.list} to one side."),
    (", and {t.come} apart.", ". Whatever held {t} up lets go.", "; {t.subside} in a heap."),
)
_SPIRIT = (
    (", and {t.flicker}.", ". A wisp of {t} trails off."),
    (", and {t.tear} like wet paper.", ". For a moment you can see through {t}."),
    (", and {t.go} out like a match.", ". {t.thin} to a cold patch in the air."),
)
_MACHINE = (
    (". It knocks a piece off {t}.", ", and {t.rock} and {t.-right} {t.themself}."),
    (", and {t.jerk} out of true.", ". Something inside {t} starts to rattle."),
    (", and {t.seize} up.", ". {t.shudder} and {t.-stop}."),
)
WOUNDS: dict[Kind, tuple[tuple[str, ...], ...]] = {
    Kind.HUMAN: _FLESH,
    Kind.BEAST: _BEAST,
    Kind.SKELETON: _DEAD,
    Kind.ZOMBIE: _DEAD,
    Kind.SPIRIT: _SPIRIT,
    Kind.MACHINE: _MACHINE,
}

ROUTS = (
    ", and {t.have} had enough.",
    ". {t.back} off, then {t.-turn} and {t.-go}.",
    "; {t.break} away and {t.-keep} going.",
    ", and {t.be} driven clean out of the fight.",
    ". That settles it, and {t.make} off.",
)

FLIGHTS = (
    "{a.look} round for help, {a.-find} none, and {a.-bolt}.",
    "{a.s} nerve goes all at once.",
    "{a.back} away, then {a.-turn} and {a.-run}.",
    "{a.want} no more of this, and {a.-make} off.",
)

DEATHS = (
    "{a.do} not get up again.",
    "{a.breathe} out, and that is the last of it.",
    "Nothing more can be done for {a}.",
)

ENDS = ("That is the end of {a}.", "{a} will not rise from that.")
HALTS = (", and {t.stop} running.", ", and {t.go} no further.")
SURRENDERS = ("{a.slow}, and {a.-stop}.", "{a.have} no more running left in {a.them}.")

"""Words for attempts that no author foresaw."""

from engine.base.vocabulary import Approach

_BODY, _MIND, _WORDS = "With your body…", "With your head…", "With words…"

APPROACHES = {
    Approach.FORCE: (_BODY, "By force"),
    Approach.AGILITY: (_BODY, "By speed and balance"),
    Approach.STEALTH: (_BODY, "By stealth"),
    Approach.NOTICE: (_MIND, "By looking closely"),
    Approach.LORE: (_MIND, "By what you know"),
    Approach.CRAFT: (_MIND, "By tools and tinkering"),
    Approach.FAVOUR: (_WORDS, "By asking a favour"),
    Approach.PLEA: (_WORDS, "By a plea"),
    Approach.REASON: (_WORDS, "By argument"),
    Approach.DECEIT: (_WORDS, "By a lie"),
    Approach.MENACE: (_WORDS, "By a threat"),
    Approach.UNCANNY: (_MIND, "By the uncanny"),
}
"""Each approach's submenu and label."""

CONSEQUENCES = {
    Approach.FORCE: (
        (
            "It holds, and holds, and then all at once it does not. You are through.",
            "You put your back into it. Something cracks, and for once it is not you.",
            "There was probably a neater way, but nobody who saw that will say so.",
        ),
        (
            "You throw everything at it and feel something tear. What is left takes twice as long.",
            "It gives at the wrong moment, and your own weight does the rest.",
            "The first heave does nothing. The second costs you skin, and the time to bind it.",
        ),
    ),
    Approach.AGILITY: (
        (
            "You are moving before you have finished deciding, and it is over in three breaths.",
            "There is one moment when it can be done, and you are in it.",
            "Your feet find the way, and leave you to be frightened afterwards.",
        ),
        (
            "You are half a step late, and land on the part of you least suited to it.",
            "An ankle turns. You finish on hands and knees, long after you meant to.",
            "It goes beautifully until the last yard.",
        ),
    ),
    Approach.STEALTH: (
        (
            "You take it an inch at a time, and nothing so much as looks up.",
            "By the time anyone might have wondered, there is nothing there to wonder at.",
            "You borrow a shadow, use it, and put it back as you found it.",
        ),
        (
            "Something rolls away from your foot and goes on rolling. You lie still for an age.",
            "A buckle clinks. After that there is only the long way, bent double.",
            "You pick your moment with great care, and it is the wrong one.",
        ),
    ),
    Approach.NOTICE: (
        (
            "One thing here is cleaner than everything round it. After that the rest is plain.",
            "You stop hunting and let your eye go where it likes. It goes straight there.",
            "It has been in front of you all along, at about the height of your knee.",
        ),
        (
            "You stare until everything looks like a sign, and follow the wrong one for a while.",
            "You go over it twice, and find only your own marks from the first time.",
            "Whatever there was to see, the light has moved off it.",
        ),
    ),
    Approach.LORE: (
        (
            "Somebody once bored you for a whole evening on this subject. You bless them now.",
            "It comes back to you in the voice of whoever taught it, and the voice is right.",
            "You have met this before under another name, and it has the same weak spot.",
        ),
        (
            "You remember it perfectly, except for one word, and the word is 'never'.",
            "What you know turns out to be true of somewhere else.",
            "The theory is sound. You lose a good while finding out that it does not apply.",
        ),
    ),
    Approach.CRAFT: (
        (
            "It takes a bent pin, a bootlace and some language. It works first time.",
            "The thing you rig up is ugly, and lasts exactly as long as it has to.",
            "You feel for where the maker got lazy, and press there.",
        ),
        (
            "It slips, and opens your thumb to the joint. You start again left-handed.",
            "A small part springs off into the distance, by way of your eyebrow.",
            "You have it nearly done when it shuts on your fingers.",
        ),
    ),
    Approach.FAVOUR: (
        (
            "You ask as if it had already been agreed, and it seems rude to say otherwise.",
            "There is a sigh, and a look at the sky, and then you get your way.",
            "It has been a long time since anyone asked nicely.",
        ),
        (
            "Your smile hangs there with nothing to hold it up. The rest is slow going.",
            "You are told at length what became of the last favour.",
            "You presume an inch too far, and spend a long while walking it back.",
        ),
    ),
    Approach.PLEA: (
        (
            "Your voice cracks on the last word. You had not planned that, and it is what works.",
            "You say what is at stake in the plainest words you have, and they are enough.",
            "For a moment nothing moves. Then something does, out of your way.",
        ),
        (
            "You mean every word, and hear each one fall on the ground.",
            "It is heard to the end, which takes time, and changes nothing.",
            "Others have begged here before you, and used up whatever there was.",
        ),
    ),
    Approach.REASON: (
        (
            "You lay it out in three steps, and there is no gap between them to get a knife in.",
            "You find the one thing that everybody here wants, and build from that.",
            "Put like that, there is only one sensible thing to do, and it gets done.",
        ),
        (
            "You win every point and are no further on.",
            "It turns into a quarrel about one word, and the quarrel takes its time.",
            "Being right, it turns out, is held against you.",
        ),
    ),
    Approach.DECEIT: (
        (
            "You add one dull detail that nobody would trouble to invent, and it all goes down.",
            "It comes out so smoothly that you half believe it yourself.",
            "The story will hold for about an hour. You need ten minutes.",
        ),
        (
            "It is a good story, with one name too many in it.",
            "You hear the hole in it as you speak, and so does the silence afterwards.",
            "The lie needs a second to prop it, then a third, and they all come down together.",
        ),
    ),
    Approach.MENACE: (
        (
            "You say it very quietly, and do not have to say it again.",
            "You let the pause run on until it has done the work for you.",
            "Whatever is in your face just then, nothing here wants to find out more.",
        ),
        (
            "You have promised more than you can do, and it shows.",
            "It might have worked without the cough.",
            "The threat lands, and is filed with all the others. You are made to wait.",
        ),
    ),
    Approach.UNCANNY: (
        (
            "The hair lifts on your arms. You do what it tells you, and it is right.",
            "For one breath you know this place as it knows itself, and that is enough.",
            "You could not say how you did it, and would rather not be asked.",
        ),
        (
            "Something answers, and it is not what you called. You come to with a bloody nose.",
            "You reach too far, and it snaps back behind your eyes.",
            "The cold goes in at your fingertips and is a long time coming out.",
        ),
    ),
}
"""Each approach's sentences for a success, and for a failure."""

REPLIES = {
    Approach.FAVOUR: (
        (
            "{who} looks for the catch, and is a little disappointed to find none.",
            "{who} makes you wait for it, so as to be sure that you know it is a favour.",
            "It is a long time since anyone asked {who} nicely, and it goes straight in.",
        ),
        (
            "{who} hears you out, and asks what you have ever done for {who.them}.",
            "You presume an inch too far, and watch {who} measure it.",
            "{who} has a list of people who said just that, and goes through it.",
        ),
    ),
    Approach.PLEA: (
        (
            "{who} looks away first. When {who.they} looks back, something has been decided.",
            "You had more to say, but {who} has already stopped arguing.",
            "It finds a place in {who} that has not been touched for years.",
        ),
        (
            "You mean every word. {who} can see that, and it only makes things worse.",
            "{who} waits until you have run down, and then a little longer.",
            "For a moment you nearly have {who}. Then you say one thing more.",
        ),
    ),
    Approach.REASON: (
        (
            "{who} goes through it twice, hunting for the flaw, and comes up empty.",
            "You let {who} take the last step alone, so that it seems {who.their} own idea.",
            "{who} does not like it, but can count as well as you can.",
        ),
        (
            "{who} fastens on the one word that you got wrong, and will not let go.",
            "You win every point, and {who} likes you less for each.",
            "{who} agrees with all of it, and does not see what that has to do with anything.",
        ),
    ),
    Approach.DECEIT: (
        (
            "{who} wants it to be true, and does most of the work for you.",
            "You put in one dull detail, and see {who} stop listening and start believing.",
            "{who} will work it out in an hour or so. You need ten minutes.",
        ),
        (
            "{who} asks one small question, and there is nothing underneath it.",
            "{who} lets you get right to the end before mentioning that {who.they} knows better.",
            "It is a good story, and {who} has heard it before.",
        ),
    ),
    Approach.MENACE: (
        (
            "{who} starts to laugh, looks at you again, and thinks better of it.",
            "You say it very quietly. {who} does not ask you to repeat it.",
            "{who} does a quick sum, with you on one side of it, and gives way.",
        ),
        (
            "{who} has been threatened by experts, and tells you where you went wrong.",
            "{who} waits to see you do it. You both stand there for some time.",
            "It lands, but on {who}'s pride, which was not where you were aiming.",
        ),
    ),
}
"""The same, for words that are spoken to somebody in particular."""

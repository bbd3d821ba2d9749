"""English words and phrases, and what they mean. `effects/language.py` explains the notation."""

from woundlib.own.play.harmless import INJURIES
from woundlib.tables.common.letters import KINDS

WORDS = {
    # The parser asks for these by name.
    "JOINER": "and then but so &",
    "STOP": "if when may might chance TEST",
    "SHORT_FORM": "v. vs. e.g. i.e. ft. max. min.",
    "ABOUT": "the next another about roughly approximately around just only",
    "FULL": "full more further combat melee game whole additional extra long painful agonizing "
    "agonising",
    "ONE": "a an",
    "ONCE_A": "a",
    "YOU": "you you're you'll you've your",
    "PERSON": "you you're you'll you've character pc victim target they they're he she adventurer "
    "player hero creature model fighter warrior defender foe enemy opponent",
    "LEAD": "PERSON AT_ONCE the your are is will shall now drop drops fall falls simply just quite "
    "very stone a an quick swift sudden horrible gory messy painful painless gruesome certain slow "
    "slowly causing causes suffer suffers be dead going to have has bloody grisly agonizing "
    "agonising resulting results in been also poor fool wretch collapse collapses",
    "OWNER": "the your his her their its",
    "OWN_DEATH": "die death bleed dying",
    "NARRATING": "dies expires perishes",
    "UNITS": "rounds turns minutes hours days weeks months",
    "BEING": "at are is",
    "PAST_ENDING": "ed en",
    "ASKING": "make makes must you they he she a an succeed succeeds on at pass passes roll to the "
    "then PERSON need needs unless immediately attempt",
    "PASSING": "is succeeds",
    "UNNAMED": "hp health for until while when if unless per each or permanently due as because "
    "dice ft feet penalty from during after whenever and but then",
    "NO_SUBJECT": "you they take takes suffer suffers gain gains yes to a of by reaches",
    "LEADS_ON": "roll rolls reroll see consult go",
    "ROLLING": "roll a",
    "BETWEEN_ROWS": "on a an and or",
    "UNTITLED": "the table chart sub-table",
    "PLURAL_ENDING": "ies es s y e",
    "INJURY": " ".join(INJURIES - {"bleed", "bleeds", "bleeding", "lose", "loses"}),
    # These are only for the phrases below.
    "AT_ONCE": "instant instantly immediate immediately instantaneous instantaneously outright "
    "automatic automatically",
    "HOW": "AT_ONCE at once now horribly messily painfully quickly slowly screaming dead there "
    "almost",
    "DIE": "die dies died dead death killed slain perish perishes expire expires succumb succumbs",
    "KILL": "kill kills killing slays slaying",
    "IN": "in within after",
    "NOT": "not no never nor cannot can't don't doesn't won't isn't aren't didn't wouldn't nearly "
    "almost immune neither nobody",
    "AID": "treated healed tended bandaged stabilized stabilised cured cauterized cauterised "
    "staunched stanched stopped bound aid help healing treatment surgery attention care magic",
    "NO_AID": "untreated unhealed untended unbandaged",
    "HELPER": "someone somebody ally companion medicine heal healer aid surgeon doctor medic",
    "ARMOUR": "armour armor armoured armored unarmoured unarmored helmet helm helmeted wearing",
    "CASE": " ".join(KINDS) + " ARMOUR other",
    "TEST": "save saving check test",
    "WHOSE": "a an you they he she it the",
    "PASS": "pass passes passed succeed succeeds success successful",
    "HEAL": "heal heals healed knit knits resolve resolves",
    "MEND": "mend mends mended",
    "FADE": "fade fades clear clears passes ends goes wears subside subsides recede recedes",
    "RECOVER": "recover recovers recovered recuperate",
    "WOUND": "it this they wound injury bone penalty penalties effect effects",
    "BY_ITSELF": "itself up on its their own by naturally fully completely normally away off down "
    "slowly",
    "RECOVERY": "healing recovery heal heals recuperation convalescence",
    "REST": "rest resting bedrest downtime recuperation convalescence",
    "RESTFUL": "of bed in complete full total light uninterrupted",
    "GEAR": "armour armor helmet helm shield weapon sword blade bow gear pack cloak clothes boots "
    "straps item equipment mail breastplate",
    "VITALS": "head skull brain brains neck throat heart spine",
    "WRECKED": "crushed pulped smashed split pierced slit severed snapped destroyed explodes "
    "bursts caved stops",
    "PART": "limb limbs arm arms forearm hand hands finger fingers fingertip thumb leg legs foot "
    "feet toe toes eye eyes ear ears nose tongue jaw",
    "WHICH": "<amount> a an the your their his her both of left right random main sword shield "
    "weapon off whole entire little index dominant",
    "IS": "is are was has have been gets clean cleanly completely now permanently",
    "CUT": "lopped lops cut cuts hacked hacks chopped chops hewn sliced slices torn tears ripped "
    "rips bitten bites blown shorn sheared taken takes cleaved cleaves cloven slashed struck sawn "
    "gouged gouges put puts plucked",
    "LOSE": "lose loses losing lost",
    "SEVER": "loss missing severed severs sever severing amputated destroyed dismembered",
    "LOWER": "reduce reduces reduced lower lowers lowered decrease decreases decreased drops",
    "RAISE": "increase increases increased raise raises",
    "POINTS": "point points pt pts of from to your their permanent",
    "BLEED": "bleed bleeds bleeding hemorrhaging haemorrhaging",
    "HP": "hp hit hits point points of damage health stamina blood BLEED sp wound wounds "
    "dmg additional extra necrotic slashing piercing",
    "TAKE": "BLEED LOSE take takes taking suffer suffers suffering ongoing",
    "EACH": "per each every /",
    "ONLY_WHEN": "that you they it he she spent of",
    "MOMENT": "second seconds moment moments instant heartbeat",
    "EDGE": "start beginning end",
    "ROUND": "round rounds rnd",
    "ROLLS": "check checks save saves saving roll rolls test tests bonus bleed",
}

# Words that stand for a value. One with no `=` stands for itself.
VALUES = {
    "amount": "one=1 two=2 three=3 four=4 five=5 six=6 seven=7 eight=8 nine=9 ten=10 eleven=11 "
    "twelve=12 fourteen=14 fifteen=15 twenty=20 thirty=30",
    "unit": "rounds=rounds,round,rnd,rnds,rds turns=turns,turn minutes=minutes,minute,min,mins "
    "hours=hours,hour,hr,hrs,h days=days,day,day's weeks=weeks,week,wk,wks,week's "
    "months=months,month,month's",
    "score": "STR=str,strength DEX=dex,dexterity CON=con,constitution INT=int,intelligence "
    "WIS=wis,wisdom CHA=cha,chr,charisma WIL=wil,willpower Agility=agility Toughness=toughness "
    "Presence=presence Stamina=stamina Luck=luck",
    "state": "stunned prone dazed paralyzed paralysed incapacitated frightened poisoned sickened "
    "nauseated staggered slowed confused exhausted fatigued restrained helpless shaken weakened "
    "immobilized immobilised dazzled mute deprived bedridden blinded=blinded,blind "
    "deafened=deafened,deaf unconscious=unconscious,coma,comatose,faint,faints",
}

PHRASES = """
nothing: a|the|hit|damage|location|one die
nothing: die :
nothing: dead PART|tired
nothing: you KILL
nothing: your ... KILL the target|foe|enemy|opponent|creature
nothing: lethal|fatal|deadly|permanent|death : no
nothing: no save|saving
nothing: death >TEST|saves
nothing: die of embarrassment|shame|laughter|boredom
nothing: <state> in ... eye|ear
nothing: blind|deaf|prone|shaken|faint to|like|luck|spot|scar
nothing: against|vs being? <state>
nothing: PART IS* paralyzed|paralysed
nothing: teeth|tooth|wind|breath|weapon IS* knocked out
nothing: severed|lost PART artery|tendon|nerve|muscle|movement
nothing: if you? rest|rested
nothing: heart|organ|kidney|liver|nerve failure
nothing: <score> or <score>
nothing: after a|an ... MOMENT
nothing: saving throws
nothing: HEAL if PERSON receive|receives|get|gets
nothing: same ... ,? except
nothing: check|test to !avoid|resist|survive|stay
of_time: <amount> to|or|x|times <length>
of_time: +|x <length>
of_time: <plus>|<minus> UNITS
of_time: no HEAL|RECOVERY for <length>
of_time: hp|points HEAL|RECOVER IN <length>
foreign: der|das|und|ist|nicht|wird|mit

worse: ^^ if|when|should ... this|rolled|happens|result ... again|twice|second ... ,|:
worse: ^^ if|when ... already ... this ... ,|:
worse: ^^ second time ,|:
worse: ^^ the|a second time ,|:

lethal: lethal|fatal|deadly : yes
limit: time limit : <length>
limit: dies|death in? : <length>
nothing: time limit : -
reprieve: time limit :
countdown: @ DIE HOW* occurs|follows|comes? IN|over <length>
countdown: @ DIE HOW* of|from ... IN <length>
countdown: @ DIE HOW* unless|without ... in|within <length>
countdown: @ DIE HOW* if ... NOT ... in|within <length>
countdown: @ BLEED out|to death? IN|over|: <length>
countdown: @ dying IN|:|( <length>
countdown: @ DIE <length> later
countdown: @ suffocate|suffocates|drown|drowns ... IN <length>
countdown: choke|chokes|burn|burns|freeze|freezes to death IN <length>
countdown: causes|causing|leads|leading to? death IN <length>
countdown: KILL the? PERSON IN <length>
countdown: fatal|lethal IN <length>
countdown: fatal|lethal ... ,? with? a? time limit of? <length>
countdown: fatal|lethal unless|without|if ... in|within <length>
countdown: @ <length> left? to live
lingers: for <length> ,? and? then|before LEAD* DIE|dying
lingers: <length> ,? and? then LEAD* DIE
countdown: <length> until|before LEAD* DIE|dying $
countdown: <length> until|before LEAD* BLEED out|to
countdown: <length> to ... AID ,? or|before LEAD* DIE HOW* $
countdown: must|need|needs|requires ... AID ,? or LEAD* DIE IN <length>
countdown: @ IN <length> ,? LEAD* DIE HOW* >BREAK|unless|without|of|from
countdown: within <length> ,? or else? LEAD* DIE HOW* $
countdown: must|need|needs|requires ... in|within <length> ,? or else? LEAD* DIE HOW* $
countdown: unless|without ... in|within <length> ,? LEAD* DIE HOW* $
countdown: if ... NOT|NO_AID ... in|within <length> ,? LEAD* DIE HOW* $
countdown: if ... NO_AID for <length> ,? LEAD* DIE HOW* $
countdown 1 rounds: @ DIE HOW* on|at|by? the? end? of? OWNER? next round|turn
death: @ DIE HOW* $
death: @ DIE HOW* >of|from|where|before|as|by|with|unless
death: @ DIE HOW* on|in the? spot|action|battle|combat $
death: @ DIE HOW* in|within a|an? agony|MOMENT|heap|pool|spray|shower
death: causing AT_ONCE death $
death: causing death in|within ... MOMENT $
death: @ death is|comes HOW* AT_ONCE|quick|swift|quickly|swiftly
death: @ fall|falls|drop|drops|slump|slumps|crumple|crumples to the ground|floor ,? dead $
death: @ do|does not survive $
death: @ DIE a|an ... death $
death: @ crushed|burned|burnt|trampled|beaten|stabbed|frozen to death $
death: instant|immediate kill $
death: @ dying AT_ONCE
death: @ beheaded|decapitated|decapitation|disintegrated|vaporized|vaporised HOW* $
death: @ cut|cleaved|cloven|sliced|torn in half|two $
death: KILL the? PERSON|him|her|them HOW* $
death: KILL AT_ONCE $
death: instantly|immediately fatal|lethal|terminal $
death: @ head IS* CUT|comes|flies IS* off $
death: @ head IS* severed $
death: CUT your head IS* off $
death: CUT off your head $

heals: HEAL BY_ITSELF* IN|over|with|:|( <length> !per
heals: HEAL|cured by|with ... or <length> RESTFUL* REST
mends: MEND BY_ITSELF* IN|over|with|: <length> !per
heals: wound|bone|cut|gash closes|sets BY_ITSELF* IN <length>
of_time: <length> RESTFUL* REST plus|and ... TEST|HELPER
of_time: treatment|surgery|TEST and|plus <length>
heals: RECOVERY time|period? takes|requires|in|:|of|is|-|(? <length> !per
heals: RECOVERY time? ( ... ) : <length>
heals: RECOVERY|cure|remedy : ... or <length> RESTFUL* REST !plus|and
heals: time|days|weeks to heal|recover :? <length>
heals: duration :|is|lasts? <length>
heals: duration ( if? ... ) : <length>
heals: <length> RESTFUL* REST? to fully? HEAL|clear
mends: <length> RESTFUL* REST? to fully? MEND
heals: <length> for OWNER? WOUND|PART to HEAL
heals: <length> RESTFUL* REST will? HEAL|MEND|cure|cures OWNER? WOUND|PART
heals: <length> of? normal|natural? healing|recovery time?
heals: after <length> RESTFUL* REST? ,? OWNER? WOUND|PART will|is? HEAL BY_ITSELF* $
heals: or if you spend <length> ... rest|resting
heals: HEAL if you spend <length> ... rest|resting
recovers: RECOVER BY_ITSELF* IN|over|with <length> !per
recovers: WOUND will? FADE BY_ITSELF* IN|over|with <length> !per
fades: FADE BY_ITSELF* IN|over|with <length> !per
recovers: after <length> RESTFUL* REST? ,? PERSON will|are? RECOVER BY_ITSELF* $
fades: after <length> RESTFUL* REST? ,? ... FADE BY_ITSELF* $
recovers: ^ lasts|lasting for? <length> !per
recovers: WOUND lasts|last|persists for? <length> !per
fades: lasts|lasting|persists for? <length> !per
recovers: <length> RESTFUL* REST? to fully? RECOVER|fade
recovers: <length> RESTFUL* REST is? required|needed? $
recovers: requires|require|needs|need <length> RESTFUL* REST
span: until after? <length> RESTFUL* REST|have|has
span: LOSE the? use of ... for <length> !per
span: out of action|commission <length>
lasting: never fully? heal|heals
lasting: for good|life $
doubt: becomes|become permanent
lasting: permanent|permanently|forever

lasting: LOSE|SEVER WHICH* PART or|/ WHICH* PART
lasting: LOSE|SEVER WHICH* PART
lasting: CUT off|out WHICH* PART
lasting: CUT WHICH* PART IS* off|out
lasting: PART IS* CUT IS* off|out
lasting: PART IS* severed|amputated|missing|destroyed
lasting: PART IS* gone|lost >BREAK|at|for|below|above|forever
lasting: ^^ amputation|amputated|dismembered|dismemberment $

bleeding: TAKE for|at|an? additional|extra? <amount> HP* EACH ROUND !ONLY_WHEN
bleeding: TAKE for|at? <amount> HP* <each>
bleeding: TAKE for? <amount> HP* each|every turn !ONLY_WHEN
bleeding: TAKE for? <amount> HP* at the? EDGE of each|every? of? OWNER? turn|turns|ROUND
bleeding: ^ each|every ROUND ,? PERSON? TAKE <amount> hp|hit|damage
bleeding: ^ <amount>|<minus> hp|hit|hits HP* EACH ROUND !ONLY_WHEN
bleeding: BLEED :|(|-|,? <amount> HP* EACH ROUND
bleeding: BLEED for|at|:|(? <amount>|<plus> hp? >BREAK|for|until
bleeding: BLEED damage <amount> $
bleeding: take|takes|suffer|suffers <amount> BLEED damage
bleeding: <amount> bleed
bleeding: <amount> bleeding condition|conditions

score: LOSE permanently? <amount>|<minus> POINTS* <score> !ROLLS
score: LOWER OWNER? <score> and OWNER? <score> by <amount>
score: LOWER OWNER? <score> score? permanently? by <amount>
score: <score> score? IS* LOWER permanently? by <amount>
score: <amount> POINTS* <score> damage|drain|loss
score: <minus_dice> POINTS* <score> !ROLLS
score: <score> <minus_dice>
gain: gain|gains <amount>|<plus> POINTS* <score> !ROLLS
gain: RAISE OWNER? <score> by <amount>
gain: <score> IS* RAISE by <amount>
likewise: ^ <amount> POINTS* <score> !ROLLS
penalty: <score> - <amount> $
likewise: ^ <score> >BREAK|permanently|for
penalty attacks: <minus>|<plus> penalty|bonus? to hit !points
nothing: <minus>|<plus> with|damage|is|auf|aux|au|en|al|na|op
penalty: <minus>|<plus> penalty|bonus|modifier? to|on?

condition unconscious: knocked|pass|passes|black|blacks out !of|WHICH|PART|teeth
condition unconscious: out cold
condition unconscious: LOSE consciousness
condition: <state>
span: for <length> !per
span: ( <length> )
span 1 rounds: for the? next round|turn
span 1 rounds: until|till ... next round|turn|action
span 1 rounds: until|till|to the? end of OWNER|this? round|turn

proviso: unless ... HELPER ... TEST
saved: unless ... TEST ... $
save: TEST throw? vs|v|versus|against ... >BREAK|or|to
save: TEST throw?
save: dc <amount> <score> >or
failed: ^ on|if|upon WHOSE? TEST? is? fail|fails|failed|failure !by|twice it|this|the? TEST?
failed: ^ fail|failure|failing the? TEST? means|:|,|and|-
passed: ^ on|if|upon WHOSE? TEST? is? PASS !by TEST?
passed: ^ pass|success means|:|,|and|-
avoid: to avoid

negated: unless|except ... ARMOUR
doubt: without|with ... ARMOUR
untreated: if ... NO_AID
untreated: if ... NOT ... AID
untreated: if nobody|no-one
untreated: unless|without ... AID
untreated: ^^ NO_AID|otherwise
untreated: ^^ left NO_AID
treated: if|once ... AID
treated: with proper|medical? AID
proviso: unless|without|preventable
case: ^ CASE :
doubt: ^ <amount> :
doubt: ^ <amount> or ... :
choice: or
doubt: if|when|whenever|should|may|might|could|chance|else|either|except|would|odds|%|<odds>
doubt: sometimes|possibly|perhaps|maybe|provided|choice|choose|discretion|option|likely|probably
doubt: risk|risks|fail|fails|failed|failure|success|instead|twice|reaches|reach|otherwise
doubt: think|thinks|believe|believes|seem|seems|appear|appears|wish|dream|pretend|apparently
doubt: each|every|daily|later|eventually|soon|someday|after|another|upon
doubt: must|need|needs|NOT be? HEAL
doubt: ^ any|further|removing|pulling|taking|moving|touching|running|walking|fighting
doubt: next time|hit|blow
doubt: in which|that case
doubt: at the? EDGE of
doubt: once per|<each>
doubt: ^^ on a|an|<amount>
doubt: ^^ at <amount>
doubt: ^^ while|once|against|during
denial: NOT
reprieve: wake|wakes|awaken|awake|survive|survives|alive|kidding|return|returns
negated: negates|negate|avoids|averted|ignore|prevents
brief: temporarily|temporary|until|regrows|reattached
foe: foe|enemy|opponent
other: foes|enemies|opponents|attacker|attackers|ally|allies|friend|companion|squire|hireling
other: retainer|henchman|bearer|mount|horse|mule|whoever|anyone|everyone|bystander|witnesses
gear: GEAR !PART

of_death: DIE|KILL|dying|fatal|fatally|lethal|mortal|mortally|demise|corpse|terminal|doomed
of_death: beheaded|decapitated|decapitation|resurrection|suffocate|suffocates|drown|drowns
of_death: OWNER life
of_death: head ... off
of_death: VITALS IS* WRECKED
of_death: WRECKED OWNER? VITALS
of_death: lifeless|slays|obliterated|bisected|disembowelled|disemboweled|eviscerated|afterlife|rip
of_death: new|another character
of_death: last|final breath|words
of_death: in half|two|twain $
of_time: <length>|UNITS|hour|day|week|month|year|years|overnight|fortnight
of_time: nights|dawn|sunrise|dusk|sunset|nightfall|midnight|morning|tomorrow
of_time: downtime|sessions|games|battles|scenes|shifts
of_time: long|short|night's rest|rests|sleep
of_time: per|/ ROUND|turn|minute|hour|day|week
of_time: LOSE OWNER? next? action|turn|round|attack
of_blood: BLEED|hemorrhage|haemorrhage|bleeder|arterial
of_loss: LOSE|loss|severed|amputated|missing|<minus_dice>
of_loss: LOWER ... <score>
of_loss: <score> ... LOWER
maimed: stump|repair|teeth|tooth|maimed|mangled|ruined|gouged|lopped|scar|scarred|disfigured|gone
maimed: PART ... off
"""

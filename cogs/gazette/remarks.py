"""The Gazette's headlines and asides. Each list has twelve, so that none comes twice in a year."""

from cogs.gazette.story import Interest

HEADLINES = {
    Interest.DEATH: (
        "Melancholy News", "The Town in Mourning", "An Empty Chair", "Black Borders",
        "A Sad Loss to Society", "The Passing Bell", "Crape in St James's", "Gone Too Soon",
        "The Blinds Are Drawn", "A Last Farewell", "Grievous Intelligence", "We Are the Poorer",
    ),
    Interest.YEAR: (
        "The Year Is Crowned", "The Laurels of the Year", "The Year's Account Is Closed",
        "A Toast to the Old Year", "The Year Has Its Victor", "The Verdict of the Year",
        "First at the Last", "The Old Year Rung Out", "The Honours of the Year",
        "A Year Well Spent", "The Year's Last Word", "A Garland for December",
    ),
    Interest.HONOUR: (
        "News from the Seat of War", "Gallantry Rewarded", "The Park Guns Are Fired",
        "Glory, by the Morning Packet", "A Name Made under Fire", "Laurels from Abroad",
        "The Horse Guards Take Notice", "For King and Country", "An Express from the Coast",
        "Conspicuous Conduct", "The Fortune of War", "Candles in Every Window",
    ),
    Interest.DUEL: (
        "An Affair of Honour", "Honour Is Satisfied", "A Meeting at Daybreak",
        "Satisfaction Given", "Words Have Led to Worse", "The Seconds Could Not Mend It",
        "A Quarrel Settled", "Before the Magistrate Was Up", "Called Out",
        "An Early Appointment", "No Apology Was Offered", "Breakfast for Two, After All",
    ),
    Interest.OFFICE: (
        "A Place Is Filled", "Preferment", "Greatness Thrust upon the Willing",
        "A New Broom", "Merit, or Something Like It, Rewarded", "The Canvass Is Over",
        "Congratulations Are in Order", "A Feather in the Cap", "New Cards at the Engraver's",
        "An Honour Conferred", "Ambition Gratified", "The Choice Is Made",
    ),
    Interest.UPSET: (
        "The Knowing Ones Confounded", "Against All Expectation", "The Favourite Humbled",
        "Long Odds", "Nobody Saw It Coming", "Consternation at Tattersall's",
        "A Dark Horse", "The Prophets Are Silent", "Form Turned on Its Head",
        "A Famous Surprise", "So Much for Certainties", "The Outsider's Day",
    ),
    Interest.LEADER: (
        "A New Leader of Society", "A Change at the Top", "The Head of the Table",
        "A New Star Risen", "Society Has a New Favourite", "The First Place Is Taken",
        "Precedence Revised", "A Revolution in Mayfair", "The Name on Every Lip",
        "Make Way", "The Fashion Has Changed", "A New Reign Begins",
    ),
    Interest.SPORT: (
        "Great Doings on the Turf", "First Past the Post", "A Day at the Races",
        "Sporting Intelligence", "The Thunder of Hooves", "They Are Off",
        "Whip and Spur", "The Judge Has Spoken", "All the Town at the Rails",
        "Settling Day", "Silk and Mud", "News from the Course",
    ),
    Interest.RISING: (
        "One to Watch", "A Month to Remember", "In the Ascendant", "Coming On Apace",
        "The Talk of the Month", "A Fair Wind", "Much in Request", "A Rising Stock",
        "Footsteps on the Stair", "A Pretender Appears", "Fortune Smiles", "Gaining Ground",
    ),
    Interest.UNMOVED: (
        "The Old Order Holds", "No Change at the Top", "Still First", "As You Were",
        "The Reign Continues", "Firm in the Saddle", "The Siege Goes On", "Unshaken",
        "The Same Toast Again", "Precedence Preserved", "A Settled Government", "Not Yet Caught",
    ),
    Interest.NOTHING: (
        "A Quiet Month", "All Is Calm", "Nothing to Declare", "A Dead Calm", "The Town Dozes",
        "No News", "A Lull", "Peace and Quiet", "Society at Rest", "An Interval",
        "Little Stirring", "A Blameless Month",
    ),
}  # fmt: skip

QUIET = (
    "Nothing whatever has occurred, and Society is exhausted by it.",
    "Our correspondents report fine weather, and are ashamed to have no more.",
    "The Town has been so well behaved that we fear for our circulation.",
    "A carriage was seen in Piccadilly. We hope to have particulars next month.",
    "Scandal being scarce, readers are asked to make the last one do.",
    "We have listened at all the usual doors, and heard only snoring.",
    "Everybody has called upon everybody, and found them out.",
    "Our compositor has had leisure to sort his commas.",
    "A rumour was started on the ninth, but could not be kept alight.",
    "The clocks have gone round as usual, and we have that on good authority.",
    "Those who were expected to do something are still expected.",
    "We had kept this place for a sensation, and beg the reader to admire the paper.",
)
RISEN = (
    "Hostesses who were not at home to {name} are now at home all day.",
    "We have always said that {name} would go far, though not perhaps in print.",
    "Tradesmen will kindly note the address.",
    "Several people now recollect having been at school with {name}.",
    "The hatters report a sudden demand for whatever {name} wears.",
    "A second knocker has been ordered for the door.",
    "Remarks that {name} made last year are discovered to have been witty.",
    "Three infants and a racehorse are to be named in consequence.",
    "The view is said to be fine, and the footing slippery.",
    "We withdraw anything that we may have printed to the contrary.",
    "Cousins are arriving by every coach.",
    "A nod from {name} is now quoted at two bows and a curtsey.",
)
UNMOVED = (
    "{name} continues to be asked everywhere, and to go.",
    "No card is more prized upon a mantelpiece than that of {name}.",
    "The pretenders may fret; {name} keeps the head of the table.",
    "{name} is first again, and has the grace to look surprised.",
    "We keep the name of {name} standing in type, to save trouble.",
    "It is still not a party until {name} has left it.",
    "{name} leads, and the rest of Society studies the back of a coat.",
    "Visitors to Town are shown the Tower, the Abbey and {name}.",
    "The fall of {name} has again been put off to a later date.",
    "{name} remains at the top, and has sent down for cushions.",
    "Dinner is still at whatever hour {name} arrives.",
    "The weathercocks of Mayfair all point, as before, to {name}.",
)
RISING = (
    "Those above are advised to look to their laurels.",
    "The mantelpiece will hold no more invitations.",
    "It is being put down to early rising, by those who have not tried it.",
    "Mothers have begun to make inquiries.",
    "We are assured that it was done without effort, and with very little sleep.",
    "Old friends are still recognised, in a good light.",
    "At this rate we shall need larger capitals.",
    "The porter at White's has been seen practising the name.",
    "Rivals call it luck, and are asking where it is sold.",
    "A portrait is spoken of, at half length for the present.",
    "The postman has applied for a boy.",
    "We mention it now, so as to say afterwards that we did.",
)
APPOINTED = (
    "{name} is bearing the honour with fortitude.",
    "The other candidates find that they never wanted it.",
    "The speech of thanks is expected to end shortly.",
    "{name} was quite unprepared, and had the coat ready.",
    "The duties will be explained as soon as anybody recalls them.",
    "Petitioners are asked to form a line, and to wipe their feet.",
    "Sweeping reforms are promised, beginning after luncheon.",
    "{name} begs that friends will make no difference, beyond standing up.",
    "The sign painter has been sent for.",
    "It is thought a sound choice, particularly by {name}.",
    "A larger seal has been ordered, and more wax.",
    "The family is said to have expected it from the cradle.",
)
RUMOURS = (
    "It is whispered that {name} is thinking of a long stay in the country.",
    "We are asked to deny that {name} has been laughed at. We cannot.",
    "Friends of {name} are requested to call, there being plenty of room.",
    "{name} is understood to be pricing the packet to Calais.",
    "Several invitations to {name} have been lost in the post, by arrangement.",
    "{name} has taken to walking in the Park at a very early hour.",
    "A short sight has become general in Bond Street whenever {name} goes by.",
    "{name} wishes it known that the month is not to be counted.",
    "The physicians recommend {name} a change of air, and of subject.",
    "{name} is said to have discovered the pleasures of reading.",
    "An aunt has written to {name}, on both sides of the paper.",
    "Lost, between Piccadilly and Pall Mall, a reputation. Apply to {name}.",
)

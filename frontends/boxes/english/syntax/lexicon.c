// The words and set phrases. language.h explains the rows, and form.c the names in their meanings.
// Verbs are listed in all their forms and need not agree with their subjects, as players' do not.

#include "frontends/boxes/english/syntax/language.h"

// clang-format off
const lexicon_row english_lexicon[] = {
  // Nouns
  {"Noun", "box", "box|chest|casket|container|crate"},
  {"Noun", "(plural box)", "boxes|chests|caskets|containers|crates"},
  {"Noun", "statement", "statement|sentence|claim|inscription|message|label|line|assertion|clue|"
    "text|note|declaration|hint|remark|writing|caption|phrase|sign|plaque|tag|engraving|notice"},
  {"Noun", "(plural statement)", "statements|sentences|claims|inscriptions|messages|labels|lines|"
    "assertions|clues|texts|notes|declarations|hints|remarks|captions|phrases|signs|"
    "plaques|tags|engravings|notices"},
  {"Noun", "(and statement false)", "lie|falsehood|untruth|fib"},
  {"Noun", "(plural (and statement false))", "lies|falsehoods|untruths"},
  {"Noun", "(plural (and statement true))", "truths"},
  {"Noun", "(and box false)", "liar"},
  {"Noun", "(plural (and box false))", "liars"},
  {"Noun", "(and box true)", "truth teller|truthteller"},
  {"Noun", "(plural (and box true))", "truth tellers|truthtellers"},
  {"Noun", "gems", "gem|jewel|gemstone|diamond|prize|treasure|reward|loot|portrait"},
  {"Noun", "(plural gems)", "gems|jewels|gemstones|diamonds|prizes|treasures|valuables|riches|"
    "treasure|loot"},
  {"Noun", "key", "key|wind up key|windup key|winding key"},
  {"Noun", "(plural key)", "keys|wind up keys|windup keys|winding keys"},
  {"Noun", "puzzle", "puzzle|riddle|game|parlor game|parlor puzzle"},
  {"Noun", "word", "word"},
  {"Noun", "(plural word)", "words"},
  {"Noun", "letter", "letter"},
  {"Noun", "(plural letter)", "letters"},
  {"Noun", "vowel", "vowel"},
  {"Noun", "(plural vowel)", "vowels"},
  {"Noun", "(and letter (un vowel))", "consonant"},
  {"Noun", "(plural (and letter (un vowel)))", "consonants"},
  {"Noun", "colour", "color|colour|color word|colour word|color name|colour name|name of a color|"
    "name of a colour"},
  {"Noun", "(plural colour)", "colors|colours|color words|colour words|color names|colour names"},
  {"Noun", "numeral", "number|numeral|number word"},
  {"Noun", "(plural numeral)", "numbers|numerals|number words"},
  {"Noun", "(elided box)", "one"},
  {"Noun", "(elided statement)", "one"},
  {"Noun", "(plural (elided box))", "ones"},
  {"Noun", "(plural (elided statement))", "ones"},
  {"Other", "(elided (and box other))", "other"},
  {"Other", "(elided (and statement other))", "other"},
  {"Other", "(plural (elided (and box other)))", "others|rest"},
  {"Other", "(plural (elided (and statement other)))", "others|rest"},
  {"Neighbour", "box", "neighbor|neighbour"},
  {"Neighbour", "(plural box)", "neighbors|neighbours"},

  // Whole noun phrases
  {"Simple", "this-box", "i|me|myself"},
  {"Simple", "(phrase the player)", "you|the player"},
  {"Simple", "that-box", "it|itself|that box|that one|that same box|the same box"},
  {"Simple", "that-statement", "it|itself"},
  {"Simple", "(plural that-box)", "they|them|those boxes"},
  {"Simple", "(plural that-statement)", "they|them"},
  {"Simple", "that", "that|that statement|that sentence|that claim|that line"},
  {"Simple", "(plural that)", "those|those statements"},
  {"Simple", "(phrase the (plural box))", "we|us"},
  {"Simple", "(phrase the (and statement (related just-above this-statement)))", "the above"},
  {"Simple", "(phrase the (and statement (related just-below this-statement)))", "the below|"
    "the following"},
  {"Anything", "each", "everything|anything|whatever|all that|everything that"},
  {"Anything", "some", "something"},
  {"Anything", "no", "nothing|nothing that"},
  {"Owner", "this-box", "my"},
  {"Owner", "that-box", "its"},
  {"Owner", "(plural that-box)", "their"},

  // Determiners. A quantity can go before "of", and a portion can also stand alone.
  {"Determiner", "the", "the"},
  {"Determiner", "some", "a|an"},
  {"Determiner", "each", "every|every single|each and every"},
  {"Determiner", "no", "no|not a single|not a|not any"},
  {"Determiner", "(count < 2)", "no two"},
  {"Determiner", "(sole 1)", "the only|the one|the sole|the single|the lone|the one and only"},
  {"Portion", "all", "all"},
  {"Portion", "each", "each|each one|every one|every single one|each and every one"},
  {"Quantity", "(all 2)", "both"},
  {"Portion", "any", "any|any one"},
  {"Quantity", "any", "either|either one"},
  {"Portion", "no", "none|not one|not even one|not a single one"},
  {"Quantity", "no", "neither|neither one"},
  {"Quantity", "(count >= 1)", "one or both|one or the other|either or both|some or all"},
  {"Quantity", "some", "either|either one"},
  {"Portion", "(count >= 1)", "some"},
  {"Portion", "(count >= 2)", "several|multiple"},
  {"Portion", "(lone = 1)", "a single|a single one|one single"},
  {"Portion", "(count = 1)", "one and only one|a lone"},
  {"Portion", "(count = 2)", "a pair"},
  {"Portion", "odd", "an odd number|an odd amount|an uneven number"},
  {"Portion", "even", "an even number|an even amount"},
  {"Portion", "(share >)", "most|the majority|a majority"},
  {"Portion", "(share <)", "the minority|a minority"},
  {"Portion", "(share =)", "half"},
  {"Portion", "all-but-one", "all but one|all except one"},
  {"Bound", "=", "exactly|precisely|only|just|a total of|only exactly|no more and no less than"},
  {"Bound", ">=", "at least|no fewer than|no less than|not less than|not fewer than|a minimum of"},
  {"Bound", "<=", "at most|no more than|not more than|up to|a maximum of"},
  {"Bound", ">", "more than|over|greater than"},
  {"Bound", "<", "less than|fewer than|under"},
  {"Beyond", ">=", "or more|or greater|at least"},
  {"Beyond", "<=", "or less|or fewer|at most"},
  {"Beyond", "=", "exactly|only"},
  {"More", ">", "more|a greater number of|a larger number of"},
  {"More", "<", "fewer|less|a smaller number of"},
  {"AsMany", "=", "as many|just as many|exactly as many|the same number of|an equal number of|"
    "the same amount of|an equal amount of|equal numbers of|equally many|equal amounts of"},
  {"AsMany", ">=", "at least as many"},
  {"AsMany", "<=", "at most as many"},
  {"AsMany", "!=", "a different number of|an unequal number of|different numbers of"},
  {"Most", ">", "most|greatest number of|largest number of|highest number of"},
  {"Most", "<", "fewest|least|least number of|smallest number of|lowest number of|fewest number of|"
    "least amount of"},
  {"<equals>", NULL, "equals|is equal to|is the same as|matches|is identical to"},
  {"Compares", ">", "exceeds|is greater than|is larger than|is higher than|is more than"},
  {"Compares", "<", "is less than|is smaller than|is lower than|is fewer than"},
  {"Compares", "!=", "differs from|is different from|is not equal to|does not equal"},
  {"Parity", "odd", "odd"},
  {"Parity", "even", "even"},
  {"Times", "(count = 1)", "once|only once|just once|exactly once"},
  {"Times", "(count = 2)", "twice|only twice|just twice|exactly twice"},
  {"Times", "(count = 3)", "thrice"},
  {"Multiple", "1", "once"},
  {"Multiple", "2", "twice"},
  {"Numeral", "0", "zero"},       {"Numeral", "1", "one"},        {"Numeral", "2", "two"},
  {"Numeral", "3", "three"},      {"Numeral", "4", "four"},       {"Numeral", "5", "five"},
  {"Numeral", "6", "six"},        {"Numeral", "7", "seven"},      {"Numeral", "8", "eight"},
  {"Numeral", "9", "nine"},       {"Numeral", "10", "ten"},       {"Numeral", "11", "eleven"},
  {"Numeral", "12", "twelve"},    {"Numeral", "13", "thirteen"},  {"Numeral", "14", "fourteen"},
  {"Numeral", "15", "fifteen"},   {"Numeral", "16", "sixteen"},   {"Numeral", "17", "seventeen"},
  {"Numeral", "18", "eighteen"},  {"Numeral", "19", "nineteen"},  {"Numeral", "20", "twenty"},
  {"Numeral", "30", "thirty"},    {"Numeral", "40", "forty"},     {"Numeral", "50", "fifty"},

  // Adjectives. An attribute goes only before its noun, and a state only after a verb or a noun.
  {"Adjective", "true", "true|truthful|honest|correct|accurate|factual|trustworthy|truth telling|"
    "reliable|valid|genuine|sincere|veracious|correctly labeled|correctly labelled|"
    "labeled correctly|labelled correctly|labeled truthfully|labelled truthfully"},
  {"Adjective", "false", "false|untrue|lying|dishonest|incorrect|inaccurate|untruthful|wrong|"
    "deceitful|invalid|mistaken|bogus|deceptive|fibbing|untrustworthy|erroneous|mislabeled|"
    "mislabelled|wrongly labeled|wrongly labelled|incorrectly labeled|incorrectly labelled|"
    "labeled incorrectly|labelled incorrectly"},
  {"Adjective", "mixed", "mixed|half true|half false|only partly true|only partially true|"
    "part true and part false|partly true and partly false"},
  {"Adjective", "(related has (phrase some (and statement true)))", "partly true|partially true"},
  {"Adjective", "(related has (phrase some (and statement false)))", "partly false|partially false|"
    "lying"},
  {"Adjective", "mixed", "partly true|partially true|partly false|partially false"},
  {"Adjective", "empty", "empty|gemless|vacant|gem free|gem less|unoccupied"},
  {"Adjective", "full", "full|nonempty|filled|occupied|winning|gem filled|gem holding|gem bearing|"
    "gem containing"},
  {"Adjective", "(un inscribed)", "blank|unmarked|unlabeled|unlabelled|silent|wordless"},
  {"Adjective", "(un repeated)", "unique|one of a kind"},
  {"Adjective", "repeated", "repeated|duplicated|duplicate"},
  {"Colour", "painted", "red|green|yellow|orange|purple|pink|brown|grey|gray|violet|gold|silver"},
  {"<parlor-colour>", NULL, "blue|white|black"},
  {"Attribute", "other", "other|remaining|different"},
  {"Attribute", "(and key other)", "extra|spare|additional"},
  {"Attribute", "thing", "specific|particular|certain|actual|very|hidden|own|precious|individual"},
  {"Attribute", "full", "gem|gems|prize|treasure|correct"},
  {"Attribute", "repeated", "identical|matching"},
  {"Attribute", "(related next this-box)", "adjacent|neighboring|neighbouring|adjoining"},
  {"Attribute", "(related above this-statement)", "above|previous|preceding|prior|earlier"},
  {"Attribute", "(related below this-statement)", "below|next|following|subsequent"},
  {"Attribute", "middle", "middle|center|centre|central|inner"},
  {"Attribute", "(or (place 1 box) (place -1 box))", "outer|end|outside|outermost|side|edge"},
  {"Attribute", "empty", "wrong"},
  {"Rank", "(place 1 thing)", "first|1st"},
  {"Rank", "(place 2 thing)", "second|2nd"},
  {"Rank", "(place 3 thing)", "third|3rd"},
  {"Rank", "(place 4 thing)", "fourth|4th"},
  {"Rank", "(place 5 thing)", "fifth|5th"},
  {"Rank", "(place -1 thing)", "last|final"},
  {"Rank", "(place 1 statement)", "top|upper|topmost|uppermost|top most"},
  {"Rank", "(place -1 statement)", "bottom|lower|bottommost|lowest|bottom most"},
  {"Rank", "(place 1 box)", "left|leftmost|left most|left hand|far left|lefthand"},
  {"Rank", "(place -1 box)", "right|rightmost|right most|right hand|far right|righthand"},
  {"Superlative", "(best > length thing)", "longest"},
  {"Superlative", "(best < length thing)", "shortest"},
  {"Superlative", "(best > word thing)", "wordiest"},
  {"Longer", ">", "longer than"},
  {"Longer", "<", "shorter than"},
  {"Longer", "=", "as long as|the same length as"},
  {"State", "true", "telling the truth|speaking the truth|being truthful|being honest|"
    "to be trusted|trusted|believed|to be believed|telling you the truth"},
  {"State", "false", "telling lies|telling only lies"},
  {"State", "full", "full of gems|filled with gems|where the gems are|where the gems are hidden|"
    "where you will find the gems|where the gems can be found|where the gems lie|"
    "where the gems are located|where the prize is|where the treasure is|home to the gems|"
    "the location of the gems|the hiding place of the gems|where the gems are kept|"
    "the place where the gems are|the one to open|the one to choose|the one to pick|"
    "loaded with gems|stocked with gems|in possession of the gems"},
  {"State", "empty", "empty of gems|devoid of gems|free of gems"},
  {"State", "(mutual matches)", "identical|the same|alike|identically worded|duplicates|copies|"
    "the same word for word|identical word for word|identical in wording"},
  {"State", "(mutual differs)", "different|distinct|worded differently"},
  {"State", "(mutual agrees)", "equally true|equally false|equally truthful|in agreement"},
  {"State", "(mutual disagrees)", "opposite|opposites"},
  {"State", "(mutual next)", "adjacent|side by side|neighbors|neighbours"},

  // Places
  {"<in-room>", NULL, "in this room|in the room|in the parlor|in this parlor|in the parlour|"
    "in this parlour|in the parlor room|in this puzzle|in the puzzle|in this game|inside this room|"
    "inside the parlor|in total|altogether|overall|in all|in the whole room|in the entire room|"
    "of this puzzle|in front of you|before you|present|anywhere|somewhere|in play|in the row|"
    "of the row|in this row|of the three|on display|across all boxes|across all three boxes|"
    "across the boxes|across all the boxes|in the game|within this room|within the room|"
    "in this parlor room|in the parlor game|in the present room|in the current room|around you"},
  {"Location", "away", "in another room|in a different room|outside this room|outside the room|"
    "outside the parlor|nowhere|missing|gone"},
  {"Place", "(related appears (phrase some (and box other)))",
    "elsewhere|somewhere else|anywhere else"},
  {"Location", "middle", "in the middle|in the center|in the centre|at the center|at the centre"},
  {"Location", "(place 1 statement)", "at the top|on top|on the top"},
  {"Location", "(place -1 statement)", "at the bottom|on the bottom"},
  {"Location", "(related above this-statement)", "above"},
  {"Location", "(related below this-statement)", "below|beneath|underneath"},
  {"Location", "(related just-above this-statement)", "directly above|just above|right above"},
  {"Location", "(related just-below this-statement)", "directly below|just below|right below"},
  {"Location", "(related next this-box)", "next door|adjacent"},
  {"Location", "(related left this-box)", "to the left"},
  {"Location", "(related right this-box)", "to the right"},
  {"Location", "(related just-left this-box)", "one box to the left|directly to the left|"
    "immediately to the left"},
  {"Location", "(related just-right this-box)", "one box to the right|directly to the right|"
    "immediately to the right"},
  {"Side", "(place 1 box)", "on the left|on the far left|at the left|at the far left|furthest left|"
    "farthest left|furthest to the left|farthest to the left|on the left side|on the left end|"
    "at the left end"},
  {"Side", "(place -1 box)", "on the right|on the far right|at the right|at the far right|"
    "furthest right|farthest right|furthest to the right|farthest to the right|on the right side|"
    "on the right end|at the right end"},
  {"Side", "(or (place 1 box) (place -1 box))", "on the end|at the end|on an end|at an end|"
    "on the ends|at the ends|at either end|on either end|on the outside|on the edge|at one end|"
    "at one of the ends|on one of the ends"},
  {"<furniture>", NULL, "desk|floor|table|shelf|chair|couch|sofa|rug|carpet|ground|ceiling|wall|"
    "piano|fireplace|mantel|mantelpiece|drawer|pocket|pockets|hand|hands|bookshelf|cabinet|bag|"
    "inventory|door|window|windowsill|painting|lamp"},
  {"<other-room>", NULL, "kitchen|bedroom|library|study|den|closet|hallway|foyer|attic|garage|"
    "cellar|basement|garden|pantry|office|ballroom|billiard room|drawing room|dining room|"
    "entrance hall|antechamber|vault|next room"},
  {"<in>", NULL, "in|on|inside|within|upon|inside of"},
  {"<placed>", NULL, "written|displayed|printed|shown|inscribed|engraved|located|hidden|found|kept|"
    "stored|contained|placed|held|sitting|lying|hiding|waiting|stashed|concealed|tucked|standing|"
    "situated|positioned|appearing|to be found|locked|resting|used|mentioned|somewhere|right|"
    "listed|stated|made|present|tucked away|hidden away|etched|put|down|back|safely|buried|sealed|"
    "typed|spelled|said|nestled|lurking|enclosed|housed|deposited|featured|included|posted|carved|"
    "seen|visible|printed out|spelled out"},
  {"<on-it>", NULL, "on it|upon it|on them|on me|on its lid|in total|altogether|in all"},
  {"<in-total>", NULL, "in total|altogether|in all|between them|combined"},
  {"<in-it>", NULL, "in it|inside|inside it|within|within it|inside of it|in them|inside them|"
    "in me|inside me|in there|anywhere|somewhere in it|in it somewhere"},
  {"Relation", "next", "next to|beside|adjacent to|neighboring|neighbouring|bordering|adjoining|"
    "touching|alongside|on either side of|to either side of|on both sides of|flanking|next door to|"
    "to the side of|at the side of|side by side with|in contact with"},
  {"Relation", "left", "left of|to the left of|on the left of|on the left side of"},
  {"Relation", "right", "right of|to the right of|on the right of|on the right side of"},
  {"Relation", "above", "above|before|preceding|over"},
  {"Relation", "below", "below|after|following|under|beneath|underneath"},
  {"Relation", "matches", "identical to|identical with|the same as|worded the same as|a copy of|"
    "worded identically to|a duplicate of|worded like|word for word the same as|"
    "worded the same way as|worded exactly like|like|exactly like|just like|"
    "identical in wording to|phrased the same as|an exact match for|a match for"},
  {"Relation", "differs", "different from|different to|worded differently from|unlike"},
  {"Relation", "agrees", "as true as|as false as|as truthful as|as honest as|equally true as|"
    "equally as true as|equivalent to|equal in truth to|in agreement with|as correct as|"
    "as accurate as|true to the same extent as|true to the same degree as|"
    "no more and no less true than|no more or less true than"},
  {"Relation", "disagrees", "the opposite of|opposite to|opposite in truth to"},
  {"Direct", "just-left", "left of|to the left of|on the left of"},
  {"Direct", "just-right", "right of|to the right of|on the right of"},
  {"Direct", "just-above", "above|before|preceding|over"},
  {"Direct", "just-below", "below|after|following|under|beneath|underneath"},
  {"Direct", "next", "next to|beside|adjacent to"},
  {"<directly>", NULL, "directly|immediately|just|right"},

  // Verbs
  {"<is>", NULL, "is|are|am|be|was|were|'s|'re|'m|happens to be|turns out to be|remains|has been|"
    "have been|turn out to be|prove to be|proves to be|happen to be|become|becomes"},
  {"<do>", NULL, "do|does|did"},
  {"<will>", NULL, "will|would|'ll|'d|must|shall|is going to|are going to|has to|have to"},
  {"<have>", NULL, "has|have|'ve|has got|have got|contains|contain|holds|hold|displays|display|"
    "shows|show|bears|bear|carries|carry|includes|include|features|feature|houses|house|hides|hide|"
    "conceals|conceal|keeps|keep|stores|store|uses|use|possesses|possess|makes|make|tells|tell|"
    "consists of|consist of|is made up of|is made of|guards|had|contained|gives|give|'s got|"
    "'ve got|offers|offer|provides|provide|gives you|give you|presents|present|encloses|enclose|"
    "sports|hosts|host|harbors|harbours|holds within it|comes with|come with|is marked with|"
    "exhibits|exhibit|lists|list|contain within them|contains within it"},
  {"<having>", NULL, "with|having|containing|holding|displaying|showing|bearing|carrying|including|"
    "featuring|housing|hiding|concealing|keeping|storing|using|making|telling|consisting of|"
    "made up of|marked with|labeled with|labelled with|inscribed with|presenting|offering|guarding|"
    "enclosing|hosting|exhibiting|giving|engraved with|printed with"},
  {"<appear>", NULL, "appears|appear|occurs|occur|shows up|show up|lies|lie|sits|sit|rests|rest|"
    "resides|reside|stands|stand|hides|hide|waits|wait|awaits|await|exists|exist|comes|come"},
  {"<say>", NULL, "says|say|claims|claim|states|state|asserts|assert|declares|declare|reads|read|"
    "tells you|tell you|tells us|tell us|tells|tell|indicates|indicate|specifies|specify|insists|"
    "insist|proclaims|proclaim|professes|profess|purports|purport|announces|announce|maintains|"
    "maintain"},
  {"<saying>", NULL, "saying|claiming|stating|asserting|declaring|reading|telling you|telling us|"
    "telling|indicating|specifying|insisting|proclaiming|professing|purporting|announcing"},
  {"<whereabouts>", NULL, "where the gems are|where the gems are located|where the gems are hidden|"
    "the location of the gems|the gems 's location|a location for the gems|where to find the gems|"
    "which box has the gems|which box holds the gems|which box contains the gems|"
    "the whereabouts of the gems|where the gems can be found|which box the gems are in|"
    "where the gems lie|where they are|a location of the gems|the gem location|"
    "the gems 's whereabouts|the position of the gems|where the gems are kept|"
    "where the treasure is|where the prize is"},
  {"Verb", "matches", "matches|match|duplicates|duplicate|repeats|repeat|copies|copy"},
  {"Verb", "next", "borders|border|neighbors|neighbours|neighbor|neighbour|touches|touch|adjoins"},
  {"Verb", "agrees", "agrees with|agree with"},
  {"Verb", "disagrees", "disagrees with|disagree with"},
  {"Verb", "mentions", "mentions|mention|names|name|refers to|refer to|references|reference|"
    "talks about|talk about"},
  {"Verb", "starts", "starts with|start with|begins with|begin with"},
  {"Verb", "ends", "ends with|end with|ends in|end in"},
  {"Verb", "above", "precedes|precede"},
  {"Verb", "below", "follows|follow"},
  {"Verbing", "matches", "matching|duplicating|repeating"},
  {"Verbing", "agrees", "agreeing with"},
  {"Verbing", "mentions", "mentioning|naming|referring to|referencing|about"},
  {"Verbing", "starts", "starting with|beginning with"},
  {"Verbing", "ends", "ending with|ending in"},
  {"Same", "matches", "the same wording|identical wording|the same text|identical text|"
    "the same statement|the same statements|identical statements|matching statements|"
    "the same words|the exact same wording|exactly the same wording|the same phrasing|"
    "matching wording|an identical statement|the same message|the same sentence|"
    "the same inscription|the same thing|the same exact wording|the very same wording|"
    "the exact same statement|the exact same words|the exact same text|exactly the same words"},
  {"Same", "differs", "different wording|different text|different statements"},
  {"Same", "agrees", "the same truth value|the same truth|equal truth values|the same truthfulness|"
    "the same truth values|matching truth values|identical truth values"},
  {"Same", "disagrees", "the opposite truth value|opposite truth values|a different truth value|"
    "different truth values"},
  {"Action", "true", "tells the truth|tell the truth|speaks the truth|speak the truth|holds true|"
    "hold true|speaks truly|speak truly|speaks truthfully|tells only the truth|"
    "only tells the truth|tells nothing but the truth|states the truth|says the truth|rings true|"
    "ring true|checks out|speaks true|tell only the truth|state the truth|tells you the truth|"
    "tell you the truth"},
  {"Action", "false", "lies|lie|speaks falsely|speak falsely|only lies|only tells lies|fibs|"
    "tells only lies|tell only lies|only tell lies"},
  {"Action", "(mutual matches)", "match|say the same thing|read the same|read identically|"
    "say exactly the same thing|say the exact same thing"},
  {"Action", "(mutual agrees)", "agree"},
  {"Action", "(mutual disagrees)", "disagree"},
  {"Action", "thing", "exists|exist"},
  {"Action", "(related has (phrase some (and statement false)))", "lies|lie"},
  {"<replace>", NULL, "replace|replaced|replacing|swap|swapped|swapping|change|changed|changing|"
    "switch|switched|switching|exchange|exchanged|exchanging"},
  {"<as-for>", NULL, "as for|as to|as regards|regarding|concerning|about|speaking of|look at|"
    "consider|take"},
  {"<query>", NULL, "?"},
  {"<each-other>", NULL, "each other|one another"},

  // Opinions
  {"<topic>", NULL, "this statement|this sentence|this clue|this hint|this message|this box|this|"
    "this puzzle|the puzzle|this riddle|this game|this one|you|nobody|no one|solving this puzzle|"
    "solving this"},
  {"<judging>", NULL, "helpful|unhelpful|useful|useless|worthless|pointless|irrelevant|relevant|"
    "important|unimportant|hard|easy|difficult|tricky|simple|impossible|fun|boring|interesting|"
    "confusing|fair|unfair|pretty|beautiful|ugly|clever|smart|stupid|silly|misleading|meaningless|"
    "tough|challenging|obvious|trivial|lucky|unlucky|nice|suspicious|unsolvable|solvable|"
    "straightforward|uninformative|complicated|complex"},
  {"<favourite>", NULL, "best|worst|favorite|favourite|prettiest|nicest|ugliest"},
  {"<verdict>", NULL, "harder|easier|simpler|trickier|tougher|hardest|easiest|help|helps|helping|"
    "no use|any use|of use|little use|much use|value|importance|information|assistance|purpose|"
    "matter|matters|difficulty|a red herring|a waste of time|a distraction|a trick|solve|solves|"
    "solved|solving|crack|figure|beat|enjoy|regret|ignore|ignored|stump|stumped|tells you nothing|"
    "work this out|work it out|open the wrong box|choose the wrong box|pick the wrong box|"
    "nonsense|gibberish|rubbish"},
  {"<chatter>", NULL, "utter|complete|total|pure|absolute|sheer|"
    "is|are|be|'s|'re|'ll|'d|will|would|can|could|may|might|should|do|does|has|"
    "have|going|able|unable|fail|manage|not|no|never|ever|any|a|an|of|to|for|by|as|than|at|in|out|"
    "it|you|anyone|this|this puzzle|the puzzle|this riddle|this one|this statement|more|less|much|"
    "far|lot|bit|little|way|even|first|glance|seems|seem|looks|look|appears|appear|think|thought|"
    "expect|realize|realise|lets on|gives|give|offers|offer|provides|provide|serves|contains|"
    "puzzle|clue|statement|one|at all|whatsoever|in the least|in the slightest|all|zero|"
    "deceptively"},

  // Small words
  {"<indeed>", NULL, "actually|really|indeed|in fact|definitely|certainly|surely|truly|also|"
    "currently|clearly|obviously|simply|still|now|likewise|in reality|in truth|honestly|"
    "necessarily|undoubtedly|assuredly|genuinely|presently|in actuality|most certainly|for sure|"
    "for certain"},
  {"<wholly>", NULL, "completely|entirely|totally|fully|wholly|utterly|purely|absolutely|perfectly|"
    "word for word|100 %|all the way|plainly"},
  {"<very>", NULL, "very|quite|too|rather|so|extremely|really|pretty|somewhat"},
  {"<after>", NULL, "too|as well|also|at all|whatsoever|either|indeed|after all|for sure|instead|"
    "right now|though|in any way|at present|at the moment|for certain|in fact|actually|today|"
    "one bit"},
  {"<and>", NULL, "and|&|as well as|along with|together with|plus"},
  {"<but>", NULL, "but|yet|while|whereas|although|though|however|and yet"},
  {"<not-but>", NULL, "not|and not|but not|rather than|instead of"},
  {"<if>", NULL, "if|when|whenever|provided|provided that|as long as|assuming|assuming that"},
  {"<iff>", NULL, "if and only if|iff|exactly when|just when|precisely when|when and only when|"
    "exactly if|just in case"},
  {"<that>", NULL, "that|which|who"},
  {"<except>", NULL, "except|except for|but|save|save for"},
  {"<besides>", NULL, "other than|besides|apart from|aside from|excluding"},
  {"<it-is-so>", NULL, "true that|the case that|correct that|a fact that"},
  {"<it-is-not>", NULL, "false that|untrue that|a lie that|wrong that|incorrect that"},
  {"<lead>", NULL, "yes|sorry|note that|know that|trust me|believe me|believe it or not|i promise|"
    "i promise that|i swear|i swear that|rest assured|rest assured that|as it happens|of course|"
    "as you can see|it turns out|it turns out that|the truth is|the truth is that"},
  {"<right-here>", NULL, "here|right here"},
  {"<word-count>", NULL, "word count|number of words"},
  {"<copy>", NULL, "copy|duplicate|twin|match|exact copy|repeat"},
  {"<discloses>", NULL, "gives|give|names|name|mentions|mention|reveals|reveal|identifies|identify|"
    "discloses|disclose|describes|describe|talks about|talk about|refers to|refer to|is about|"
    "are about"},
  {"<about>", NULL, "about|regarding|concerning|on|as to|giving|naming|mentioning|revealing|"
    "identifying|disclosing|describing|talking about|referring to"},
  {"<nearby>", NULL, "behind your back|in the corner|behind me|behind this box|behind the boxes"},
  {"<inside>", NULL, "in|inside|within|inside of|into"},
  {"<you-are-in>", NULL, "you are in|you 're in|you are standing in"},
  {"<instead-of>", NULL, "instead of|in place of|rather than"},
  {"<the-same-way>", NULL, "the same|the same way|in the same way|alike|identically|"
    "in exactly the same way|in the exact same way"},
  {"<selfsame>", NULL, "very|same|exact|exact same|very same|particular|identical"},
};
// clang-format on

const size_t english_lexicon_size = COUNT_OF(english_lexicon);

// The wording of all that stands around the statements: who speaks, the setting, the rules'
// lead-ins and the questions. pattern.h explains the patterns, and keywords.c the keys. Once the
// cast is known there are more: NAME for one of them, LIST for all, SIZE for their number and REST
// for one fewer, PRIZE for the text's own, ROLE and ROLES, and DEFINED for "knaves always lie".

#include "frontends/boxes/read/pattern.h"

// clang-format off
const phrase_row phrases[] = {
  // Who speaks: "Blue 2", "door number 3", "the label on the gold casket", "Ann"
  {"<speaker>", "<before-colour>* HUE <after-colour>*|on? <box> <after-name>*|"
    "the? PLAIN? LABEL/writing/text/words/one on/of/above/over <box> <after-name>*|"
    "LABEL number/#? WORD"},
  {"<box>", "the? WORD colored/coloured? BOX/one?|the? BOX <number-sign>? WORD|( WORD BOX?|"
    "( BOX <number-sign>? WORD|the BOX labeled/labelled/marked/numbered/named WORD|"
    "the BOX on/in the WORD"},
  {"<number-sign>", "number|#|no .?"},
  {"<before-colour>", "on/the/box/left/middle/center/centre/right/#/1/2/3/("},
  {"<after-colour>", "BOX/one/'s/LABEL/LABELS/top/bottom/middle/#/1/2/3/)|"
    "( PLACE/top/bottom BOX? )|"
    "( ONE/NUMBER LABEL/LABELS )"},
  {"<after-name>", "'s/LABEL/LABELS/)|LABEL #? ONE/NUMBER|( PLACE )"},
  {"<after-noun>", "WORD? :|WORD? <verb>"},
  {"<attribution>", "<speaker> <adverb>? <says> <that>?|<box> <verb> to PLAIN ,/:|"
    "<box> 's LABEL is <that>?|according to <speaker> ,/:?|in <speaker> words ,/:?|"
    "as <speaker> put/puts it ,/:?|in a statement by/from <speaker> ,/:?|"
    "on <box> ,? <written> <that>?|written/inscribed/engraved on <box> is/was? <that>?"},
  {"<first-of-two>", "both? BOXES WORD|both? <box>"},
  {"<both-say>", "both/each? say/read/state/claim <that>?|both/each <verb> <that>?|"
    "are/were both/each? <inscribed> <that>?|both/each <has> the same? LABEL <saying>? <that>?"},
  {"<written>", "it/there? is/was/are written/inscribed/engraved/printed|it says/reads|"
    "you read/see|the/a LABEL says/reads/states/said/read|there? is a/an/the LABEL <saying>?"},
  {"<says>", "<verb>|saying/reading|tells/told you/us/me|was heard saying|goes on to say|"
    "<has> a/an/the/this PLAIN? LABEL/words/text <saying>?|is/was <inscribed>|"
    "<verb> the following|makes/made the/this following? LABEL|"
    "<has> the? ONE/NUMBER/these/following LABELS"},
  {"<inscribed>", "labeled/labelled/marked/inscribed/engraved with?|"
    "labeled/labelled/marked/inscribed/engraved with a/an/the LABEL/words <saying>?"},
  {"<verb>", "says/said/reads/read/states/stated/claims/claimed/asserts/asserted/declares/"
    "declared/remarks/remarked/replies/replied/answers/answered/responds/responded/adds/added/"
    "announces/announced/insists/insisted/notes/noted/comments/commented/mentions/mentioned/"
    "expresses/expressed/exclaims/exclaimed/whispers/whispered/shouts/shouted/proclaims/"
    "proclaimed/retorts/retorted/counters/countered/observes/observed/maintains/continues/"
    "continued/mutters/muttered/swears/swore/agrees/agreed/admits/admitted/argues/argued/"
    "testifies/testified/interjects/interjected/confirms/confirmed/offers/offered|"
    "chimes/chimed in|speaks/spoke/pipes/piped up|points/pointed out"},
  {"<adverb>", "then/also/now/simply/finally/only/just|, the PLAIN PLAIN? ,|"
    "smiles/nods/laughs/grins/frowns/shrugs/sighs and|turns/steps forward? to? you? and|,"},
  {"<saying>", "that/which? says/reads/states|saying/reading/stating|on it"},
  {"<has>", "has/have/had/bears/bear/bore/carries/carry/carried/shows/show/displays/display/with/"
    "bearing/showing/carrying"},
  {"<that>", "that|,|:|that :"},
  {"<afterword>", ",? <box> <adverb>? <verb>|,? <verb> <speaker>|- <speaker>|( <speaker>|"
    "is/was? written/inscribed/engraved? on <box>"},
  {"<linking>", ""
    "and/but/while/whereas/then/suppose/finally/next/now/meanwhile/however/lastly/so ,?|"
    "the PLACE BOX? ,"},
  {"<speech>", "TRUTH|is/are/am/im/were/was/nor ~ ROLE/ROLES|ROLE/ROLES is/are/would|"
    "same/different/alike/opposite|im/am/is/are ~ NOT/OR/EACH/ONE"},
  {"<silent>", "<speaker> <no-words>|(? <there-is>? no LABEL/LABELS/text/writing on <box> )?|"
    "(? <there-is>? nothing is? written? on <box> )?"},
  {"<no-words>", "says/said nothing at? all?|"
    ":/- (? says/said/stays/remains/is? nothing/silent/silence )?|"
    "is/was/stays/stayed/remains/remained/keeps/kept "
    "silent/quiet/blank/unmarked/unlabeled/unlabelled|"
    "<has> no LABEL/LABELS/text/writing/words on? it?|<has> nothing written? on it|"
    "<has> nothing written|<do-not> have a/an/any LABEL/LABELS|"
    "does/did not speak|doesnt/didnt speak|"
    "does/did not say anything|doesnt/didnt say anything"},
  {"<do-not>", "does/did not|doesnt/didnt"},
  {"<wordless>", "blank/nothing/silent|NOT/lacks/missing ~ LABEL/LABELS/text/words/writing"},
  {"<familiar>", "red/green/yellow/orange/purple/pink/brown/grey/gray/violet/blue/white/black/"
    "gold/golden/silver/lead/leaden/bronze/copper/iron/brass/steel/tin/wood/wooden/oak/stone/"
    "glass/marble/ivory/platinum"},
  {"<painted>", "red/green/yellow/orange/purple/pink/brown/grey/gray/violet/gold/silver"},
  {"<solution>", "the? correct? answer/solution/explanation/spoiler/options/choices :"},
  {"<choice-label>", "-? (? a/b/c/d/e/f )/."},
  {"<bare-choices>", "<choice-label> <box> <more-choices>*"},
  {"<more-choices>", ",? <choice-label> <box>"},
  {"<marks>", "./,/;/:/?/-/(/)/#/BAR/\""},
  {"<goes-on>", ",/a/an/the/and/or/but/of/in/on/is/are/that/if/then/to/says/said/reads/claims/"
    "with/always/not/nor/behind/either/neither/both/least/most"},

  // Names and the prize
  {"<item>", "a/an/the/one? PLACE? BOX? is? made? of? WORD BOX/BOXES/one?|BOX <number-sign>? WORD"},
  {"<joint>", ",/;|,/;? and/&/or"},
  {"<ordinal>", ""
    "first/second/third/fourth/fifth/sixth/seventh/eighth/1st/2nd/3rd/4th/5th/6th/7th/8th"},
  {"<valuable>", "jewel/jewels/gemstone/gemstones/diamond/diamonds/loot/portrait/valuables/riches"},
  {"<range>", "numbered/labeled/labelled/lettered/marked/BOXES from? 1/one/a to/through/- WORD"},
  {"<count>", "NUMBER PLAIN? PLAIN? BOXES|NUMBER of them/us"},
  {"<thing>", "a/an/the/my/her/his/your/some/any/no/one/NUMBER PLAIN/NAME? WORD/PRIZE/DUD|"
    "<owner> 's WORD/PRIZE"},
  {"<owner>", "the? PLAIN"},
  {"<hidden>", "is/are/was/were/lies/lie/isnt/arent/sits/waits/awaits not? <put>? either/"
    "neither? in/inside/behind/under/here/within|has/have been <put> in/inside/behind/under"},
  {"<put>", "hidden/placed/put/kept/locked/stored/concealed/located/hiding"},
  {"<holds>", "contains/contain/holds/hold/has/hides/hide/conceals/conceal/containing/holding/"
    "hiding/hid/placed/put/places/puts|leads/lead to|full of|filled with"},
  {"<before-prize>", "<holds>|"
    "in/inside/behind ONLY? ONE/this/BOX of? the/them/these? NUMBER? BOX/BOXES? there? is/lies|"
    "where is/are/'s"},
  {"<person>", "person/islander/inhabitant/native/resident/villager/local/man/woman/individual/"
    "stranger/guard"},
  {"<people>", "people/persons/islanders/inhabitants/natives/residents/villagers/locals/men/"
    "women/individuals/strangers/guards/friends"},

  // What the roles do
  {"<role>", "WORD/liar/liars/truth-teller/truth-tellers/truthteller/truthtellers"},
  {"<relative>", ",/(? who/that/which|(/:/-|,? on the other hand ,?"},
  {"<truthful>", ""
    "will/must/can? always/only? tell/tells/speak/speaks/say/says only? the truth always?|"
    "will? never/cannot lie/lies|is/are? always? truthful/honest|"
    "always/only? make/makes only? true statements|is/are? always telling the truth|"
    "tell/tells the truth all the time|says/say? is/are always? true|'s LABELS are always? true|"
    "truth-teller/truth-tellers )"},
  {"<lying>", "will/must/can? always/only? lie/lies always?|"
    "will? never/cannot tell/tells/speak/speaks the truth|"
    "always/only? tell/tells only? lies/falsehoods|always/only? tell/tells a lie|"
    "always/only? make/makes only? false statements|is/are? always? lying/dishonest/untruthful|"
    "only? false ones/statements|lie/lies all the time|says/say? is/are always? false|"
    "says/say is a lie|'s LABELS are always? false|liar/liars )"},
  {"<free>", "can/may/might/could do/say either/both/anything <at-will>?|"
    "can/may/might/could either? <one-way> or <one-way> <at-will>?|"
    "can/may? sometimes <one-way> ,? and/or sometimes <one-way>|"
    "either? <one-way> or <one-way> <at-will>?|do/does either/both|"
    "answer/answers/speak/speaks randomly|do/does as they/he/she like/likes/please/pleases|"
    "sometimes lie/lies|can/may say anything , true or false|"
    "'s LABELS can/may be either? true or false"},
  {"<one-way>", "lie/lies|tell/tells/speak/speaks the truth|tell/tells lies"},
  {"<at-will>", "at will/random|"
    "as? they/he/she like/likes/please/pleases/wish/wishes/want/wants/choose/chooses"},

  // The setting. These are matched loosely.
  {"<about>", "SIZE/BOX/BOXES/LIST/ONLY/WH"},
  {"<cast>", "EACH? <about>* SIZE/LIST <about>*"},
  {"<placement>", "<about>* ONE? PRIZE <about>* ONE <about>* ONE?|"
    "<about>* ONE <about>* ONE? <about>* PRIZE BOX?|somewhere in/among <about>* PRIZE|"
    "PRIZE <hidden> OR? LIST BOX?"},
  {"<the-rest>", "EACH? OTHER REST/ONE? BOX/BOXES? EACH? ONLY? EMPTY/DUD/NOT|"
    "EMPTY/DUD EACH? OTHER REST/ONE? BOX/BOXES?|"
    "EACH? OTHER REST/ONE? BOX/BOXES? EACH? contain/contains/hold/holds/hide/hides"},
  {"<the-empty>", "REST SIZE? BOXES? EMPTY/DUD|REST DUD"},
  {"<labelling>", "<about>* EACH ONE? <about>* <has> ONE? LABEL/LABELS <on-what>?|"
    "on EACH ONE? <about>* ONE? LABEL <on-what>?|ONE? a/an LABEL on EACH <about>*|"
    "<about>* <has> LABEL/LABELS EACH?|EACH <about>* labeled/labelled/marked/inscribed LABEL?|"
    "LABELS EACH? <about>* read/say/follows/below/following/these|"
    "here/following/these LABELS <about>*|"
    "<about>* EACH <about>* makes/make/speaks/speak ONE? LABEL?|<about>* make/made LABELS|"
    "NAME NAME NAME? make/made LABELS|<about>* LABEL/LABELS on EACH? <about>*"},
  {"<on-what>", "WH? PRIZE|WH BOX PRIZE"},
  {"<aim>", "<aiming>* <seek> <aiming>*|<about>*|EACH <about>* know/knows <folk>* OTHER? <folk>*|"
    "read/use/using/study/examine/consider LABELS <aiming>* <seek>? <aiming>*|"
    "NOT know/knows/see/tell/look/peek <aiming>*|"
    "EACH <about>* know/knows EACH? <about>* EACH OTHER <about>* REST?"},
  {"<aiming>", "BOX/BOXES/PRIZE/ONE/ONLY/WH/IF/SIZE/may/cant/cannot/dont"},
  {"<scenery>", "<about>|EACH|IF|OR|ONE BOX|ONE of"},
  {"<seek>", "find/finding/choose/chooses/choosing/chose/pick/picks/picking/open/win/wins/get/"
    "want/select/selects/guess/identify/locate/looking/keep/figure/work/know/stuck"},
  {"<table-head>", "the? LABEL/LABELS ONE/NUMBER/SIZE/REST?|the LABELS are/were"},
  {"<either-way>", "EACH? <about>* LABEL/LABELS <about>* EACH? may/might? OR? true OR false|"
    "NOT know which LABELS true|"
    "the OTHER/third/last BOX/one? can/may/could be either/anything/mixed|"
    "some/any <about>* LABELS may/might/could be true/false/lies/lying|"
    "LABELS NOT necessarily true"},
  {"<no-rule>", "there? is/are? no rule/rules"},
  {"<by-sentence>", "EACH sentence/sentences separate/own/one/counts LABEL/LABELS?|"
    "EACH sentence is LABEL|LABELS/sentences separate/separately LABELS?|LABELS separated"},
  {"<so-many>", "EACH <about>* <has> ONLY? NUMBER/SIZE/REST LABELS|"
    "NUMBER/SIZE/REST LABELS per/EACH BOX?|<about>* <has> NUMBER/SIZE/REST LABELS EACH"},
  {"<any-role>", "<folk>* OR? ROLES OR? ROLES OR? ROLES? <folk>*|"
    "<folk>* OR? ROLE OR? ROLE? OR ROLE <folk>*"},
  {"<folk>", "<about>|EACH ONE?"},
  {"<either-role>", "<folk>* OR? ONE OR OTHER|<folk>* DEFINED <folk>*|NOT know WH WH?|"
    "EACH? LABEL/LABELS DEFINED <folk>*|NOT tell/distinguish ROLES ROLES"},
  {"<one-each>", "<about>* <a-role> <about>* <a-role> <about>* <a-role>? <about>*|"
    "<about>* ONE of EACH <a-role>*|EACH <about>* a different role/type/kind|"
    "EACH role/type/kind ONLY? ONE/once BOX?|no two <about>* same role/type/kind|"
    "ROLE ROLE ROLE? ONE of? each"},
  {"<a-role>", "ONLY? ONE/OTHER/PLACE/another ONE? BOX/WH? ROLE|a/an/the ROLE"},

  // The Parlor's rules
  {"<some-box>", ""
    "<there-is>? always? at least one of? the? BOX/BOXES? that/which? will/must? always?|"
    "<there-is> a/one BOX that/which?|one BOX? will/must? always?"},
  {"<there-is>", "there will/must? always? is/be"},
  {"<shows>", "<has>|contains/contain/tells/tell/displaying"},
  {"<wholly>", "always? all/completely/entirely/fully/totally|always"},
  {"<all-true>", "<some-box> <shows>? only/all true LABELS?|<some-box> tells only the truth|"
    "<some-box> only <shows> true LABELS|<some-box> is/be <wholly> true/truthful|"
    "<some-box> always/only tells the truth"},
  {"<all-false>", "<some-box> <shows>? only/all false LABELS/ones?|<some-box> tells only lies|"
    "<some-box> only <shows> false LABELS|<some-box> is/be <wholly> false|"
    "<some-box> always/only lies"},
  {"<three-ways>", "~ ONE BOX? both LABELS? true ONE/another BOX? both LABELS? false PLACE/OTHER "
    "BOX? ONE LABEL? true ONE/OTHER false|~ ONE BOX NUMBER/REST/SIZE true LABELS ONE/another/"
    "OTHER BOX? NUMBER/REST/SIZE false LABELS/ones? ONE/PLACE/OTHER BOX? ONE of each"},

  // Before a rule
  {"<lead-in>", "<heading-of-rule>|"
    "in this PLAIN? variant/version/puzzle/game/one/case/variation/round ,?|this time ,?|"
    "given that?|please? assume/assuming/suppose/supposing/knowing/remember/note/recall that?|"
    "<teller> also? <told> <that>?"},
  {"<hearsay>", "<verb>|<tells>"},
  {"<sequel>", "~ EACH? VAGUE? ONLY? ONE/NOT? OTHER|otherwise|else"},
  {"<heading-of-rule>", "the? PLAIN? rule/rules/hint/hints/note/clue/fact/facts/condition/"
    "conditions/constraint/constraints/twist/catch/important <number-sign>? ONE/NUMBER? <is-that>"},
  {"<is-that>", ":/- <list-label>?|is/are <that>?"},
  {"<list-label>", "(? ONE/NUMBER/a )/."},
  {"<teller>", "you/we/i/he/she/they/it|the/a/an/your PLAIN PLAIN? <honest>?|PLAIN"},
  {"<honest>", ",/( who <truthful> ,/)"},
  {"<told>", "know/knows/knew/learn|"
    "is/are/was/were/am also? told/given/known/informed/assured/guaranteed|<verb>|"
    "<tells> <listener>?"},
  {"<tells>", "tells/told/explains/explained/informs/informed/assures/assured/warns/warned/"
    "reveals/revealed/promises/promised"},
  {"<listener>", "you/us/me/him/her/them|to? the/her/his PLAIN"},

  // Questions
  {"<asking>", "so/then/now/and/please/,/q/question/:|can/could/do/would you/anyone/someone/we|"
    "tell/show me/us?|help me?|determine/find/identify/decide/deduce/say/know/work/figure out?|"
    "your/the task/goal/job is to|how do/can you/i"},
  {"<bidding>", "determine/find/identify/decide/deduce/figure/work/classify/question/q|"
    "say/tell me/us? WH/whether"},
  {"<where>", "<where-first> <where-word>*|solve it/this?|solve this/the puzzle/riddle/one|"
    "what is/'s the answer/solution|is/are <it> in/behind/under <where-word>* LIST BOX?"},
  {"<where-first>", "where|in/behind/inside/under? which|in/behind/inside/under? what BOX|"
    "find/locate <it>|the location of|find/identify/choose/pick/name the BOX"},
  {"<where-word>", "the/a/an/is/are/was/'s/be/it/she/he/they/them/these/of/in/inside/behind/"
    "under/to/one/BOX/BOXES/PRIZE/SIZE/must/can/could/did/should/would/will/with/containing/"
    "holding/hiding/that/which/lies/wins/win/get/find/claim/look/choose/pick/open/select/take/"
    "contain/hold/hide/right/correct|<it>|<holds>|<put>|<should> <chooser>"},
  {"<choice>", "choose/pick/open/select/take/win/wins/right/correct"},
  {"<should>", "should/do/would/must/will/shall/does/did"},
  {"<chooser>", "you/i/we/he/she/they|the? PLAIN"},
  {"<it>", "the/her/his/my/your? PLAIN? PRIZE|PLAIN 's PRIZE|it/they"},
  {"<follow-up>", ",? and why/how|,? and which LABEL/LABELS/BOX/BOXES? is/are true/false/lying|"
    ",/:/-? the? LIST BOX?"},
  {"<who>", "<who-first> <who-word>* <who-last>?|"
    "what can you/we conclude/deduce/say/tell about? <who-word>*"},
  {"<who-first>", "name/label/who/whom/what/which/whether/identify/classify/determine/find|"
    "is/are NAME/LIST/they|for each BOX? ,? <asking>*"},
  {"<who-word>", "who/what/which/whether/is/are/'s/a/an/the/and/or/,/of/as/them/they/their/these/"
    "he/she/NAME/LIST/ROLE/ROLES/BOX/BOXES/SIZE/EACH/kind/kinds/type/types/role/roles/identity/"
    "identities/really/actually/here/then/must/be/among/lying/lies/truthful/honest/ones|"
    "each/which one|if any/anyone|can you trust|telling/tells the truth"},
  {"<who-last>", ":/- a? ROLE/ROLES or a? ROLE/ROLES"},
  {"<plea>", "what am i missing|what did/do i miss/do|what am i doing wrong|"
    "where did/am i go/going wrong|am i wrong|what do you think|what gives|who can help|"
    "how do/can/would i/you solve/do it/this one/puzzle?|why|explain|"
    "how do/can/would i/you solve/do it/this with/without/using a? truth table/tables|"
    "is/was that/this/it/i right/correct/wrong|am i right|right"},
  {"<remark>", "i/we think/thought/guess/guessed/picked/chose/opened/tried/keep/got/suspect|"
    "thanks/thank/cheers/please/help|any PLAIN/clue/clues/other|"
    "my PLAIN thinks/thought/guessed/guesses/picked/chose/reckons|"
    "my guess/answer/friend/reasoning/logic/thinking/attempt|"
    "the/my <source> <verb>|my teacher/professor/tutor|"
    "source/title/author/credit/credits/from/by/adapted/edit/update/ps :/from|posted by"},
  {"<source>", "book/textbook/wiki/walkthrough/website"},
  {"<title>", "PLAIN* #? ONE/NUMBER/SIZE/REST|"
    "puzzle/problem/question/day ONE/NUMBER/SIZE/REST of NUMBER/SIZE/REST|"
    "ROLES and ROLES PLAIN? #? ONE/NUMBER/SIZE/REST"},

  // What shows that a sentence matters
  {"<topic>", "TRUTH/PRIZE/EMPTY/DUD/NAME/LIST/BOX/BOXES/LABEL/LABELS/ROLE/ROLES/DEFINED|"
    "ONLY/least/most ONE/NUMBER/SIZE/REST|"
    "ONE/NUMBER/SIZE/REST/EACH/none/neither/VAGUE of them/these/those/us|"
    "ONE/NUMBER/SIZE/REST/EACH/none/neither/OTHER is/are/has/have|the PLACE/OTHER one/is|"
    "in/on the PLACE|how many|probability/chance|the same/different/opposite|"
    "are same/different/opposite|in/inside/behind none/neither/both/all/several/more/any|nowhere|"
    "it/they <hidden>|a/an PLACE|opposite day|say/says whatever/anything|at random|"
    "ONE/NUMBER/SIZE/REST of each|different/same role/roles/type/types/kind/kinds|"
    "all different/alike"},
  {"<ruling>", "LABEL/LABELS/TRUTH ~ ONE/ONLY/EACH/NUMBER/SIZE/REST/VAGUE|"
    "ONE/ONLY/EACH/NUMBER/SIZE/REST/VAGUE/NOT ~ <about>* LABEL/LABELS/TRUTH/ROLE/ROLES|rule/rules|"
    "please assume/suppose/remember/note/recall"},
  {"<amending>", "mistyped/miswrote/miscopied/denies/denied|"
    "actually <verb>|"
    "should say/read|swap/switch the? NAME|ignore/disregard the/that PLACE/previous? line/LABEL|"
    "is/are/'s backwards/reversed/inverted|do/does the reverse|"
    "NUMBER/SIZE/REST prizes/treasures/rewards"},
  {"<other-rules>", "rule/rules do/does? NOT longer? apply/applies/hold|"
    "ignore/forget the PLAIN? rules"},
  {"<aside>", "<remark>|<heading-of-rule>|the? rules|in this PLAIN? variant/version|"
    "<teller> also? <told> that|(? given/assume/assuming/suppose/remember/recall|<asking>* <where>|"
    "<asking>* <who>|DEFINED|EACH sentence"},
  {"<hindsight>", "was/were/wasnt/werent/obviously/clearly/surely/definitely/easy/obvious|"
    "must be|has/have to be"},
  {"<particular>", "NAME/here/i/me/my/we/us/our/PLACE/mine|this BOX/LABEL/one/is|"
    "BOX ONE/NUMBER/SIZE/REST|that is/LABEL|the? gems are"},
};
// clang-format on

const size_t phrase_count = COUNT_OF(phrases);

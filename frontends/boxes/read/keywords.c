// The words that can bear on a puzzle. A sentence around the statements that has one of them is
// never passed over unless a pattern of phrases.c accounts for it. A word's first row counts.

#include "frontends/boxes/read/word.h"

// clang-format off
const keyword_row keywords[] = {
  // What a puzzle is about
  {"BOX", "box chest casket door envelope container crate room urn jar cup drawer bag cave safe "
    "locker case suitcase briefcase vault trunk basket pot barrel gate cabinet parcel package vase "
    "bottle coffer cupboard curtain sack pouch bowl tunnel path road portal shell bucket bin "
    "present gift", false},
  {"BOXES", "boxes chests caskets doors envelopes containers crates rooms urns jars cups drawers "
    "bags caves safes lockers cases suitcases briefcases vaults trunks baskets pots barrels gates "
    "cabinets parcels packages vases bottles coffers cupboards curtains sacks pouches bowls "
    "tunnels paths roads portals shells buckets bins presents gifts", false},
  {"LABEL", "statement sentence claim inscription message label sign plaque tag engraving caption "
    "notice assertion note clue", false},
  {"LABELS", "statements sentences claims inscriptions messages labels signs plaques tags "
    "engravings captions notices assertions notes clues", false},
  {"PRIZE", "gem gems prize treasure reward", false},
  {"DUD", "goat goats tiger tigers lion lions dragon dragons snake snakes bomb bombs trap traps "
    "poison monster monsters scorpion scorpions spider spiders rock rocks pebble "
    "pebbles sand coal junk", false},
  {"EMPTY", "empty nothing", false},
  {"TRUTH", "true truth truths truthful truthfully honest honestly correct correctly accurate "
    "accurately factual trustworthy reliable valid genuine sincere false falsely untrue lie lies "
    "lied lying liar liars dishonest incorrect incorrectly inaccurate untruthful wrong wrongly "
    "deceitful invalid mistaken bogus deceptive deceive deceives fib fibs fibbing untrustworthy "
    "unreliable erroneous falsehood falsehoods fake fakes misleading mislead misleads mislabeled "
    "mislabelled swapped switched shuffled trust trusted believed truthteller truthtellers legit "
    "bluff bluffs bluffing "
    "moved scrambled jumbled exchanged rearranged mixed randomly insane", false},

  // What can change its sense
  {"NUMBER", "one single|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve", true},
  {"PLACE", "first 1st|second 2nd|third 3rd|fourth 4th|fifth 5th|sixth 6th|seventh 7th|eighth 8th",
    true},
  {"PLACE", "left leftmost top|middle center centre|right rightmost bottom last", true},
  {"ONLY", "only exactly just precisely", false},
  {"EACH", "each every all both everyone everybody", false},
  {"OTHER", "other others rest remaining", false},
  {"NOT", "not no none never neither nor nobody without cannot isnt arent wasnt werent doesnt dont "
    "didnt hasnt havent wont cant", false},
  {"OR", "or either", false},
  {"IF", "if when unless whether whenever", false},
  {"WH", "which where what who whom whose how", false},
  {"VAGUE", "may might possibly perhaps maybe sometimes some several many most least more fewer "
    "less except same different half opposite another any next adjacent beside between neighbor "
    "neighbour neighbors neighbours outer end ends odd even prime higher lower highest lowest "
    "majority probability chance alternate alternately reversed multiple whatever anything", false},

  // Words that are no names
  {NULL, "a an the and but so then now also too as at by for from in inside into of on onto to "
    "with within behind under before after out up down there here it its he she they them their "
    "his her him i im ive me my we us our you your youre this that these those is are am was were "
    "be been being has have had do does did can could would should must always contains contain "
    "containing holds hold holding hides hide hidden hiding conceals placed put kept locked bears "
    "bear shown given see meet met encounter come across approach named called labeled labelled "
    "marked numbered made colored coloured painted front row table stand standing sit sitting "
    "island live lives inhabited very special closed among kinds types respectively while however "
    "yesterday today suddenly later finally meanwhile suppose rule rules hint hints fact facts "
    "question answer solution puzzle problem riddle exercise example source title edit update "
    "condition conditions constraint constraints setup background context task goal remember "
    "important warning caution twist catch day says say said reads read assume instructions ps "
    "spoiler spoilers author difficulty level thanks hi hello hey help please "
    "word words letter letters number color colour yes well oh "
    "someone somebody anyone anybody following", false},
};
// clang-format on

const size_t keyword_count = COUNT_OF(keywords);

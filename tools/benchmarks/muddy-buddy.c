// The muddy children on BuDDy, for tools/bench: `muddy-buddy N SILENT` prints how many worlds are
// left once somebody steps forward.

#include <bdd.h>
#include <stdio.h>
#include <stdlib.h>

enum { NODES = 300000, CACHE = 50000 };

static void replace(BDD *held, BDD next) {
  bdd_addref(next);
  bdd_delref(*held);
  *held = next;
}

// A child sees all but its own face, so it doubts where the law holds for both values of that.
static BDD nobody_knows(BDD law, int children) {
  BDD all = bddtrue, doubt = bddtrue;
  for (int i = children - 1; i >= 0; i--) {
    replace(&doubt, bdd_forall(law, bdd_ithvar(i)));
    replace(&all, bdd_and(all, doubt));
  }
  bdd_delref(doubt);
  return all;
}

int main(int count, char **arguments) {
  if (count != 3)
    return 2;
  const int children = (int)strtol(arguments[1], NULL, 10);
  const int silent = (int)strtol(arguments[2], NULL, 10);
  bdd_init(NODES, CACHE);
  bdd_gbc_hook(NULL);
  bdd_setvarnum(children);
  BDD law = bddfalse;
  for (int i = children - 1; i >= 0; i--)
    replace(&law, bdd_or(law, bdd_ithvar(i)));
  for (int round = 0; round <= silent; round++) {
    const BDD silence = nobody_knows(law, children);
    replace(&law, bdd_apply(law, silence, round < silent ? bddop_and : bddop_diff));
    bdd_delref(silence);
  }
  printf("%.0f\n", bdd_satcount(law));
  return 0;
}

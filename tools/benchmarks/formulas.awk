# Writes a formula whose number of models is known: awk -v family=NAME -v n=SIZE -f formulas.awk
# With -v shuffle=SEED, its variables and clauses are in a random order.

function clause(literals) { clauses[++clause_count] = literals }
function member(group, variable) { groups[group] = groups[group] " " variable }

# Of a group whose name starts with "some", none need be true.
function close_groups(  name, size, i, j, members) {
  for (name in groups) {
    size = split(groups[name], members)
    if (name !~ /^some/) clause(groups[name])
    for (i = 1; i < size; i++) for (j = i + 1; j <= size; j++) clause("-" members[i] " -" members[j])
  }
}

function edge(u, v,  k) {
  if (family == "independent") clause("-" (u + 1) " -" (v + 1))
  if (family == "colourings") for (k = 1; k <= 3; k++) clause("-" (3 * u + k) " -" (3 * v + k))
  if (family == "dominoes") { member(u, ++variables); member(v, variables) }
}

function cell(r, c,  k) {
  if (family == "independent") variables++
  if (family == "colourings") for (k = 0; k < 3; k++) member(r " " c, ++variables)
  if (family == "latin") for (k = 0; k < n; k++) {
    member(r " " c, ++variables); member("row" r " " k, variables); member("column" c " " k, variables)
  }
  if (family == "queens") {
    member("row" r, ++variables); member("column" c, variables)
    member("some up" (r + c), variables); member("some down" (r - c), variables)
  }
  if (c + 1 < n) edge(r * n + c, r * n + c + 1)
  if (r + 1 < n) edge(r * n + c, r * n + c + n)
}

function permute(order, size,  i, j) {
  for (i = 1; i <= size; i++) {
    j = shuffle ? 1 + int(rand() * i) : i
    order[i] = order[j]
    order[j] = i
  }
}

BEGIN {
  for (r = 0; r < n; r++) for (c = 0; c < n; c++) cell(r, c)
  close_groups()
  srand(shuffle)
  permute(names, variables)
  permute(places, clause_count)
  print "p cnf", variables, clause_count
  for (i = 1; i <= clause_count; i++) {
    size = split(clauses[places[i]], literals)
    for (k = 1; k <= size; k++) printf "%d ", literals[k] < 0 ? -names[-literals[k]] : names[literals[k]]
    print 0
  }
}

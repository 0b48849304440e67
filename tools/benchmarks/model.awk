# Writes a peer's model of a cryptarithm whose sides are sums of words and of products of two words.
#
#   awk -v peer=clingo|gecode|z3 -v base=10 -f model.awk <<< SEND+MORE=MONEY
#
# Every model adds in columns with carries, a letter's uses in a column merged into one coefficient.
# Gecode also gets the whole equation where that fits in its 32-bit integers.

function letter_at(word, place) { return substr(word, length(word) - place, 1) }

function meet(word,   i, c) {
  for (i = 1; i <= length(word); i++) {
    c = substr(word, i, 1)
    if (!(c in least)) { least[c] = 0; letters[++letter_count] = c }
  }
  if (length(word) > 1) least[substr(word, 1, 1)] = 1
}

# A term is one letter, or the two of a product.
function add_term(column, term, sign) {
  if (!((column, term) in times)) terms[column, ++term_count[column]] = term
  times[column, term] += sign
  if (column >= columns) columns = column + 1
}

function word_value(word,   i, text) {
  for (i = 0; i < length(word); i++)
    text = text (i ? " + " : "") sprintf("%.0f*%s", base ^ i, letter_at(word, i))
  return "(" text ")"
}

function read_side(side, sign,   addends, count, factors, a, i, k, x, y) {
  count = split(side, addends, "+")
  for (a = 1; a <= count; a++) {
    split(addends[a], factors, "*")
    meet(factors[1])
    meet(factors[2])
    reach += base ^ length(factors[1] factors[2])
    whole = whole (sign > 0 ? " + " : " - ") word_value(factors[1])
    if (factors[2] != "") { whole = whole " * " word_value(factors[2]); has_product = 1 }
    for (i = 0; i < length(factors[1]); i++) {
      x = letter_at(factors[1], i)
      if (factors[2] == "") add_term(i, x, sign)
      for (k = 0; k < length(factors[2]); k++) {
        y = letter_at(factors[2], k)
        add_term(i + k, x < y ? x y : y x, sign)
      }
    }
  }
}

# Carry i goes into column i, counting from 0.
function bound_carries(   i, k, low, high, most) {
  for (i = 0; i + 1 < columns; i++) {
    low = carry_low[i]
    high = carry_high[i]
    for (k = 1; k <= term_count[i]; k++) {
      most = times[i, terms[i, k]] * (base - 1) ^ length(terms[i, k])
      if (most < 0) low += most; else high += most
    }
    carry_low[i + 1] = int(low / base)
    carry_high[i + 1] = int(high / base)
  }
}

function write_clingo(   i, k, term, x, y) {
  for (i = 1; i <= letter_count; i++)
    printf "{ is(\"%s\", %d..%d) } = 1.\n", letters[i], least[letters[i]], base - 1
  printf ":- D = 0..%d, { is(L, D) } > 1.\n", base - 1
  for (i = 1; i < columns; i++)
    printf "{ carry(%d, %d..%d) } = 1.\n", i, carry_low[i], carry_high[i]
  for (i = 0; i < columns; i++) {
    printf ":- #sum { C, in : carry(%d, C); %d*C, out : carry(%d, C)", i, -base, i + 1
    for (k = 1; k <= term_count[i]; k++) {
      term = terms[i, k]
      x = substr(term, 1, 1)
      y = substr(term, 2)
      if (y == "") printf "; %d*D, \"%s\" : is(\"%s\", D)", times[i, term], term, x
      else if (x == y) printf "; %d*D*D, \"%s\" : is(\"%s\", D)", times[i, term], term, x
      else printf "; %d*D*E, \"%s\" : is(\"%s\", D), is(\"%s\", E), D != E", times[i, term], term, x, y
    }
    print " } != 0."
  }
}

function write_gecode(   i, k, term, all) {
  print "include \"alldifferent.mzn\";"
  for (i = 1; i <= letter_count; i++) {
    printf "var %d..%d: %s;\n", least[letters[i]], base - 1, letters[i]
    all = all (i > 1 ? ", " : "") letters[i]
  }
  print "constraint alldifferent([" all "]);"
  if (reach < 2 ^ 31) print "constraint 0" whole " = 0;"
  for (i = 0; i <= columns; i++) printf "var %d..%d: c%d;\n", carry_low[i], carry_high[i], i
  for (i = 0; i < columns; i++) {
    printf "constraint c%d", i
    for (k = 1; k <= term_count[i]; k++) {
      term = terms[i, k]
      printf " + %d*%s%s", times[i, term], substr(term, 1, 1), (length(term) > 1 ? "*" substr(term, 2) : "")
    }
    printf " = %d*c%d;\n", base, i + 1
  }
  print "solve :: int_search([" all "], dom_w_deg, indomain_split) satisfy;"
}

function bits(value) {
  return value < 0 ? sprintf("(bvneg (_ bv%d %d))", -value, width) : sprintf("(_ bv%d %d)", value, width)
}

function declare_z3(name, low, high,   size) {
  for (size = 1; 2 ^ size <= high - low; size++) {}
  printf "(declare-const %s_ (_ BitVec %d))\n", name, size
  printf "(assert (bvule %s_ (_ bv%d %d)))\n", name, high - low, size
  printf "(define-fun %s () (_ BitVec %d) (bvadd %s ((_ zero_extend %d) %s_)))\n",
    name, width, bits(low), width - size, name
}

# Bit vectors just wide enough for a column.
function write_z3(   i, k, term, all, span) {
  for (i = 1; i < columns; i++)
    if (carry_high[i] - carry_low[i] > span) span = carry_high[i] - carry_low[i]
  for (width = 1; 2 ^ width <= 4 * base * (span + base); width++) {}
  print "(set-logic QF_BV)"
  for (i = 1; i <= letter_count; i++) {
    declare_z3(letters[i], 0, base - 1)
    if (least[letters[i]]) printf "(assert (distinct %s %s))\n", letters[i], bits(0)
    all = all " " letters[i] "_"
  }
  print "(assert (distinct" all "))"
  for (i = 0; i <= columns; i++) declare_z3("c" i, carry_low[i], carry_high[i])
  for (i = 0; i < columns; i++) {
    printf "(assert (= (bvmul %s c%d) (bvadd c%d", bits(base), i + 1, i
    for (k = 1; k <= term_count[i]; k++) {
      term = terms[i, k]
      printf " (bvmul %s %s %s)", bits(times[i, term]), substr(term, 1, 1), substr(term, 2)
    }
    print ")))"
  }
  print "; unknowns" all
}

{
  split($0, sides, "=")
  read_side(sides[1], 1)
  read_side(sides[2], -1)
  bound_carries()
  if (peer == "clingo") write_clingo()
  else if (peer == "gecode") write_gecode()
  else write_z3()
}

% Sum and Product for clingo, as in examples/sum-product.pzl. The program is stratified, so the
% grounder does all the work. Run it with `clingo -c bound=100`.

world(X, Y, X+Y, X*Y) :- X = 2..bound/2, Y = X+1..bound-X-1.

% P: I don't know the numbers.  S: I knew that.
unsure(P) :- world(X, _, _, P), world(Other, _, _, P), X < Other.
risky(S) :- world(_, _, S, P), not unsure(P).
second(X, Y, S, P) :- world(X, Y, S, P), not risky(S).

% P: Now I know the numbers.
still_unsure(P) :- second(X, _, _, P), second(Other, _, _, P), X < Other.
third(X, Y, S) :- second(X, Y, S, P), not still_unsure(P).

% S: Now I know them too.
crowded(S) :- third(X, _, S), third(Other, _, S), X < Other.
answer(X, Y) :- third(X, Y, S), not crowded(S).

#show answer/2.
